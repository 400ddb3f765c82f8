import { type KeyboardEvent, useId, useState } from "react";

/** Arrow keys, Enter and clicks for a list of choices under a field that keeps the focus. */
export function useChoices<T>(choices: readonly T[], choose: (choice: T) => void) {
  const listId = useId();
  const [wanted, setWanted] = useState(0);
  const current = Math.min(wanted, choices.length - 1);
  const isOpen = choices.length > 0;
  const take = (index: number) => {
    setWanted(0);
    choose(choices[index] as T);
  };
  return {
    isOpen,
    field: isOpen ? { "aria-controls": listId, "aria-activedescendant": `${listId}-${current}` } : {},
    list: { id: listId, role: "listbox", className: "choices" },
    option: (index: number) => ({
      id: `${listId}-${index}`,
      role: "option",
      className: "choice",
      "aria-selected": index === current,
      onMouseDown: (event: { preventDefault(): void }) => event.preventDefault(),
      onClick: () => take(index),
    }),
    /** Returns whether the list took the key. */
    onKeyDown(event: KeyboardEvent): boolean {
      if (!isOpen || event.shiftKey || !["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return false;
      event.preventDefault();
      if (event.key === "Enter") take(current);
      else setWanted((current + (event.key === "ArrowDown" ? 1 : choices.length - 1)) % choices.length);
      return true;
    },
  };
}
