/** Records and their values, in words for someone who does not program. */

import type { Expectation } from "../../../core/contracts/expectation.ts";

/** `labelIds` becomes "label", and `sentAt` "sent at". */
export const fieldWords = (field: string) =>
  field.replace(/Ids?$/, "").replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

const nounOf = (collection: string) =>
  fieldWords(collection.replace(/^.*\./, "").replace(/ies$/, "y").replace(/s$/, ""));

export function titleOf(one: Expectation): string {
  if (one.kind === "command") return `“${fieldWords(one.command.replace(".", ": "))}” is used once`;
  const noun = nounOf(one.collection);
  if (one.kind === "create") return `There is a new ${noun} ${one.name}`;
  return `The ${noun} ${one.name} is ${one.kind === "remove" ? "removed" : "changed"}`;
}

export const isEmpty = (value: unknown) =>
  value === null || value === "" || (Array.isArray(value) && value.length === 0);

/** No count or amount is as large as a time in milliseconds. */
const EARLIEST_TIME = 1e12;

export function valueWords(value: unknown, names: Readonly<Record<string, string>>): string {
  if (isEmpty(value)) return "empty";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number")
    return value < EARLIEST_TIME
      ? String(value)
      : `${new Date(value).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  if (typeof value === "object")
    return Object.values(value ?? {})
      .map((item) => valueWords(item, names))
      .join(", ");
  const text = String(value);
  if (text === "(now)") return "the time at which it is done";
  const [, collection] = /^\(new (\S+)\)$/.exec(text) ?? [];
  return collection ? `the new ${nounOf(collection)}` : Object.hasOwn(names, text) ? `${names[text]}` : text;
}
