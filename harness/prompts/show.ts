/** A prompt in each part of an observation. */

import type { Point } from "../../core/contracts/action.ts";
import type { Box, PageElement, Size } from "../../core/contracts/observation.ts";
import { escapeMarkup } from "../../core/markup.ts";
import type { HtmlElement, Snapshot, TreeNode } from "../page/protocol.ts";
import { CHARACTER_WIDTH, type Layout, LINE_HEIGHT, PADDING } from "./prompt.ts";

const offered = ({ controls }: Layout) => controls.filter(({ press }) => press);

export function promptElements(layout: Layout): PageElement[] {
  return offered(layout).map(({ ref, role, name, value, box }) => ({
    ref,
    role,
    name,
    ...(value !== undefined && { value }),
    box,
  }));
}

export function promptTree(layout: Layout, pageTitle: string): TreeNode {
  const node = (role: string, name: string, more: Partial<TreeNode> = {}) => ({
    role,
    name,
    states: [],
    children: [],
    ...more,
  });
  const children = [
    ...(layout.message ? [node("text", "", { value: layout.message })] : []),
    ...offered(layout).map(({ role, name, ref, value, selected }) =>
      node(role, name, { ref, value, states: selected ? ["selected"] : [] }),
    ),
  ];
  return node("document", pageTitle, { children: [node("alertdialog", layout.title, { children })] });
}

export function promptHtml(layout: Layout): HtmlElement {
  const controls = offered(layout).map(
    ({ role, name, ref, value = "" }): HtmlElement =>
      role === "button"
        ? { tag: "button", attributes: { ref }, children: [name] }
        : { tag: "input", attributes: { value, ref }, children: [] },
  );
  return { tag: "dialog", attributes: { "aria-label": layout.title }, children: [layout.message, ...controls] };
}

function rect({ x, y, width, height }: Box, style: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6" ${style}/>`;
}

function text(words: string, x: number, y: number, style = ""): string {
  return `<text x="${x}" y="${y}" font-family="sans-serif" font-size="14" ${style}>${escapeMarkup(words)}</text>`;
}

function centred(words: string, { x, y, width, height }: Box, colour: string): string {
  return text(words.slice(0, 50), x + width / 2, y + height / 2 + 5, `text-anchor="middle" fill="${colour}"`);
}

function drawControl({
  role,
  name,
  label = name,
  value = "",
  selected,
  fill,
  press,
  box,
}: Layout["controls"][number]): string {
  if (role === "textbox") {
    return (
      rect(box, 'fill="#fff" stroke="#1d4ed8" stroke-width="2"') +
      text(value.slice(-48), box.x + 8, box.y + box.height / 2 + 5)
    );
  }
  if (!press) return centred(label, box, "#b6bbc4");
  const face = rect(box, `fill="${fill ?? (selected ? "#1d4ed8" : "#f3f4f6")}" stroke="#c4c9d1"`);
  return face + centred(label, box, selected ? "#fff" : "#111827");
}

/** SVG, in CSS pixels. */
export function drawPrompt({ title, lines, box, controls, captions }: Layout): string {
  const left = box.x + PADDING;
  const top = box.y + PADDING + 12;
  return [
    '<rect width="10000" height="10000" fill-opacity="0.35"/>',
    rect(box, 'fill="#fff"'),
    text(title, left, top, 'font-weight="bold"'),
    ...lines.map((line, at) => text(line, left, top + (at + 1.3) * LINE_HEIGHT)),
    ...captions.map((caption) => centred(caption.text, caption.box, "#4b5563")),
    ...controls.map(drawControl),
  ].join("");
}

/** One line on a dark ground, as near to the point as the screen allows. */
function drawNote(words: string, { x, y }: Point, screen: Size): string {
  const room = Math.floor((screen.width - 40) / CHARACTER_WIDTH);
  const shown = words.length > room ? `${words.slice(0, room - 1)}…` : words;
  const width = Math.round(24 + shown.length * CHARACTER_WIDTH);
  const box = {
    x: Math.max(8, Math.min(x, screen.width - width - 8)),
    y: Math.min(y, screen.height - 44),
    width,
    height: 36,
  };
  return rect(box, 'fill="#1f2937"') + text(shown, box.x + width / 2, box.y + 23, 'text-anchor="middle" fill="#fff"');
}

export function drawDownload(name: string, screen: Size): string {
  return drawNote(`Downloaded ${name.slice(0, 60)}`, { x: screen.width, y: 8 }, screen);
}

export function drawBubble({ message, box }: NonNullable<Snapshot["bubble"]>, screen: Size): string {
  return drawNote(message, { x: box.x, y: box.y + box.height + 4 }, screen);
}
