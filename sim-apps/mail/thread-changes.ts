import { sameJson } from "../../core/json.ts";
import { isLive } from "./conversations.ts";
import type { Filter, Thread, WritableMailDb } from "./records.ts";
import type { Folder } from "./vocabulary.ts";

export type ThreadChange = Partial<Omit<Thread, "id">>;

/** The earlier values of just the fields that changed, so that an undo leaves later changes to the others alone. */
export type ThreadUndo = ThreadChange & { id: string };

export function changeThreads(
  db: WritableMailDb,
  ids: readonly string[],
  changeOf: (thread: Thread) => ThreadChange,
): ThreadUndo[] {
  return ids.flatMap((id) => {
    const thread = db.threads.require(id);
    const change = changeOf(thread);
    const fields = (Object.keys(change) as (keyof ThreadChange)[]).filter((key) => !sameJson(change[key], thread[key]));
    if (fields.length === 0) return [];
    db.threads.update(id, change);
    return { id, ...Object.fromEntries(fields.map((key) => [key, thread[key]])) };
  });
}

export function movedTo(thread: Thread, folder: Folder): ThreadChange {
  if (isLive({ folder })) return { folder, restoreTo: null };
  const origin = thread.folder === "inbox" || thread.folder === "archive" ? thread.folder : thread.restoreTo;
  return { folder, restoreTo: origin };
}

export function withLabel(thread: Thread, labelId: string, applied: boolean): ThreadChange {
  const others = thread.labelIds.filter((id) => id !== labelId);
  return { labelIds: applied ? [...others, labelId].sort() : others };
}

/** What a filter's actions do to a conversation. Trash outranks skipping the inbox, in whatever order filters run. */
export function filtered(thread: Thread, filter: Omit<Filter, "id">): ThreadChange {
  return {
    ...(filter.labelId !== null && withLabel(thread, filter.labelId, true)),
    ...(filter.star && { starred: true }),
    ...(filter.markRead && { unread: false }),
    ...(filter.skipInbox && thread.folder === "inbox" && movedTo(thread, "archive")),
    ...(filter.trash && movedTo(thread, "trash")),
  };
}

export function hasAction({ labelId, skipInbox, star, markRead, trash }: Omit<Filter, "id">): boolean {
  return labelId !== null || skipInbox || star || markRead || trash;
}
