/** What a browser shows over a page and a headless one does not draw: dialogs, the file chooser and pickers. */

import type { Action, ActionOf, Target } from "../../core/contracts/action.ts";
import type { Box, Size } from "../../core/contracts/observation.ts";

export interface Control {
  readonly role: "button" | "textbox";
  readonly name: string;
  /** What is drawn on it, where that is not its name. */
  readonly label?: string;
  readonly value?: string;
  readonly selected?: boolean;
  readonly fill?: string;
  /** A control without it is shown greyed. */
  press?(click: ActionOf<"click">): void | Promise<void>;
}

/** A row of controls, with null for a gap and a string for a caption. */
export type Row = readonly (Control | string | null)[];

export interface Form {
  readonly title: string;
  readonly message?: string;
  readonly rows: readonly Row[];
  readonly footer: readonly Control[];
}

export interface Prompt {
  form(): Form;
  /**
   * Takes an action that is not a click on one of its controls. Returns false to leave it to the page, and throws an
   * ActionError for one that cannot get past it.
   */
  take(action: Action): Promise<boolean>;
}

export interface Layout {
  readonly title: string;
  readonly message: string;
  readonly lines: readonly string[];
  /** All in CSS pixels. */
  readonly box: Box;
  readonly controls: readonly (Control & { readonly ref: string; readonly box: Box })[];
  readonly captions: readonly { readonly text: string; readonly box: Box }[];
}

export const CHARACTER_WIDTH = 7.8;
export const PADDING = 20;
export const LINE_HEIGHT = 20;
const MARGIN = 16;
const GAP = 4;
const ROW_HEIGHT = 32;
const BUTTON_WIDTH = 84;
const MAX_LINES = 8;

export function button(name: string, press: Control["press"], more: Partial<Control> = {}): Control {
  return { role: "button", name, press, ...more };
}

export function layOut({ title, message = "", rows, footer }: Form, screen: Size): Layout {
  const width = Math.min(460, screen.width - MARGIN);
  const x = Math.round((screen.width - width) / 2);
  const inner = width - 2 * PADDING;
  const columns = Math.floor(inner / CHARACTER_WIDTH);
  const wrapped = message.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{${columns}}`, "gu")) ?? [];
  const lines = wrapped.slice(0, Math.min(MAX_LINES, Math.floor(screen.height / 3 / LINE_HEIGHT)));
  const rowsTop = MARGIN + PADDING + (lines.length + 1.5) * LINE_HEIGHT;
  // Rows are squeezed until all of them are on screen.
  const room = screen.height - rowsTop - ROW_HEIGHT - PADDING - 3 * GAP;
  const pitch = Math.min(ROW_HEIGHT + GAP, Math.floor(room / (rows.length || 1)));
  const footerTop = rowsTop + rows.length * pitch + 2 * GAP;
  const cells = rows.flatMap((row, down) =>
    row.map((cell, across) => {
      const [left, right] = [across, across + 1].map((edge) => Math.round((edge * (inner + GAP)) / row.length));
      const box = { x: x + PADDING + (left ?? 0), y: rowsTop + down * pitch, width: (right ?? 0) - (left ?? 0) - GAP };
      return { cell, box: { ...box, height: Math.max(1, pitch - GAP) } };
    }),
  );
  const answers = footer.map((cell, at) => {
    const left = x + width - PADDING + 2 * GAP - (footer.length - at) * (BUTTON_WIDTH + 2 * GAP);
    return { cell, box: { x: left, y: footerTop, width: BUTTON_WIDTH, height: ROW_HEIGHT } };
  });
  const controls = [...cells, ...answers].flatMap(({ cell, box }) =>
    cell && typeof cell === "object" ? { ...cell, box } : [],
  );
  return {
    title,
    message,
    lines,
    box: { x, y: MARGIN, width, height: footerTop + ROW_HEIGHT + PADDING - MARGIN },
    controls: controls.map((control, at) => ({ ...control, ref: `p${at + 1}` })),
    captions: cells.flatMap(({ cell, box }) => (typeof cell === "string" ? { text: cell, box } : [])),
  };
}

export function isInside(box: Box, { x, y }: { x: number; y: number }): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** `target` is in CSS pixels. */
export function controlAt({ controls }: Layout, target: Target): Layout["controls"][number] | undefined {
  return controls.find(({ ref, box }) => ("ref" in target ? target.ref === ref : isInside(box, target)));
}
