import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { sameJson } from "../../../core/json.ts";
import { allConversations, ownerOf } from "../conversations.ts";
import { criteriaInput, idInput, textInput } from "../inputs.ts";
import { command } from "../operations.ts";
import type { Filter, WritableMailDb } from "../records.ts";
import { findMatches, matcherFor } from "../search/match.ts";
import { writeCriteria } from "../search/write.ts";
import { changeThreads, filtered, hasAction } from "../thread-changes.ts";
import { LIMITS } from "../vocabulary.ts";

type Rule = Omit<Filter, "id">;

const flag = z.boolean().default(false);
const ruleInput = criteriaInput.extend({
  labelId: idInput.nullable().default(null),
  skipInbox: flag,
  star: flag,
  markRead: flag,
  trash: flag,
});

function checkRule(db: WritableMailDb, now: number, rule: Rule, ownId?: string): void {
  if (writeCriteria(rule) === "") refuse("filter-needs-criterion", "Fill in at least one condition.", "criteria");
  const { problem, inDrafts } = matcherFor(db, now, rule.hasWords);
  if (rule.hasWords !== "" && (problem || inDrafts)) {
    refuse("filter-bad-search", problem ?? "Filters don’t run on drafts.", "hasWords");
  }
  if (!hasAction(rule)) refuse("filter-needs-action", "Choose at least one thing for the filter to do.", "actions");
  if (rule.labelId !== null && !db.labels.get(rule.labelId)) {
    refuse("not-found", "That label no longer exists.", "actions");
  }
  const others = db.filters.all().filter(({ id }) => id !== ownId);
  if (others.some(({ id: _, ...other }) => sameJson(other, rule))) {
    refuse("filter-exists", "You already have a filter exactly like this one.");
  }
  if (others.length >= LIMITS.filters) refuse("filter-limit", `You can have at most ${LIMITS.filters} filters.`);
}

function applyToExisting(db: WritableMailDb, now: number, rule: Rule) {
  const { found } = findMatches(matcherFor(db, now, writeCriteria(rule)), allConversations(db));
  const ids = found.map(({ thread }) => thread.id);
  return { matches: ids.length, undo: changeThreads(db, ids, (thread) => filtered(thread, rule)) };
}

const NOT_APPLIED: ReturnType<typeof applyToExisting> = { matches: 0, undo: [] };

export const settingsCommands = {
  createFilter: command({
    effect: "reversible",
    input: ruleInput.extend({ alsoExisting: flag }),
    run({ db, now }, { alsoExisting, ...rule }) {
      checkRule(db, now, rule);
      return { id: db.filters.insert(rule).id, ...(alsoExisting ? applyToExisting(db, now, rule) : NOT_APPLIED) };
    },
  }),

  updateFilter: command({
    effect: "reversible",
    input: ruleInput.extend({ id: idInput, alsoExisting: flag }),
    run({ db, now }, { id, alsoExisting, ...rule }) {
      checkRule(db, now, rule, id);
      db.filters.update(id, rule);
      return { id, ...(alsoExisting ? applyToExisting(db, now, rule) : NOT_APPLIED) };
    },
  }),

  deleteFilter: command({
    effect: "reversible",
    input: z.object({ id: idInput }),
    run: ({ db }, { id }) => db.filters.remove(id),
  }),

  /** Undoes `deleteFilter`, under the same id. */
  restoreFilter: command({
    effect: "reversible",
    input: ruleInput.extend({ id: idInput }),
    run({ db, now }, { id, ...rule }) {
      if (db.filters.get(id)) refuse("filter-exists", "That filter has already been restored.");
      checkRule(db, now, rule);
      db.filters.insert({ id, ...rule });
    },
  }),

  setSignature: command({
    effect: "reversible",
    input: z.object({ signature: textInput("A signature", LIMITS.signature).trim() }),
    run({ db }, { signature }) {
      db.mailboxes.update(ownerOf(db).id, { signature });
    },
  }),
};
