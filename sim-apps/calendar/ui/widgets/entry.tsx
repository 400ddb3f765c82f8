import type { ComponentProps } from "react";
import type { Entry } from "../client.ts";
import { showDialog } from "../dialogs/store.ts";
import { labelOf } from "../wording.ts";

interface Props extends ComponentProps<"button"> {
  entry: Entry;
  /** The colour of another person's calendar, which takes the place of the entry's own. */
  tone?: number | undefined;
}

/** An event in any view. It opens the event's details. Its name says all, so `children` must be `aria-hidden`. */
export function EntryButton({ entry, tone, children, ...rest }: Props) {
  const label = labelOf(entry);
  return (
    <button
      type="button"
      title={label}
      data-kind={entry.kind}
      data-tone={tone}
      data-answer={entry.answer ?? undefined}
      onClick={() => showDialog({ kind: "details", entry })}
      {...rest}
    >
      <span className="visually-hidden">{label}</span>
      {children}
    </button>
  );
}
