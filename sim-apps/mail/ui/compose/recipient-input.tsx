import { X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { distinctAddresses, formatAddress, isEmail, parseAddresses } from "../../addresses.ts";
import type { Address } from "../../records.ts";
import { LIMITS } from "../../vocabulary.ts";
import { useStore } from "../store.ts";
import { FieldError } from "../widgets/fields.tsx";
import type { RecipientField } from "./choices.ts";
import { suggest, type useAddressBook } from "./completion.ts";
import type { DraftSession } from "./draft-session.ts";

function RecipientChip({ address, onRemove }: { address: Address; onRemove(): void }) {
  const valid = isEmail(address.email);
  return (
    <span className="recipient" data-invalid={!valid || undefined}>
      {address.name !== "" && <bdi>{address.name}</bdi>} <span className="truncate">{address.email}</span>
      {!valid && <span className="visually-hidden"> (not a valid address)</span>}
      <button
        type="button"
        className="chip-remove"
        tabIndex={-1}
        aria-label={`Remove ${formatAddress(address)}`}
        onMouseDown={(event) => event.preventDefault()}
        onClick={onRemove}
      >
        <X size={13} aria-hidden />
      </button>
    </span>
  );
}

// One more than may be sent, so that the refusal shows and the page still stays light.
const MAX_CHIPS = LIMITS.recipients + 1;

interface RecipientInputProps {
  session: DraftSession;
  field: RecipientField;
  name: string;
  book: ReturnType<typeof useAddressBook>;
  /** Controls at the row's end. */
  children?: ReactNode;
}

export function RecipientInput({ session, field, name, book, children }: RecipientInputProps) {
  const id = useId();
  const state = useStore(session);
  const [chips, text] = [state[field], state.typed[field]];
  const [highlight, setHighlight] = useState(0);
  const [dismissed, setDismissed] = useState(false);
  const error = state.failure?.field === field ? state.failure.message : undefined;
  // A whole address is taken as typed, never swapped for a longer one that happens to contain it.
  const options = dismissed || isEmail(text.trim()) ? [] : suggest(book, text, chips);
  const active = options[highlight];

  const change = (next: readonly Address[], typed: string) => {
    session.edit({ [field]: distinctAddresses(next).slice(0, MAX_CHIPS), typed: { ...state.typed, [field]: typed } });
    setHighlight(0);
    setDismissed(false);
  };
  const pick = ({ name, email }: Address) => change([...chips, { name, email }], "");
  const commit = (typed: string) => {
    const named = parseAddresses(typed).map(({ name, email }) => ({
      name: book.find(({ entry }) => entry.email === email)?.entry.name ?? name,
      email,
    }));
    change([...chips, ...named], "");
  };
  const type = (typed: string) => {
    const ended = /[,;]\s*$/.test(typed) && typed.split('"').length % 2 === 1;
    if (ended) commit(typed);
    else change(chips, typed.trimStart());
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.nativeEvent.isComposing) return;
    if (active && (key === "ArrowDown" || key === "ArrowUp")) {
      setHighlight((highlight + (key === "ArrowDown" ? 1 : options.length - 1)) % options.length);
    } else if (active && key === "Escape") setDismissed(true);
    else if (active && (key === "Enter" || (key === "Tab" && !event.shiftKey))) pick(active);
    else if (key === "Enter" && text !== "") commit(text);
    else if (key === "Backspace" && text === "" && chips.length > 0) change(chips.slice(0, -1), "");
    else return;
    if (key !== "Tab") event.preventDefault();
  };
  return (
    <div className="composer-row">
      <label htmlFor={id}>{name}</label>
      <div className="recipients">
        {chips.map((address) => (
          <RecipientChip
            key={address.email}
            address={address}
            onRemove={() =>
              change(
                chips.filter((chip) => chip !== address),
                text,
              )
            }
          />
        ))}
        <input
          id={id}
          name={field}
          role="combobox"
          autoComplete="off"
          spellCheck={false}
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={active && `${id}-options`}
          aria-activedescendant={active && `${id}-${highlight}`}
          aria-invalid={error ? true : undefined}
          aria-describedby={error && `${id}-error`}
          value={text}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
          onBlur={() => session.get().typed[field] !== "" && commit(text)}
        />
        {active && (
          <div
            className="popover suggestions"
            id={`${id}-options`}
            role="listbox"
            aria-label={`Suggestions for ${name}`}
          >
            {options.map((option, index) => (
              <button
                key={option.email}
                type="button"
                id={`${id}-${index}`}
                className="suggestion"
                role="option"
                tabIndex={-1}
                aria-selected={option === active}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => pick(option)}
              >
                <Avatar name={option.name || option.email} />
                <span className="truncate">
                  <bdi>{option.name}</bdi> <span className="muted">{option.email}</span>
                </span>
                <small className="truncate">{[option.title, option.organization].filter(Boolean).join(", ")}</small>
              </button>
            ))}
          </div>
        )}
      </div>
      {children}
      <FieldError id={`${id}-error`} message={error} />
    </div>
  );
}
