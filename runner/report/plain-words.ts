/** Records and their values, in words for someone who does not program. The studio's UI loads this too. */

import { formatDate, formatTime } from "../../sim-apps/kit/format.ts";

/** Records' names by their ids. */
export type Names = Readonly<Record<string, string>>;

/** Moments are milliseconds. A number this large is taken for one unless its field says otherwise, as a cell's does. */
const MOMENTS = { from: Date.UTC(2002, 0), to: Date.UTC(2100, 0), field: /(^at|At)$|start|end|time|when/i };

const spaced = (name: string) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).trim();

/** `labelIds` becomes "labels", `sentAt` "sent at", and `B` "column B". */
export const fieldWords = (field: string) =>
  /^[A-Z]$/.test(field) ? `column ${field}` : spaced(field.replace(/Id(s?)$/, "$1"));

/** `crm.activities` becomes "activity". */
export const nounOf = (collection: string) =>
  spaced(collection.replace(/^.*\./, ""))
    .replace(/^people$/, "person")
    .replace(/ies$/, "y")
    .replace(/(?<=x)es$|s$/, "");

/** `mail.moveThreads` becomes "mail: move threads". */
export const commandWords = (command: string) => spaced(command.replace(".", ": "));

export const isEmpty = (value: unknown) =>
  value === null || value === undefined || value === "" || (Array.isArray(value) && value.length === 0);

/** A node of an editor's rich text. */
interface TextNode {
  readonly type: string;
  readonly text?: unknown;
  readonly content?: unknown;
}
const isNode = (value: unknown): value is TextNode => typeof (value as TextNode | null)?.type === "string";
const isRichText = (value: unknown): value is TextNode[] =>
  Array.isArray(value) && value.every(isNode) && value.some(({ content }) => Array.isArray(content));

function textOf({ text, content }: TextNode): string {
  if (!Array.isArray(content)) return typeof text === "string" ? text : "\n";
  const inner = content.filter(isNode).map(textOf).join("");
  return inner.endsWith("\n") ? inner : `${inner}\n`;
}

function partsWords(parts: object, names: Names): string {
  const { name, email, ...rest } = parts as Record<string, unknown>;
  if (typeof email === "string" && Object.keys(rest).length === 0) return name ? `${name} <${email}>` : email;
  const filled = Object.entries(parts).filter(([, value]) => !isEmpty(value));
  return (
    filled.map(([field, value]) => `${fieldWords(field)}: ${valueWords(value, names, field)}`).join(", ") || "empty"
  );
}

export function valueWords(value: unknown, names: Names, field?: string): string {
  if (isEmpty(value)) return "empty";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") {
    const isMoment = value >= MOMENTS.from && value < MOMENTS.to && (field === undefined || MOMENTS.field.test(field));
    return isMoment ? `${formatDate(value)}, ${formatTime(value)} UTC` : String(value);
  }
  if (isRichText(value)) return value.map(textOf).join("").trim();
  if (Array.isArray(value))
    return value.map((item) => valueWords(item, names, field)).join(typeof value[0] === "object" ? "; " : ", ");
  if (typeof value === "object") return partsWords(value as object, names);
  const text = String(value);
  // What a task that is made from a demonstration puts in place of a command's time and of a new id.
  if (text === "(now)") return "the time at which it is done";
  const [, collection] = /^\(new (\S+)\)$/.exec(text) ?? [];
  if (collection) return `the new ${nounOf(collection)}`;
  return Object.hasOwn(names, text) ? `${names[text]}` : text;
}
