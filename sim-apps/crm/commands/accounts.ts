import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { type CrmDb, command } from "../model/context.ts";
import { company, count, editOf, id, line, money, oneOf, optional, owned, phone } from "../model/inputs.ts";
import { mustFind } from "../model/references.ts";
import { create, edit } from "../model/writes.ts";
import { ACCOUNT_TYPES } from "../vocabulary.ts";

const fields = z.object({
  name: line,
  type: oneOf(ACCOUNT_TYPES),
  ...company,
  parentId: optional(id),
  phone: optional(phone),
  street: optional(line),
  postalCode: optional(line),
  employees: optional(count),
  annualRevenue: optional(money),
  ...owned,
});

/** Refuses if the account, as it is now stored, lies above itself. */
export function checkHierarchy(db: CrmDb, accountId: string): void {
  const seen = new Set<string>();
  for (let at: string | null = accountId; at !== null; at = mustFind(db, "account", at, "parentId").parentId) {
    if (seen.has(at)) refuse("parent-cycle", "An account can’t be placed under itself or its own child.", "parentId");
    seen.add(at);
  }
}

export const createAccount = command({
  effect: "reversible",
  input: fields,
  run(context, account) {
    const accountId = create(context, "account", account);
    checkHierarchy(context.db, accountId);
    return { id: accountId };
  },
});

export const updateAccount = command({
  effect: "reversible",
  input: editOf(fields),
  run(context, { id, ...changes }) {
    edit(context, "account", id, changes);
    checkHierarchy(context.db, id);
    return { id };
  },
});
