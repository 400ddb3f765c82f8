import { X } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { countOf, formatNumber } from "../../../kit/format.ts";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import { useDebounced } from "../../../kit/ui/use-debounced.ts";
import { addressOf } from "../../shared/address.ts";
import { LIMITS } from "../../vocabulary.ts";
import { client, pathTo, type Result, send } from "../client.ts";
import { TextField } from "../dialogs/form-dialog.tsx";
import { IconButton } from "../parts.tsx";

interface FindProps {
  workbook: Result<"workbook">;
  sheet: Result<"sheet">;
  onClose(): void;
}

export function FindPanel({ workbook, sheet, onClose }: FindProps) {
  const navigate = useNavigate();
  const [find, setFind] = useState("");
  const [replacement, setReplacement] = useState("");
  const [next, setNext] = useState(0);
  const text = useDebounced(find, 250);
  const { data, isLoading } = client.useQuery("find", { workbookId: workbook.id, text }, { enabled: text !== "" });
  const { count = 0, matches = [] } = data ?? {};
  const pathOf = (match: (typeof matches)[number]) => `${pathTo(workbook.id, match.sheetId)}?cell=${addressOf(match)}`;
  const summary = `${formatNumber(count)} ${count === 1 ? "match" : "matches"} in all sheets${count > matches.length ? `. The first ${matches.length}:` : ""}`;

  const goToNext = () => {
    const match = matches[next % matches.length];
    if (match) void navigate(pathOf(match), { replace: true });
    setNext(next + 1);
  };
  const replace = () =>
    send("replace", { sheetId: sheet.id, find, replacement }).then(
      ({ changed }) => toast({ message: `Changed ${countOf(changed, "cell")}.` }),
      toastError,
    );

  return (
    <aside className="find" aria-label="Find and replace" onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <div className="find-heading">
        <h2>Find and replace</h2>
        <IconButton icon={X} label="Close find" onClick={onClose} />
      </div>
      <label className="field">
        Find
        <input
          type="search"
          maxLength={LIMITS.cellLength}
          value={find}
          onChange={({ target }) => {
            setFind(target.value);
            setNext(0);
          }}
          onKeyDown={({ key }) => key === "Enter" && goToNext()}
        />
      </label>
      <TextField label="Replace with" value={replacement} onChange={setReplacement} maxLength={LIMITS.cellLength} />
      <button type="button" className="button" disabled={sheet.lock !== null || find === ""} onClick={replace}>
        Replace all in this sheet
      </button>
      <p className="hint" role="status" aria-busy={isLoading}>
        {isLoading ? "Searching…" : data && summary}
      </p>
      <ul aria-label="Matches">
        {matches.map((match) => (
          <li key={pathOf(match)}>
            <Link to={pathOf(match)} replace>
              <span className="hint">{`${workbook.sheets.find(({ id }) => id === match.sheetId)?.name}!${addressOf(match)} `}</span>
              {match.text}
            </Link>
          </li>
        ))}
      </ul>
    </aside>
  );
}
