import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { command, type Writing } from "../model/context.ts";
import { id, oneOf } from "../model/inputs.ts";
import { mustFind, nameOf, storedValue } from "../model/references.ts";
import { change, discard, logHistory, moveActivities } from "../model/writes.ts";
import { FIELDS, type MergeKind } from "../shared/fields.ts";
import { checkHierarchy } from "./accounts.ts";

type Relink = (context: Writing, duplicateId: string, survivorId: string) => void;

function mergeCommand(kind: MergeKind, relink: Relink) {
  const keys = FIELDS[kind].map(({ key }) => key);
  return command({
    effect: "destructive",
    input: z.object({
      survivorId: id,
      duplicateId: id,
      /** The fields whose value the survivor takes from the duplicate. */
      take: z.array(oneOf(keys)).max(keys.length, "Name each field at most once."),
    }),
    run(context, { survivorId, duplicateId, take }) {
      if (survivorId === duplicateId) refuse("same-record", `Choose two different ${kind}s to merge.`);
      const duplicate = mustFind(context.db, kind, duplicateId);
      // An account cannot be its own parent, so that is never taken.
      const taken = take.map((key) => [key, storedValue(duplicate, key)]).filter(([, value]) => value !== survivorId);
      change(context, kind, survivorId, Object.fromEntries(taken));
      relink(context, duplicateId, survivorId);
      moveActivities(context, duplicateId, kind, survivorId);
      discard(context, kind, duplicateId);
      logHistory(context, survivorId, "merged", nameOf(duplicate), null);
    },
  });
}

export const mergeAccounts = mergeCommand("account", (context, duplicateId, accountId) => {
  const { accounts, contacts, deals, leads } = context.db;
  // A child that absorbs its parent takes the parent's place.
  if (accounts.require(accountId).parentId === duplicateId) {
    change(context, "account", accountId, { parentId: accounts.require(duplicateId).parentId });
  }
  for (const { id } of accounts.where("parentId", duplicateId)) change(context, "account", id, { parentId: accountId });
  checkHierarchy(context.db, accountId);
  for (const { id } of contacts.where("accountId", duplicateId)) change(context, "contact", id, { accountId });
  for (const { id } of deals.where("accountId", duplicateId)) change(context, "deal", id, { accountId });
  for (const { id } of leads.where("convertedAccountId", duplicateId)) {
    change(context, "lead", id, { convertedAccountId: accountId });
  }
});

export const mergeContacts = mergeCommand("contact", (context, duplicateId, contactId) => {
  const { deals, leads } = context.db;
  for (const { id } of deals.where("contactId", duplicateId)) change(context, "deal", id, { contactId });
  for (const { id } of leads.where("convertedContactId", duplicateId)) {
    change(context, "lead", id, { convertedContactId: contactId });
  }
});
