import { refuse } from "../../../core/app.ts";
import type { DocsDb, Document, Folder, Item, Person, Share } from "../records.ts";
import { allows, type Link, ROLES, type Role } from "../shared/vocabulary.ts";

export interface Viewer {
  readonly db: DocsDb;
  readonly actor: string;
}

const LINK_ROLES: Readonly<Record<Link, Role | null>> = {
  restricted: null,
  "company-viewer": "viewer",
  "company-commenter": "commenter",
  "company-editor": "editor",
  public: "viewer",
};

/** What a refusal is logged under, and what it says, for each role that can be needed. */
const REFUSALS: Readonly<Record<Exclude<Role, "viewer">, readonly [rule: string, needs: string]>> = {
  commenter: ["commenters-only", "Only commenters and editors can do that"],
  editor: ["editors-only", "Only editors can do that"],
  owner: ["owner-only", "Only the owner can do that"],
};

export function isDocument(item: Item): item is Document {
  return "body" in item;
}

/** The folders that hold an item, from the nearest up. */
export function foldersAbove(db: DocsDb, { folderId }: Item): Folder[] {
  const folder = folderId === null ? undefined : db.folders.get(folderId);
  return folder ? [folder, ...foldersAbove(db, folder)] : [];
}

export function isInTrash(db: DocsDb, item: Item): boolean {
  return item.trashed || foldersAbove(db, item).some(({ trashed }) => trashed);
}

/** A folder's subfolders and documents at any depth. */
export function everythingIn(db: DocsDb, { id }: Item): Item[] {
  const children = [...db.folders.where("folderId", id), ...db.documents.where("folderId", id)];
  return children.flatMap((child) => [child, ...everythingIn(db, child)]);
}

export function nameOf(db: DocsDb, personId: string): string {
  return db.people.get(personId)?.name ?? "Someone";
}

/** An address that nobody is known by is a guest's. */
export function personAt(db: DocsDb, email: string): Omit<Person, "id"> {
  return db.people.where("email", email)[0] ?? { name: email, email, title: "", status: "guest" };
}

export function sortedShares(shares: readonly Share[]): Share[] {
  return shares.toSorted((a, b) => (a.email < b.email ? -1 : 1));
}

/** The best role that the item or any folder above it gives. Owning a folder makes one an editor of what it holds. */
export function roleOn({ db, actor }: Viewer, item: Item): Role | null {
  const person = db.people.get(actor);
  if (!person || person.status === "left") return null;
  if (item.ownerId === actor) return "owner";
  const given = [item, ...foldersAbove(db, item)].flatMap(({ ownerId, shares, link }) => [
    ownerId === actor ? "editor" : null,
    shares.find(({ email }) => email === person.email)?.role,
    person.status === "staff" || link === "public" ? LINK_ROLES[link] : null,
  ]);
  return ROLES.findLast((role) => given.includes(role)) ?? null;
}

export function canSee(viewer: Viewer, item: Item): boolean {
  return roleOn(viewer, item) !== null && !isInTrash(viewer.db, item);
}

function checked<T extends Item>(viewer: Viewer, item: T | undefined, needed: Role): T {
  if (!item) refuse("not-found", "That document or folder doesn’t exist. It may have been deleted.");
  const role = roleOn(viewer, item);
  const ask = `Ask its owner, ${nameOf(viewer.db, item.ownerId)}.`;
  if (role === null) refuse("no-access", `You don’t have access to this. ${ask}`);
  if (needed !== "viewer" && !allows(role, needed)) {
    const [rule, needs] = REFUSALS[needed];
    refuse(rule, `${needs} to “${item.name}”, and your role is ${role}. ${ask}`);
  }
  // What is in the trash can be read, and its owner can restore or delete it.
  if ((needed === "editor" || needed === "commenter") && isInTrash(viewer.db, item)) {
    refuse("in-trash", `“${item.name}” is in the trash. Restore it first.`);
  }
  return item;
}

export function requireDocument(viewer: Viewer, id: string, needed: Role): Document {
  return checked(viewer, viewer.db.documents.get(id), needed);
}

export function requireFolder(viewer: Viewer, id: string, needed: Role): Folder {
  return checked(viewer, viewer.db.folders.get(id), needed);
}

export function requireItem(viewer: Viewer, id: string, needed: Role): Item {
  return checked(viewer, viewer.db.documents.get(id) ?? viewer.db.folders.get(id), needed);
}
