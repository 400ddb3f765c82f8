import { useCombobox } from "downshift";
import { Check } from "lucide-react";
import { Popover } from "radix-ui";
import { type ReactNode, useState } from "react";
import { foldText } from "../../../kit/format.ts";
import { MAX_LINE } from "../../vocabulary.ts";

export interface Choice<T> {
  value: T;
  label: string;
  icon?: ReactNode;
  detail?: string;
}

interface ChoiceListProps<T> {
  label: string;
  /** Undefined while they load. */
  choices: readonly Choice<T>[] | undefined;
  chosen?: readonly T[];
  text: string;
  onType(text: string): void;
  onPick(choice: Choice<T>): void;
  onEscape(): void;
}

/** A box to type in, over a list that is always open. Enter takes the highlighted choice. */
export function ChoiceList<T>({ label, choices, chosen = [], text, onType, onPick, onEscape }: ChoiceListProps<T>) {
  const box = useCombobox<Choice<T>>({
    items: [...(choices ?? [])],
    isOpen: true,
    inputValue: text,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    itemToString: (choice) => choice?.label ?? "",
    onSelectedItemChange: ({ selectedItem }) => selectedItem && onPick(selectedItem),
    // Leaving the box must not pick whatever happens to be highlighted.
    stateReducer: (state, { type, changes }) => (type === useCombobox.stateChangeTypes.InputBlur ? state : changes),
  });
  const input = box.getInputProps({
    "aria-label": `Find ${label.toLowerCase()}`,
    "aria-labelledby": undefined,
    placeholder: `Find ${label.toLowerCase()}…`,
    maxLength: MAX_LINE,
    onChange: (event) => onType(event.currentTarget.value),
    onKeyDown: (event) => event.key === "Escape" && onEscape(),
  });
  return (
    <div className="choices">
      <input {...input} />
      <ul {...box.getMenuProps({ "aria-label": label, "aria-labelledby": undefined, tabIndex: 0 })}>
        {choices?.map((choice, index) => {
          const isChosen = chosen.includes(choice.value);
          const item = box.getItemProps({ item: choice, index, "aria-selected": isChosen });
          return (
            <li key={String(choice.value)} data-active={index === box.highlightedIndex} {...item}>
              {choice.icon}
              <span className="grow truncate">{choice.label}</span>
              {choice.detail && <small className="muted"> {choice.detail}</small>}
              {isChosen && <Check size={14} aria-hidden />}
            </li>
          );
        })}
      </ul>
      {!choices?.length && <p role="status">{choices ? "Nothing matches." : "Searching…"}</p>}
    </div>
  );
}

export interface TriggerProps {
  label: string;
  /** Whether the button shows a value in place of the label, which then only its name gives. */
  showsValue?: boolean;
  shortcut?: string | undefined;
  disabled?: boolean | undefined;
  children?: ReactNode;
}

/** A button with a popover. It has no portal, since a dialog stops all that lies outside it from scrolling. */
export function PickerButton(props: TriggerProps & { content(close: () => void): ReactNode }) {
  const { label, showsValue, shortcut, disabled, children, content } = props;
  const [open, setOpen] = useState(false);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger className="picker" aria-keyshortcuts={shortcut} disabled={disabled}>
        {showsValue && <span className="visually-hidden">{`${label}: `}</span>}
        {children ?? label}
      </Popover.Trigger>
      <Popover.Content className="popover" aria-label={label} align="start" sideOffset={4} collisionPadding={8}>
        {content(() => setOpen(false))}
      </Popover.Content>
    </Popover.Root>
  );
}

interface PickerProps<T> extends TriggerProps {
  choices: readonly Choice<T>[];
  chosen?: readonly T[];
  onPick(value: T, label: string): void;
}

function Filtered<T>({ label, choices, chosen = [], onPick, close }: PickerProps<T> & { close(): void }) {
  const [text, setText] = useState("");
  const shown = choices.filter((choice) => foldText(choice.label).includes(foldText(text.trim())));
  const pick = (choice: Choice<T>) => {
    close();
    onPick(choice.value, choice.label);
  };
  return <ChoiceList {...{ label, chosen, text }} choices={shown} onType={setText} onPick={pick} onEscape={close} />;
}

export function Picker<T>(props: PickerProps<T>) {
  return <PickerButton {...props} content={(close) => <Filtered {...props} close={close} />} />;
}

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((one) => one !== item) : [...list, item];
}
