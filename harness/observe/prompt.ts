/** Native dialogs and the file chooser, which a headless browser does not draw. They are laid out and drawn here. */

import type { Dialog } from "playwright";
import type { Action } from "../../core/contracts/action.ts";
import type { Box } from "../../core/contracts/observation.ts";
import type { EpisodeFile } from "../../core/contracts/settings.ts";
import { escapeMarkup } from "../../core/markup.ts";

export interface PromptButton {
  readonly ref: string;
  readonly name: string;
  /** In CSS pixels. */
  readonly box: Box;
  /** What clicking it stands for. */
  readonly action: Action;
}

export interface Prompt {
  readonly title: string;
  readonly message: string;
  /** Tells the agent which actions answer it. */
  readonly hint: string;
  readonly lines: readonly string[];
  readonly box: Box;
  readonly buttons: readonly PromptButton[];
}

type Choice = Pick<PromptButton, "name" | "action">;

const PADDING = 20;
const LINE_HEIGHT = 20;
const ROW_HEIGHT = 32;
const BUTTON_WIDTH = 84;
const MAX_LINES = 8;
const CHARACTER_WIDTH = 7.8;

function layOut(
  text: Pick<Prompt, "title" | "message" | "hint">,
  rows: Choice[],
  footer: Choice[],
  screenWidth: number,
): Prompt {
  const width = Math.min(460, screenWidth - 16);
  const x = Math.round((screenWidth - width) / 2);
  const columns = Math.floor((width - 2 * PADDING) / CHARACTER_WIDTH);
  const wrapped = text.message.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{${columns}}`, "gu")) ?? [];
  const lines = wrapped.slice(0, MAX_LINES);
  const rowsTop = 16 + PADDING + (lines.length + 2) * LINE_HEIGHT;
  const footerTop = rowsTop + rows.length * (ROW_HEIGHT + 4) + 8;
  const boxes = [
    ...rows.map((_, at) => ({ x: x + PADDING, y: rowsTop + at * (ROW_HEIGHT + 4), width: width - 2 * PADDING })),
    ...footer.map((_, at) => ({
      x: x + width - PADDING + 8 - (footer.length - at) * (BUTTON_WIDTH + 8),
      y: footerTop,
      width: BUTTON_WIDTH,
    })),
  ];
  const choices = [...rows, ...footer];
  const buttons = boxes.map((box, at) => ({
    ...(choices[at] as Choice),
    ref: `p${at + 1}`,
    box: { ...box, height: ROW_HEIGHT },
  }));
  return { ...text, lines, buttons, box: { x, y: 16, width, height: footerTop + ROW_HEIGHT + PADDING - 16 } };
}

export function dialogPrompt(dialog: Dialog, screenWidth: number): Prompt {
  const cancel: Choice[] =
    dialog.type() === "alert" ? [] : [{ name: "Cancel", action: { type: "dialog", accept: false } }];
  const text = {
    title: `This page says (${dialog.type()})`,
    message: dialog.message().slice(0, 2000),
    hint: "A dialog is open. Answer it first, with the dialog action or one of its buttons.",
  };
  return layOut(text, [], [...cancel, { name: "OK", action: { type: "dialog", accept: true } }], screenWidth);
}

export function fileChooserPrompt(files: readonly EpisodeFile[], screenWidth: number): Prompt {
  const text = {
    title: "Choose a file",
    message: files.length === 0 ? "There are no files on this computer." : "",
    hint: "A file chooser is open. Answer it first, with the upload action or one of its buttons.",
  };
  const rows = files.map(({ name }): Choice => ({ name, action: { type: "upload", files: [name] } }));
  return layOut(text, rows, [{ name: "Cancel", action: { type: "upload", files: [] } }], screenWidth);
}

/** In the format of the text observation. */
export function printPrompt({ title, message, buttons }: Prompt, pageTitle: string): string {
  return [
    `- document ${JSON.stringify(pageTitle)}`,
    `  - alertdialog ${JSON.stringify(title)}`,
    ...(message ? [`    - text: ${JSON.stringify(message)}`] : []),
    ...buttons.map(({ name, ref }) => `    - button ${JSON.stringify(name)} [ref=${ref}]`),
  ].join("\n");
}

/** SVG, in CSS pixels. */
export function drawPrompt({ title, lines, box, buttons }: Prompt): string {
  const rect = ({ x, y, width, height }: Box, style: string) =>
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6" ${style}/>`;
  const text = (words: string, x: number, y: number, style = "") =>
    `<text x="${x}" y="${y}" font-family="sans-serif" font-size="14" ${style}>${escapeMarkup(words)}</text>`;
  const left = box.x + PADDING;
  const top = box.y + PADDING + 12;
  return [
    '<rect width="10000" height="10000" fill-opacity="0.35"/>',
    rect(box, 'fill="#fff"'),
    text(title, left, top, 'font-weight="bold"'),
    ...lines.map((line, at) => text(line, left, top + (at + 1.4) * LINE_HEIGHT)),
    ...buttons.flatMap(({ name, box: at }) => [
      rect(at, 'fill="#f3f4f6" stroke="#9ca3af"'),
      text(name.slice(0, 50), at.x + at.width / 2, at.y + 21, 'text-anchor="middle"'),
    ]),
  ].join("");
}
