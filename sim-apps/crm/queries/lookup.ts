import { z } from "zod";
import { query } from "../model/context.ts";
import { id, oneOf, search } from "../model/inputs.ts";
import { sortedBy } from "../model/order.ts";
import { nameOf, type RecordOf, summaryOf } from "../model/references.ts";
import { matchesWords, matchRank, wordsOf } from "../model/text-search.ts";
import { LIST_OF } from "../shared/lists.ts";
import { RECORD_KINDS, type RecordKind } from "../vocabulary.ts";

const MAX_MATCHES = 8;

/** The best matches for what someone is typing. */
export const lookup = query({
  input: z.object({
    kinds: z.array(oneOf(RECORD_KINDS)).min(1).max(RECORD_KINDS.length),
    text: search,
    /** Only this account's records, which are offered before anything is typed. */
    accountId: id.optional(),
    exceptId: id.optional(),
  }),
  run({ db }, { kinds, text, accountId, exceptId }) {
    const words = wordsOf(text);
    if (words.length === 0 && !accountId) return { total: 0, matches: [] };
    const found = kinds.flatMap((kind) => {
      const records: readonly RecordOf[RecordKind][] = db[LIST_OF[kind]].all();
      return records
        .filter((record) => !accountId || ("accountId" in record && record.accountId === accountId))
        .filter((record) => record.id !== exceptId && matchesWords(db, record, words))
        .map((record) => ({ id: record.id, kind, record }));
    });
    const best = sortedBy(found, ({ kind, record }) => [matchRank(record, words), kinds.indexOf(kind), nameOf(record)]);
    return {
      total: found.length,
      matches: best.slice(0, MAX_MATCHES).map(({ kind, record }) => summaryOf(db, kind, record)),
    };
  },
});
