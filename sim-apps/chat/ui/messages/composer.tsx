import { AtSign, SendHorizontal } from "lucide-react";
import { type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { foldText } from "../../../kit/format.ts";
import { type Person, usePeople } from "../client.ts";
import { Button, IconButton, PersonLine } from "../widgets/controls.tsx";
import { useChoices } from "../widgets/use-choices.ts";
import { useSubmit } from "../widgets/use-submit.ts";

const MOST_SUGGESTED = 5;
const BEGUN_MENTION = /(?<![\w@./])@([\p{L}\d.'-]*(?: [\p{L}'-]+)?)$/u;

/** What was typed and not sent, by place, for as long as the page is open. */
const drafts = new Map<string, string>();

function suggestionsFor(begun: string | undefined, people: readonly Person[]): Person[] {
  if (begun === undefined || people.some(({ handle }) => handle === begun)) return [];
  const start = ` ${foldText(begun)}`;
  return people
    .filter(({ name, handle, active }) => active && ` ${foldText(name)} ${handle}`.includes(start))
    .slice(0, MOST_SUGGESTED);
}

interface ComposerProps {
  label: string;
  placeholder?: string;
  /** Where a new message's draft is kept. */
  draftKey?: string;
  /** For an edit: the text as it stands, and the way out. */
  editing?: { text: string; onCancel(): void };
  autoFocus?: boolean;
  onSend(text: string): Promise<unknown>;
}

export function Composer({ label, placeholder, draftKey = "", editing, autoFocus, onSend }: ComposerProps) {
  const people = usePeople().all;
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(editing?.text ?? drafts.get(draftKey) ?? "");
  /** Where a mention may be in the making. Null once its suggestions were dismissed. */
  const [caret, setCaret] = useState<number | null>(null);
  const [wantedCaret, setWantedCaret] = useState(autoFocus ? { at: text.length } : undefined);
  useLayoutEffect(() => {
    if (!wantedCaret) return;
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(wantedCaret.at, wantedCaret.at);
  }, [wantedCaret]);

  const write = (next: string, at: number | null) => {
    setText(next);
    setCaret(at);
    if (!editing) drafts.set(draftKey, next);
  };
  const insert = (from: number, to: number, inserted: string) => {
    write(text.slice(0, from) + inserted + text.slice(to), from + inserted.length);
    setWantedCaret({ at: from + inserted.length });
  };
  const begun = caret === null ? null : BEGUN_MENTION.exec(text.slice(0, caret));
  const suggestions = suggestionsFor(begun?.[1], people);
  const choices = useChoices(suggestions, ({ handle }) => insert(begun?.index ?? 0, caret ?? 0, `@${handle} `));
  const { submit, error } = useSubmit(() => onSend(text).then(() => write("", null)));

  const onKeyDown = (event: KeyboardEvent) => {
    if (choices.onKeyDown(event)) return;
    if (event.key === "Escape" && choices.isOpen) setCaret(null);
    else if (event.key === "Escape") editing?.onCancel();
    else if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      if (editing || text.trim()) submit();
    }
  };
  const beginMention = () => {
    const at = field.current?.selectionStart ?? text.length;
    insert(at, at, /\S$/.test(text.slice(0, at)) ? " @" : "@");
  };
  return (
    <form className="composer" onSubmit={submit}>
      {choices.isOpen && (
        <div {...choices.list} role="listbox" aria-label="People to mention">
          {suggestions.map((person, index) => (
            <div key={person.id} {...choices.option(index)}>
              <PersonLine person={person} />
            </div>
          ))}
        </div>
      )}
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
      <textarea
        ref={field}
        aria-label={label}
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => write(target.value, target.selectionStart)}
        onBlur={() => setCaret(null)}
        onKeyDown={onKeyDown}
        {...choices.field}
      />
      <div className="composer-bar">
        <IconButton icon={AtSign} label="Mention someone" onClick={beginMention} />
        <span className="composer-hint" aria-hidden>
          Shift + Enter for a new line
        </span>
        {editing ? (
          <>
            <Button onClick={editing.onCancel}>Cancel</Button>
            <Button type="submit" tone="primary">
              Save
            </Button>
          </>
        ) : (
          <IconButton type="submit" className="send" icon={SendHorizontal} label="Send" disabled={!text.trim()} />
        )}
      </div>
    </form>
  );
}
