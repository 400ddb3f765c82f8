import { X } from "lucide-react";
import { useState } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";
import { toast } from "../../../kit/ui/toast.tsx";
import { announce, client, type Result } from "../client.ts";
import { Glyph, Reference } from "../parts/marks.tsx";
import { type Choice, ChoiceList } from "../parts/picker.tsx";

type Issue = Result<"issue">;
export type LinkKind = keyof Issue["links"];

/** Makes or removes one link of an issue, as its page words it. */
function setLink({ id }: Issue, kind: LinkKind, otherId: string, linked: boolean): Promise<unknown> {
  const relate = (relation: "blocks" | "related", fromId: string, toId: string) =>
    client.command("linkIssues", { kind: relation, fromId, toId, linked });
  const nest = (child: string, parent: string) =>
    client.command("updateIssues", { ids: [child], parentId: linked ? parent : null });
  const fold = (copy: string, duplicateOfId: string) =>
    client.command("updateIssues", { ids: [copy], ...(linked ? { duplicateOfId } : { status: "Triage" }) });
  const ways = {
    "Blocked by": () => relate("blocks", otherId, id),
    Blocks: () => relate("blocks", id, otherId),
    "Related to": () => relate("related", id, otherId),
    "Sub-issue of": () => nest(id, otherId),
    "Sub-issues": () => nest(otherId, id),
    "Duplicate of": () => fold(id, otherId),
    Duplicates: () => fold(otherId, id),
  };
  return ways[kind]();
}

export function LinkDialog({ issue, kind, onClose }: { issue: Issue; kind: LinkKind; onClose(): void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const { data } = client.useQuery("issues", { q: text, sort: "updated" });
  const choices = data?.rows
    .filter(({ id }) => id !== issue.id)
    .map(({ id, key, title, status }) => ({
      value: id,
      label: `${key} ${title}`,
      detail: status,
      icon: <Glyph of={status} />,
    }));
  const pick = ({ value, label }: Choice<string>) =>
    setLink(issue, kind, value, true).then(
      () => {
        toast({ message: `${issue.key}: ${kind.toLowerCase()} ${label.split(" ")[0]}.` });
        onClose();
      },
      (failure: Error) => setError(failure.message),
    );
  return (
    <Modal title={`${issue.key}: ${kind.toLowerCase()}…`} onClose={onClose}>
      <ChoiceList label="Issue" {...{ choices, text }} onType={setText} onPick={pick} onEscape={onClose} />
      {error && (
        <p className="bad" role="alert">
          {error}
        </p>
      )}
    </Modal>
  );
}

export function Links({ issue }: { issue: Issue }) {
  const remove = (kind: LinkKind, id: string) =>
    announce(setLink(issue, kind, id, false), "Link removed.", () => setLink(issue, kind, id, true));
  return (Object.keys(issue.links) as LinkKind[])
    .filter((kind) => issue.links[kind].length > 0)
    .map((kind) => (
      <section key={kind} aria-label={kind}>
        <h3>{kind}</h3>
        <ul className="references">
          {issue.links[kind].map((other) => (
            <li key={other.id}>
              <Reference to={other} />
              {issue.mayCorrect && (
                <button
                  type="button"
                  className="icon-button"
                  aria-label={`Unlink ${other.key}`}
                  onClick={() => remove(kind, other.id)}
                >
                  <X size={13} aria-hidden />
                </button>
              )}
            </li>
          ))}
        </ul>
      </section>
    ));
}
