import { foldText } from "../../kit/format.ts";
import type { CrmDb } from "./context.ts";
import { perRecord } from "./per-record.ts";
import { type CrmRecord, find, nameOf, storedValue } from "./references.ts";

const SEARCHED = ["company", "title", "email", "website", "city", "region", "country", "body"];
const PHONES = ["phone", "mobile"];

export const foldedName = perRecord((record: CrmRecord) => foldText(nameOf(record)));

const ownText = perRecord((record: CrmRecord) => {
  const textOf = (key: string) => String(storedValue(record, key) ?? "");
  const phones = PHONES.map(textOf).flatMap((phone) => [phone, phone.replace(/\D/g, "")]);
  return foldText([nameOf(record), ...SEARCHED.map(textOf), ...phones].join("\n"));
});

function parentOf(db: CrmDb, record: CrmRecord): CrmRecord | undefined {
  if ("relatedId" in record) return find(db, record.relatedKind, record.relatedId);
  return "accountId" in record && record.accountId ? db.accounts.get(record.accountId) : undefined;
}

export function wordsOf(search: string): string[] {
  return foldText(search)
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** Whether every word is in the record's own text, or in the name of the record that it is filed under. */
export function matchesWords(db: CrmDb, record: CrmRecord, words: readonly string[]): boolean {
  return words.every((word) => {
    if (ownText(record).includes(word)) return true;
    const parent = parentOf(db, record);
    return parent !== undefined && foldedName(parent).includes(word);
  });
}

/** Lower is better: the whole name, its start, words within it, and last a match outside the name. */
export function matchRank(record: CrmRecord, words: readonly string[]): number {
  const name = foldedName(record);
  const phrase = words.join(" ");
  if (name === phrase) return 0;
  if (name.startsWith(phrase)) return 1;
  return words.every((word) => name.includes(word)) ? 2 : 3;
}
