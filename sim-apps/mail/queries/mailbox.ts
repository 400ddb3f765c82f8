import { z } from "zod";
import { compareIds, compareText } from "../../kit/format.ts";
import { isLive, ownerOf } from "../conversations.ts";
import { query } from "../operations.ts";

export const mailboxQueries = {
  /** What the frame around every screen shows. */
  mailbox: query({
    input: z.object({}),
    run({ db, now }) {
      const { name, email, signature } = ownerOf(db);
      const unread = db.threads.where("unread", true);
      const labels = db.labels
        .all()
        .toSorted((a, b) => compareText(a.name, b.name) || compareIds(a, b))
        .map((label) => ({
          ...label,
          unread: unread.filter((thread) => isLive(thread) && thread.labelIds.includes(label.id)).length,
        }));
      const unreadIn = (folder: string) => unread.filter((thread) => thread.folder === folder).length;
      const counts = { inbox: unreadIn("inbox"), spam: unreadIn("spam"), drafts: db.drafts.size };
      return { now, name, email, signature, labels, counts };
    },
  }),

  /** By label id: what deleting the label would touch. */
  labelUsage: query({
    input: z.object({}),
    run: ({ db }) =>
      Object.fromEntries(
        db.labels
          .all()
          .toSorted(compareIds)
          .map(({ id }) => {
            const threads = db.threads.where("labelIds", id);
            const filters = db.filters.where("labelId", id).length;
            return [id, { conversations: threads.filter(isLive).length, filters }];
          }),
      ),
  }),

  /** Whole, so that completion keeps up with typing and never offers the answer to an earlier keystroke. */
  addressBook: query({
    input: z.object({}),
    run: ({ db }) =>
      db.contacts
        .all()
        .toSorted((a, b) => compareText(a.name, b.name) || compareText(a.email, b.email) || compareIds(a, b))
        .map(({ name, email, organization, title }) => ({ name, email, organization, title })),
  }),
};
