import { useCombobox } from "downshift";
import type { ChangeEvent } from "react";
import { foldText } from "../../../kit/format.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import type { Person } from "../../records.ts";
import { ZONE_CITIES } from "../../shared/zones.ts";
import { LIMITS } from "../../vocabulary.ts";

export interface Suggestion {
  /** A colleague's id, or the address of someone outside. */
  readonly key: string;
  readonly name: string;
  readonly detail: string;
}

const MOST_COLLEAGUES = 6;
const { InputBlur } = useCombobox.stateChangeTypes;

export function suggestColleagues(people: readonly Person[], text: string): Suggestion[] {
  const words = foldText(text).split(/\s+/);
  return people
    .filter(({ name, email, title }) => words.every((word) => foldText(`${name} ${email} ${title}`).includes(word)))
    .slice(0, MOST_COLLEAGUES)
    .map(({ id, name, title, zone }) => ({
      key: id,
      name,
      detail: zone === "UTC" ? title : `${title} · ${ZONE_CITIES[zone]} time`,
    }));
}

interface Props {
  label: string;
  text: string;
  /** Undefined while they load. */
  suggestions: Suggestion[] | undefined;
  onType(text: string): void;
  onPick(key: string): void;
}

export function PeoplePicker({ label, text, suggestions, onType, onPick }: Props) {
  const isWanted = text.trim() !== "";
  const items = (isWanted && suggestions) || [];
  const box = useCombobox<Suggestion>({
    items,
    inputValue: text,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    itemToString: (item) => item?.name ?? "",
    onSelectedItemChange: ({ selectedItem }) => selectedItem && onPick(selectedItem.key),
    // Leaving the field must not add whoever happened to be highlighted.
    stateReducer: (state, { type, changes }) => (type === InputBlur ? { ...state, isOpen: false } : changes),
  });
  const isOpen = box.isOpen && isWanted;
  return (
    <div className="picker">
      <input
        {...box.getInputProps({
          "aria-label": label,
          "aria-labelledby": undefined,
          "aria-expanded": isOpen,
          placeholder: label,
          maxLength: LIMITS.email,
          onChange: (event: ChangeEvent<HTMLInputElement>) => onType(event.target.value),
        })}
      />
      <div className="picker-popup" hidden={!isOpen}>
        <ul {...box.getMenuProps({ "aria-label": "Suggestions", "aria-labelledby": undefined })}>
          {isOpen &&
            items.map((item, index) => (
              <li key={item.key} data-active={box.highlightedIndex === index} {...box.getItemProps({ item, index })}>
                <Avatar name={item.name} />
                <span className="two-lines">
                  <span>{item.name}</span> <small>{item.detail}</small>
                </span>
              </li>
            ))}
        </ul>
        {items.length === 0 && <p aria-busy={!suggestions}>{suggestions ? "Nobody matches." : "Searching…"}</p>}
      </div>
    </div>
  );
}
