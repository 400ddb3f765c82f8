import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { type CrmDb, query } from "../model/context.ts";
import { id, oneOf, page, search } from "../model/inputs.ts";
import { companyLikeness, personLikeness, suspectedAccountPairs, suspectedContactPairs } from "../model/matching.ts";
import { pageOf, sortedBy } from "../model/order.ts";
import { cellsOf, mustFind, nameOf, refTo, summaryOf } from "../model/references.ts";
import { matchesWords, wordsOf } from "../model/text-search.ts";
import type { Account, Contact, Lead } from "../records.ts";
import { FIELDS, type MergeKind } from "../shared/fields.ts";
import { PAGE_SIZE } from "../shared/lists.ts";
import { listedCounts } from "../shared/words.ts";

const kind = oneOf(["account", "contact"]);
const MAX_SUGGESTIONS = 6;

function bestMatches<R extends Account | Contact>(candidates: readonly R[], likeness: (candidate: R) => string[]) {
  const matches = candidates
    .map((record) => ({ id: record.id, record, reasons: likeness(record) }))
    .filter(({ reasons }) => reasons.length > 0);
  return sortedBy(matches, ({ record, reasons }) => [-reasons.length, nameOf(record)]).slice(0, MAX_SUGGESTIONS);
}

function accountsLike(db: CrmDb, subject: Account | Lead) {
  return bestMatches(db.accounts.all(), (account) =>
    account === subject ? [] : companyLikeness(subject, account),
  ).map(({ record, reasons }) => ({ ...summaryOf(db, "account", record), reasons }));
}

function contactsLike(db: CrmDb, subject: Contact | Lead) {
  return bestMatches(db.contacts.all(), (contact) => (contact === subject ? [] : personLikeness(subject, contact))).map(
    ({ record, reasons }) => ({ ...summaryOf(db, "contact", record), reasons }),
  );
}

function suspectedPairs(db: CrmDb, kind: MergeKind): { pair: (Account | Contact)[]; reasons: string[] }[] {
  return kind === "account"
    ? suspectedAccountPairs(db).map((pair) => ({ pair, reasons: companyLikeness(...pair) }))
    : suspectedContactPairs(db).map((pair) => ({ pair, reasons: personLikeness(...pair) }));
}

export const suspectedDuplicates = query({
  input: z.object({ kind, text: search.default(""), page }),
  run({ db }, { kind, text, page }) {
    const words = wordsOf(text);
    const pairs = suspectedPairs(db, kind)
      .filter(({ pair }) => pair.some((record) => matchesWords(db, record, words)))
      .map(({ pair, reasons }) => {
        // By name and not by age, so that a record's side does not tell which one to keep.
        const records = sortedBy(pair, (record) => [nameOf(record)]).map((record) => summaryOf(db, kind, record));
        return { id: records.map(({ id }) => id).join("/"), records, reasons };
      });
    return pageOf(
      sortedBy(pairs, ({ records }) => records.map(({ name }) => name)),
      page,
      PAGE_SIZE,
    );
  },
});

export const duplicatesOf = query({
  input: z.object({ kind, id }),
  run: ({ db }, { kind, id }) =>
    kind === "account" ? accountsLike(db, mustFind(db, kind, id)) : contactsLike(db, mustFind(db, kind, id)),
});

export const comparison = query({
  input: z.object({ kind, ids: z.tuple([id, id]) }),
  run({ db }, { kind, ids }) {
    if (ids[0] === ids[1]) refuse("not-found", `Choose two different ${kind}s to merge.`);
    const sideOf = (recordId: string) => {
      const record = mustFind(db, kind, recordId);
      return {
        id: recordId,
        name: nameOf(record),
        createdAt: record.createdAt,
        updatedAt: record.updatedAt,
        values: cellsOf(db, FIELDS[kind], record),
        related: listedCounts(
          [db.contacts.where("accountId", recordId), "contact"],
          [db.deals.where(`${kind}Id`, recordId), "deal"],
          [db.activities.where("relatedId", recordId), "activity"],
        ),
      };
    };
    return [sideOf(ids[0]), sideOf(ids[1])] as const;
  },
});

/** A lead, with the accounts and contacts that it may already be. */
export const conversion = query({
  input: z.object({ id }),
  run({ db }, { id }) {
    const lead = mustFind(db, "lead", id);
    const { company, status, title, email } = lead;
    return {
      id,
      name: nameOf(lead),
      company,
      status,
      title,
      email,
      owner: db.users.get(lead.ownerId)?.active ? refTo(db, "user", lead.ownerId) : null,
      accounts: accountsLike(db, lead),
      contacts: contactsLike(db, lead),
    };
  },
});
