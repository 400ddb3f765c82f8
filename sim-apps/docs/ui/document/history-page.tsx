import { ArrowLeft } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { countOf, formatDate, formatTime } from "../../../kit/format.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { toast } from "../../../kit/ui/toast.tsx";
import { allows } from "../../shared/vocabulary.ts";
import { client, type Result } from "../client.ts";
import { FormDialog } from "../dialogs/form-dialog.tsx";
import { Button } from "../parts/buttons.tsx";
import { Pending } from "../parts/states.tsx";
import { ComparedText } from "./compared-text.tsx";

type History = Result<"history">;

function VersionList({ id, number: shown, versions }: History) {
  return (
    <nav className="panel" aria-label="Versions">
      <h2 className="panel-head">{countOf(versions.length, "version")}</h2>
      <div className="panel-body">
        {versions.map(({ number, at, author, restoredFrom }) => (
          <Link
            key={number}
            className="version"
            to={`/documents/${id}/history/${number}`}
            aria-current={number === shown}
            replace
          >
            <Avatar name={author} />
            <strong>
              Version {number} {number === versions.length && "(current)"}
            </strong>
            <span>
              {author} {restoredFrom !== null && `restored version ${restoredFrom}`}
            </span>
            <span>{`${formatDate(at)}, ${formatTime(at)}`}</span>
          </Link>
        ))}
      </div>
    </nav>
  );
}

function RestoreButton({ id, number, role, versions }: History) {
  const [isAsking, setAsking] = useState(false);
  const navigate = useNavigate();
  const restore = async () => {
    await client.command("restoreVersion", { id, number });
    toast({ message: `Restored version ${number}.` });
    await navigate(`/documents/${id}`);
  };
  return (
    <>
      <Button
        tone="primary"
        disabled={!allows(role, "editor") || number === versions.length}
        onClick={() => setAsking(true)}
      >
        Restore this version
      </Button>
      {isAsking && (
        <FormDialog
          title={`Restore version ${number}?`}
          action="Restore"
          onSubmit={restore}
          onClose={() => setAsking(false)}
        >
          <p>The whole document goes back to how it was then. Later edits leave the text, and stay in the history.</p>
        </FormDialog>
      )}
    </>
  );
}

function Comparison({ history, isBusy }: { history: History; isBusy: boolean }) {
  const { id, name, number, lines } = history;
  const pane = useRef<HTMLElement>(null);
  const changed = lines.filter(({ change }) => change !== "same").length;
  useEffect(() => {
    if (number > 0) pane.current?.querySelector(".line:not([data-change=same])")?.scrollIntoView({ block: "center" });
  }, [number]);
  const summary =
    changed > 0 ? `${countOf(changed, "line")} changed since version ${number - 1}.` : "No words were changed.";
  return (
    <>
      <title>{`History of ${name} - Foliary`}</title>
      <header className="document-head">
        <div>
          <div className="document-title">
            <h1>History of {name}</h1>
          </div>
          <p className="document-about" role="status">
            Version {number}. {number === 1 ? "This is the first." : summary}
          </p>
        </div>
        <Link className="button" to={`/documents/${id}`}>
          <ArrowLeft size={16} aria-hidden /> Back to document
        </Link>
        <RestoreButton {...history} />
      </header>
      <div className="desk">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must be reachable by keyboard */}
        <section ref={pane} className="paper-pane" aria-label="Page" aria-busy={isBusy} tabIndex={0}>
          <div className="paper">
            <div className="prose">
              <ComparedText lines={lines} />
            </div>
          </div>
        </section>
        <VersionList {...history} />
      </div>
    </>
  );
}

export function HistoryPage() {
  const { id = "", number } = useParams();
  const input = { id, number: number === undefined ? undefined : Number.parseInt(number, 10) || 0 };
  const query = client.useQuery("history", input, { keepPrevious: true });
  return (
    <main className="document">
      {query.data ? <Comparison history={query.data} isBusy={query.isPlaceholderData} /> : <Pending query={query} />}
    </main>
  );
}
