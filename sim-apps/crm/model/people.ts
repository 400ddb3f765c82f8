import { refuse } from "../../../core/app.ts";
import type { User } from "../records.ts";
import type { CrmDb, Reading } from "./context.ts";

export function actingUser({ db, actor }: Reading): User {
  return db.users.get(actor) ?? refuse("not-a-user", "You don’t have access to Keelson.");
}

/** The users that an owner filter names. `me` is the actor, and `team` is the actor with everyone below. */
export function ownersNamed({ db, actor }: Reading, names: readonly string[]): Set<string> {
  const team = new Set(names.includes("team") ? [actor] : []);
  for (const id of team) for (const report of db.users.where("managerId", id)) team.add(report.id);
  return new Set([...team, ...names.map((name) => (name === "me" ? actor : name))]);
}

/** The active managers above a user, nearest first. */
export function managersAbove(db: CrmDb, user: User): User[] {
  const chain = new Set([user]);
  for (const { managerId } of chain) {
    const manager = managerId === null ? undefined : db.users.get(managerId);
    if (manager) chain.add(manager);
  }
  return [...chain].slice(1).filter((manager) => manager.active);
}

export function checkOwner(db: CrmDb, ownerId: string): void {
  const owner = db.users.get(ownerId) ?? refuse("not-found", "Choose someone from the list.", "ownerId");
  if (!owner.active)
    refuse("inactive-owner", `${owner.name} is no longer active and can’t be given records.`, "ownerId");
}
