import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { foldText } from "../../kit/format.ts";
import {
  everythingIn,
  foldersAbove,
  isDocument,
  requireDocument,
  requireFolder,
  requireItem,
  type Viewer,
} from "../model/access.ts";
import { insertDocument, removeItem, updateItem } from "../model/writes.ts";
import { byId, command, idInput } from "../operations.ts";
import type { DocsDb, Folder, Item } from "../records.ts";
import { LIMITS, type Role } from "../shared/vocabulary.ts";

const nameInput = z
  .string()
  .overwrite((name) => name.replace(/\s+/g, " ").trim())
  .min(1, "Give it a name.")
  .max(LIMITS.name, `A name can have at most ${LIMITS.name} characters.`);
const placed = z.object({ name: nameInput, folderId: idInput });

/** A top-level folder stays where it is, under its name. */
function requireMovable(viewer: Viewer, id: string, needed: Role): Item {
  const item = requireItem(viewer, id, needed);
  if (item.folderId === null) refuse("fixed-folder", `“${item.name}” can’t be renamed, moved or deleted.`);
  return item;
}

function requireTrashed(viewer: Viewer, id: string): Item {
  const item = requireItem(viewer, id, "owner");
  return item.trashed ? item : refuse("not-in-trash", `“${item.name}” is not in the trash.`);
}

function checkFolderName(db: DocsDb, parentId: string | null, name: string, ownId?: string): void {
  const isTaken = (other: Folder) => other.id !== ownId && !other.trashed && foldText(other.name) === foldText(name);
  if (db.folders.where("folderId", parentId).some(isTaken)) {
    refuse("name-taken", `There is already a folder named “${name}” there. Choose another name.`, "name");
  }
}

function checkDepth(depth: number): void {
  if (depth > LIMITS.folderDepth) refuse("too-deep", `Folders can be nested ${LIMITS.folderDepth} deep at most.`);
}

export const fileCommands = {
  createFolder: command({
    effect: "reversible",
    input: placed,
    run(context, { name, folderId }) {
      const { db, actor } = context;
      checkDepth(foldersAbove(db, requireFolder(context, folderId, "editor")).length + 2);
      checkFolderName(db, folderId, name);
      const fields = { name, folderId, ownerId: actor, use: null, trashed: false };
      return db.folders.insert({ ...fields, shares: [], link: "restricted" }).id;
    },
  }),

  createDocument: command({
    effect: "reversible",
    input: placed,
    run(context, { name, folderId }) {
      requireFolder(context, folderId, "editor");
      return insertDocument(context, { name, folderId, label: "Internal", body: [] });
    },
  }),

  /** A copy has the text and the label, and none of the sharing, comments or history. */
  copyDocument: command({
    effect: "reversible",
    input: placed.extend({ id: idInput }),
    run(context, { id, name, folderId }) {
      const { label, body } = requireDocument(context, id, "viewer");
      requireFolder(context, folderId, "editor");
      return insertDocument(context, { name, folderId, label, body });
    },
  }),

  rename: command({
    effect: "reversible",
    input: z.object({ id: idInput, name: nameInput }),
    run(context, { id, name }) {
      const item = requireMovable(context, id, "editor");
      if (!isDocument(item)) checkFolderName(context.db, item.folderId, name, id);
      updateItem(context.db, item, { name });
    },
  }),

  /** It takes an editor of the old folder too, so that whoever moves something can move it back. */
  move: command({
    effect: "reversible",
    input: z.object({ id: idInput, folderId: idInput }),
    run(context, { id, folderId }) {
      const { db } = context;
      const item = requireMovable(context, id, "editor");
      requireFolder(context, item.folderId ?? "", "editor");
      const folder = requireFolder(context, folderId, "editor");
      const path = [folder, ...foldersAbove(db, folder)];
      if (path.some((one) => one.id === id)) refuse("into-itself", "A folder can’t be moved into itself.");
      if (!isDocument(item)) {
        const folders = [item, ...everythingIn(db, item)].filter((one) => !isDocument(one));
        const deepest = Math.max(...folders.map((one) => foldersAbove(db, one).length));
        checkDepth(path.length + 1 + deepest - foldersAbove(db, item).length);
        checkFolderName(db, folderId, item.name, id);
      }
      updateItem(db, item, { folderId });
    },
  }),

  trash: command({
    effect: "reversible",
    input: byId,
    run: (context, { id }) => updateItem(context.db, requireMovable(context, id, "owner"), { trashed: true }),
  }),

  untrash: command({
    effect: "reversible",
    input: byId,
    run: (context, { id }) => updateItem(context.db, requireTrashed(context, id), { trashed: false }),
  }),

  purge: command({
    effect: "destructive",
    input: byId,
    run(context, { id }) {
      const item = requireTrashed(context, id);
      for (const one of [item, ...everythingIn(context.db, item)]) removeItem(context.db, one);
    },
  }),

  star: command({
    effect: "incidental",
    input: z.object({ id: idInput, starred: z.boolean() }),
    run(context, { id, starred }) {
      const { db, actor } = context;
      requireItem(context, id, "viewer");
      const star = db.stars.where("itemId", id).find(({ personId }) => personId === actor);
      if (starred && !star) db.stars.insert({ personId: actor, itemId: id });
      if (!starred && star) db.stars.remove(star.id);
    },
  }),
};
