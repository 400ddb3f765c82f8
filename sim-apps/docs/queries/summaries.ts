import { compareIds, compareText } from "../../kit/format.ts";
import { foldersAbove, isDocument, nameOf, roleOn, type Viewer } from "../model/access.ts";
import type { Item } from "../records.ts";
import { LIMITS } from "../shared/vocabulary.ts";

export const byName = (a: Item, b: Item) => compareText(a.name, b.name) || compareIds(a, b);

/** The folders above an item that the viewer may see, from the top down. */
function pathTo(viewer: Viewer, item: Item) {
  return foldersAbove(viewer.db, item)
    .filter((folder) => roleOn(viewer, folder))
    .map(({ id, name }) => ({ id, name }))
    .reverse();
}

/** What a list's row, a page's header and their menus need to know. */
export function summaryOf(viewer: Viewer, item: Item) {
  const { db, actor } = viewer;
  const { id, name, folderId, link, trashed } = item;
  return {
    ...{ id, name, folderId, link, trashed },
    role: roleOn(viewer, item),
    owner: nameOf(db, item.ownerId),
    people: item.shares.length,
    starred: db.stars.where("itemId", id).some(({ personId }) => personId === actor),
    path: pathTo(viewer, item),
    document: isDocument(item)
      ? {
          label: item.label,
          updatedAt: item.updatedAt,
          updatedBy: nameOf(db, item.updatedById),
          openComments: db.comments.where("documentId", id).filter(({ resolved }) => !resolved).length,
        }
      : null,
  };
}

/** One page of a list. A page past the end is the last. */
export function pageOf<T, Row>(items: readonly T[], wanted: number, rowOf: (item: T) => Row) {
  const page = Math.min(wanted, Math.max(1, Math.ceil(items.length / LIMITS.pageSize)));
  const rows = items.slice((page - 1) * LIMITS.pageSize, page * LIMITS.pageSize).map(rowOf);
  return { rows, page, total: items.length };
}
