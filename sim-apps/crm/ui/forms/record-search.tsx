import { useCombobox } from "downshift";
import type { ChangeEvent } from "react";
import { useDebounced } from "../../../kit/ui/use-debounced.ts";
import { capitalized } from "../../shared/words.ts";
import { MAX_LINE, type RecordKind } from "../../vocabulary.ts";
import { client, type Result } from "../client.ts";
import { KindIcon } from "../parts/kind-icon.tsx";

export type Match = Result<"lookup">["matches"][number];

export interface Scope {
  kinds: RecordKind[];
  accountId?: string;
  exceptId?: string;
}

interface RecordSearch {
  scope: Scope;
  text: string;
  /** What the input shows, where that is not the text searched for. */
  shown?: string;
  label: string;
  moreHint: string;
  /** What Enter does while no match is highlighted. Without it, Enter takes the best match. */
  onEnter?(): void;
  onType(text: string): void;
  onPick(match: Match): void;
}

const TYPING_PAUSE_MS = 120;
const { InputBlur, InputClick } = useCombobox.stateChangeTypes;

/** A combobox over records: the props for its input, and its popup. */
export function useRecordSearch({ scope, text, shown = text, label, moreHint, onEnter, onType, onPick }: RecordSearch) {
  const searched = useDebounced(text, TYPING_PAUSE_MS);
  const wanted = text.trim() !== "" || scope.accountId !== undefined;
  const query = client.useQuery("lookup", { ...scope, text: searched }, { enabled: wanted && searched === text });
  // Matches for earlier text are never offered, since a quick Enter would pick the wrong record.
  const found = wanted && searched === text ? query.data : undefined;
  const matches = found?.matches ?? [];
  const box = useCombobox<Match>({
    items: matches,
    inputValue: shown,
    selectedItem: null,
    itemToString: (match) => match?.name ?? "",
    onSelectedItemChange: ({ selectedItem }) => selectedItem && onPick(selectedItem),
    stateReducer: (state, { type, changes }) => {
      if (type === InputBlur) return { ...state, isOpen: false, highlightedIndex: -1 };
      return type === InputClick ? { ...changes, isOpen: true } : changes;
    },
  });
  const open = box.isOpen && wanted;
  const active = onEnter ? box.highlightedIndex : Math.max(0, box.highlightedIndex);

  function note(): string | undefined {
    if (!found) return query.error?.message ?? "Searching…";
    if (found.total === 0) return "No matches.";
    return found.total > matches.length ? `${matches.length} of ${found.total} matches. ${moreHint}` : undefined;
  }

  const inputProps = box.getInputProps({
    maxLength: MAX_LINE,
    "aria-expanded": open,
    "aria-labelledby": undefined,
    onChange: (event: ChangeEvent<HTMLInputElement>) => onType(event.target.value),
    onKeyDown: (event) => {
      if (event.key !== "Enter" || (open && matches[box.highlightedIndex])) return;
      // Downshift would swallow an Enter that belongs to the form, and close the list before its matches arrive.
      Object.assign(event, { preventDownshiftDefault: true });
      if (!open && !onEnter) return;
      event.preventDefault();
      if (onEnter) onEnter();
      else if (matches[0]) onPick(matches[0]);
      else return;
      box.closeMenu();
    },
  });
  const popup = (
    <div className="matches" hidden={!open}>
      <ul {...box.getMenuProps({ "aria-label": label, "aria-labelledby": undefined })} hidden={matches.length === 0}>
        {open &&
          matches.map((match, index) => (
            <li
              key={match.id}
              className="match"
              data-active={index === active}
              {...box.getItemProps({ item: match, index })}
            >
              <KindIcon kind={match.kind} />
              <span className="stack grow">
                <strong dir="auto">{match.name}</strong>
                <small>{match.detail}</small>
              </span>
              {scope.kinds.length > 1 && <small>{capitalized(match.kind)}</small>}
            </li>
          ))}
      </ul>
      {open && note() && <p role="status">{note()}</p>}
    </div>
  );
  return { inputProps, popup };
}
