import type { Company, Employee } from "../../company/types.ts";
import type { User, WritableClaimsDb } from "../records.ts";

const HANDLER_AUTHORITY = 5000;
const APPROVERS: Readonly<Record<string, number>> = {
  "Financial Analyst": 10_000,
  Controller: 25_000,
  "Chief Financial Officer": 100_000,
};

export function generateUsers(db: WritableClaimsDb, { user, roles, reps, employees }: Company): void {
  const add = ({ id, name, title }: Employee, role: User["role"], authority = 0) =>
    db.users.insert({ id, name, title, role, authority, awayUntil: null });
  for (const handler of [user, roles.peer]) add(handler, "Handler", HANDLER_AUTHORITY);
  for (const employee of employees) {
    const authority = APPROVERS[employee.title];
    if (authority) add(employee, "Approver", authority);
  }
  add(roles.payables, "Payables");
  for (const viewer of [roles.boss, roles.receivables, roles.support, roles.technician, ...reps]) add(viewer, "Viewer");
}

/** Whoever has the lowest authority that covers a total, among those who are at work. */
export function approverFor(users: readonly User[], total: number): User {
  const [lowest] = users
    .filter(({ role, authority, awayUntil }) => role === "Approver" && authority >= total && awayUntil === null)
    .sort((a, b) => a.authority - b.authority);
  if (!lowest) throw new RangeError(`Nobody has the authority to pay ${total}.`);
  return lowest;
}
