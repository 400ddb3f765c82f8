import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { compareText } from "../../kit/format.ts";
import { canSee, isDocument, isInTrash, nameOf, requireFolder, roleOn, type Viewer } from "../model/access.ts";
import { byId, idInput, query } from "../operations.ts";
import type { Item } from "../records.ts";
import { allows } from "../shared/vocabulary.ts";
import { byName, pageOf, summaryOf } from "./summaries.ts";

const VIEWS = ["recent", "shared", "starred", "trash"] as const;

function itemsIn(viewer: Viewer, view: (typeof VIEWS)[number]): Item[] {
  const { db, actor } = viewer;
  const all = [...db.folders.all(), ...db.documents.all()];
  if (view === "trash") return all.filter(({ trashed, ownerId }) => trashed && ownerId === actor);
  const email = db.people.get(actor)?.email;
  const starred = new Set(db.stars.where("personId", actor).map(({ itemId }) => itemId));
  const belongs = {
    recent: isDocument,
    shared: ({ shares }: Item) => shares.some((share) => share.email === email),
    starred: ({ id }: Item) => starred.has(id),
  }[view];
  return all.filter((item) => belongs(item) && canSee(viewer, item));
}

function childrenOf(viewer: Viewer, id: string): Item[] {
  const { db } = viewer;
  requireFolder(viewer, id, "viewer");
  return [...db.folders.where("folderId", id), ...db.documents.where("folderId", id)].filter(({ trashed }) => !trashed);
}

export const listQueries = {
  workspace: query({
    input: z.object({}),
    run(viewer) {
      const { db, actor, now } = viewer;
      const me = db.people.get(actor) ?? refuse("no-access", "You don’t have a Foliary account.");
      const folders = db.folders
        .all()
        .filter((folder) => canSee(viewer, folder))
        .sort(byName)
        .map((folder) => {
          const { id, name, folderId, use } = folder;
          return { id, name, folderId, use, canAdd: allows(roleOn(viewer, folder), "editor") };
        });
      return { me, now, folders };
    },
  }),

  folder: query({
    input: byId,
    run(viewer, { id }) {
      const folder = requireFolder(viewer, id, "viewer");
      return { ...summaryOf(viewer, folder), use: folder.use, inTrash: isInTrash(viewer.db, folder) };
    },
  }),

  items: query({
    input: z.object({
      source: z.union([z.object({ view: z.enum(VIEWS) }), z.object({ folderId: idInput })]),
      sort: z.enum(["name", "owner", "updated"]),
      descending: z.boolean(),
      page: z.int().min(1),
    }),
    run(viewer, { source, sort, descending, page }) {
      const items = "view" in source ? itemsIn(viewer, source.view) : childrenOf(viewer, source.folderId);
      const updated = (item: Item) => (isDocument(item) ? item.updatedAt : 0);
      const compare = {
        name: byName,
        owner: (a: Item, b: Item) => compareText(nameOf(viewer.db, a.ownerId), nameOf(viewer.db, b.ownerId)),
        updated: (a: Item, b: Item) => updated(a) - updated(b),
      }[sort];
      items.sort(
        (a, b) =>
          Number(isDocument(a)) - Number(isDocument(b)) || compare(a, b) * (descending ? -1 : 1) || byName(a, b),
      );
      return pageOf(items, page, (item) => summaryOf(viewer, item));
    },
  }),
};
