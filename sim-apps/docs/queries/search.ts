import { z } from "zod";
import { foldText } from "../../kit/format.ts";
import { canSee, foldersAbove, isDocument } from "../model/access.ts";
import { findRule } from "../model/manual.ts";
import { idInput, query } from "../operations.ts";
import type { Item } from "../records.ts";
import { linesOf, textOfLine } from "../shared/lines.ts";
import { LABELS, LIMITS } from "../shared/vocabulary.ts";
import { byName, pageOf, summaryOf } from "./summaries.ts";

const SNIPPET_LENGTH = 190;
const SNIPPET_LEAD = 70;

const fold = (text: string) => foldText(text).replaceAll("’", "'").replace(/\s+/g, " ");

function indexOf(item: Item) {
  const lines = isDocument(item) ? linesOf(item.body).map(textOfLine) : [];
  const [name, folded] = [fold(item.name), lines.map(fold)];
  return { name, lines, folded, all: [name, ...folded].join("\n") };
}

const indexes = new WeakMap<Item, ReturnType<typeof indexOf>>();

function indexed(item: Item) {
  const index = indexes.get(item) ?? indexOf(item);
  indexes.set(item, index);
  return index;
}

/** Words and "quoted phrases". One with a minus before it must not occur. */
function parse(text: string) {
  const terms = [...fold(text).matchAll(/(-?)(?:["“]([^"”]*)["”]?|(\S+))/g)]
    .map(([, minus, phrase, word]) => ({ excluded: minus === "-", text: (phrase ?? word ?? "").trim() }))
    .filter((term) => term.text !== "");
  const textsOf = (excluded: boolean) => terms.filter((term) => term.excluded === excluded).map((term) => term.text);
  return { wanted: textsOf(false), unwanted: textsOf(true) };
}

/** Part of the line that holds the most terms. */
function snippetOf(item: Item, terms: readonly string[]): string {
  const { lines, folded } = indexed(item);
  const hits = folded.map((line) => terms.filter((term) => line.includes(term)).length);
  const best = hits.indexOf(Math.max(...hits));
  const line = lines[best] ?? "";
  if (line.length <= SNIPPET_LENGTH) return line;
  const first = terms.map((term) => folded[best]?.indexOf(term) ?? -1).find((at) => at >= 0) ?? 0;
  const start = first > SNIPPET_LEAD ? line.lastIndexOf(" ", first - SNIPPET_LEAD) + 1 : 0;
  const end = start + SNIPPET_LENGTH;
  return `${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`;
}

export const searchQueries = {
  search: query({
    input: z.object({
      text: z.string().max(LIMITS.search, `A search can have at most ${LIMITS.search} characters.`),
      folderId: idInput.optional(),
      label: z.enum(LABELS).optional(),
      isMine: z.boolean().optional(),
      page: z.int().min(1).default(1),
    }),
    run(viewer, { text, folderId, label, isMine, page }) {
      const { db, actor } = viewer;
      const { wanted, unwanted } = parse(text);
      const matches = (item: Item) => {
        const { all } = indexed(item);
        return wanted.every((term) => all.includes(term)) && !unwanted.some((term) => all.includes(term));
      };
      const passesFilters = (item: Item) =>
        (!label || (isDocument(item) && item.label === label)) &&
        (isMine === undefined || isMine === (item.ownerId === actor)) &&
        (!folderId || foldersAbove(db, item).some(({ id }) => id === folderId));
      const inName = (item: Item) => wanted.filter((term) => indexed(item).name.includes(term)).length;
      const found = [...db.folders.all(), ...db.documents.all()]
        .filter((item) => matches(item) && passesFilters(item) && canSee(viewer, item))
        .sort((a, b) => inName(b) - inName(a) || byName(a, b));
      const rule = findRule(db, text);
      const chapter = rule && db.documents.get(rule.documentId);
      return {
        terms: wanted,
        rule: chapter && canSee(viewer, chapter) ? rule : null,
        ...pageOf(found, page, (item) => ({ ...summaryOf(viewer, item), snippet: snippetOf(item, wanted) })),
      };
    },
  }),
};
