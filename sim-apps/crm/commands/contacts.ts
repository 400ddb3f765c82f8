import { z } from "zod";
import { command } from "../model/context.ts";
import { editOf, id, line, oneOf, optional, owned, person, phone } from "../model/inputs.ts";
import { mustFind } from "../model/references.ts";
import { create, edit } from "../model/writes.ts";
import { CONTACT_STATUSES } from "../vocabulary.ts";

const fields = z.object({
  ...person,
  mobile: optional(phone),
  department: optional(line),
  accountId: optional(id),
  status: oneOf(CONTACT_STATUSES),
  ...owned,
});

export const createContact = command({
  effect: "reversible",
  input: fields,
  run(context, contact) {
    if (contact.accountId) mustFind(context.db, "account", contact.accountId, "accountId");
    return { id: create(context, "contact", contact) };
  },
});

export const updateContact = command({
  effect: "reversible",
  input: editOf(fields),
  run(context, { id, ...changes }) {
    if (changes.accountId) mustFind(context.db, "account", changes.accountId, "accountId");
    edit(context, "contact", id, changes);
    return { id };
  },
});
