import { MINUTE } from "../../../core/time.ts";
import type { DocsDb, Document, Item, Version, WritableDocsDb } from "../records.ts";
import type { Body } from "../shared/body.ts";
import { isDocument } from "./access.ts";

export interface Author {
  readonly db: WritableDocsDb;
  readonly actor: string;
  readonly now: number;
}

/** One person's edits make one version until they pause for this long. */
const SITTING_MS = 10 * MINUTE;

export function updateItem(db: WritableDocsDb, item: Item, fields: Partial<Omit<Document, "id" | "body">>): void {
  if (isDocument(item)) db.documents.update(item.id, fields);
  else db.folders.update(item.id, fields);
}

/** The oldest first. */
export function versionsOf(db: DocsDb, documentId: string): Version[] {
  return db.versions.where("documentId", documentId).toSorted((a, b) => a.number - b.number);
}

export function writeBody(
  { db, actor, now }: Author,
  id: string,
  body: Body,
  restoredFrom: number | null = null,
): void {
  db.documents.update(id, { body, updatedAt: now, updatedById: actor });
  const latest = versionsOf(db, id).at(-1);
  // The first version and a restored one stay as they are, so that there is always a way back to them.
  const isOpen = latest && latest.number > 1 && latest.restoredFrom === null && restoredFrom === null;
  if (isOpen && latest.authorId === actor && now - latest.at < SITTING_MS) {
    db.versions.update(latest.id, { body, at: now });
  } else {
    const number = (latest?.number ?? 0) + 1;
    db.versions.insert({ documentId: id, number, authorId: actor, at: now, body, restoredFrom });
  }
}

export function insertDocument(author: Author, fields: Pick<Document, "name" | "folderId" | "label" | "body">): string {
  const { db, actor, now } = author;
  const own = { ownerId: actor, updatedById: actor, updatedAt: now };
  const { id } = db.documents.insert({ ...fields, ...own, shares: [], link: "restricted", trashed: false });
  writeBody(author, id, fields.body);
  return id;
}

export function removeComment(db: WritableDocsDb, id: string): void {
  for (const reply of db.replies.where("commentId", id)) db.replies.remove(reply.id);
  db.comments.remove(id);
}

export function removeItem(db: WritableDocsDb, item: Item): void {
  for (const star of db.stars.where("itemId", item.id)) db.stars.remove(star.id);
  for (const version of db.versions.where("documentId", item.id)) db.versions.remove(version.id);
  for (const comment of db.comments.where("documentId", item.id)) removeComment(db, comment.id);
  (isDocument(item) ? db.documents : db.folders).remove(item.id);
}
