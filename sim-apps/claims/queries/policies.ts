import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { isoDay } from "../../../core/time.ts";
import { compareIds, compareText } from "../../kit/format.ts";
import { query } from "../model/context.ts";
import { statusOn } from "../model/coverage.ts";
import type { Party, Policy } from "../records.ts";
import { POLICY_STATUSES } from "../shared/vocabulary.ts";
import {
  claimRows,
  machinesOf,
  matching,
  pageNumber,
  pageOf,
  partyName,
  policiesOf,
  policyRow,
  searchText,
} from "./rows.ts";

function serialsEverOn({ serials, endorsements }: Policy): string[] {
  return [...serials, ...endorsements.flatMap(({ change, value }) => (change === "Add equipment" ? value : []))];
}

export const policies = query({
  input: z.object({ search: searchText, status: z.enum(POLICY_STATUSES).optional(), page: pageNumber }),
  run(context, { search, status, page }) {
    const { db, now } = context;
    const today = isoDay(now);
    const holder = (policy: Policy) => partyName(db, policy.customerId);
    const isFound = matching(search, (policy: Policy) => [policy.number, holder(policy), ...serialsEverOn(policy)]);
    const found = db.policies
      .all()
      .filter((policy) => (!status || statusOn(policy, today) === status) && isFound(policy))
      .sort((a, b) => compareText(holder(a), holder(b)) || compareText(b.starts, a.starts) || compareIds(a, b));
    return pageOf(found, page, (policy) => policyRow(context, policy));
  },
});

export const policy = query({
  input: z.object({ number: z.string() }),
  run(context, { number }) {
    const { db } = context;
    const [found] = db.policies.where("number", number.toUpperCase());
    if (!found) refuse("not-found", "There is no policy with that number.");
    return {
      ...found,
      ...policyRow(context, found),
      machines: machinesOf(db, found.customerId).filter(({ serial }) => serialsEverOn(found).includes(serial)),
      claims: claimRows(db, db.claims.where("policyId", found.id)),
    };
  },
});

export const policyholders = query({
  input: z.object({ search: searchText, page: pageNumber }),
  run({ db }, { search, page }) {
    const serialsOf = (id: string) => db.machines.where("customerId", id).map(({ serial }) => serial);
    const found = db.parties
      .where("kind", "Policyholder")
      .filter(matching(search, ({ id, name, contact, email }: Party) => [name, contact, email, ...serialsOf(id)]))
      .sort((a, b) => compareText(a.name, b.name) || compareIds(a, b));
    return pageOf(found, page, ({ id, name, address, contact }) => ({
      ...{ id, name, address, contact },
      openClaims: db.claims.where("customerId", id).filter(({ status }) => status === "Open").length,
    }));
  },
});

export const policyholder = query({
  input: z.object({ id: z.string() }),
  run(context, { id }) {
    const { db } = context;
    const party = db.parties.get(id);
    if (party?.kind !== "Policyholder") refuse("not-found", "There is no such policyholder.");
    const claims = claimRows(db, db.claims.where("customerId", id));
    return { ...party, machines: machinesOf(db, id), policies: policiesOf(context, id), claims };
  },
});
