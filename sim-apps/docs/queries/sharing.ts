import { z } from "zod";
import { compareIds, compareText, foldText } from "../../kit/format.ts";
import { foldersAbove, personAt, requireItem, roleOn } from "../model/access.ts";
import { byId, query } from "../operations.ts";
import type { Item } from "../records.ts";
import { LIMITS } from "../shared/vocabulary.ts";
import { summaryOf } from "./summaries.ts";

const MAX_SUGGESTIONS = 6;

export const sharingQueries = {
  /** Who has access to an item, given on the item itself and through the folders above it. */
  sharing: query({
    input: byId,
    run(viewer, { id }) {
      const { db } = viewer;
      const item = requireItem(viewer, id, "viewer");
      const peopleOn = ({ shares }: Item) =>
        shares
          .map(({ email, role }) => ({ ...personAt(db, email), role }))
          .sort((a, b) => compareText(a.name, b.name) || compareText(a.email, b.email));
      const ownerOf = ({ ownerId }: Item) => personAt(db, db.people.get(ownerId)?.email ?? "");
      const inherited = foldersAbove(db, item)
        .map((folder) => ({
          id: folder.id,
          name: roleOn(viewer, folder) ? folder.name : "a folder that you can’t see",
          link: folder.link,
          people: [
            ...(folder.ownerId === item.ownerId ? [] : [{ ...ownerOf(folder), role: "editor" as const }]),
            ...peopleOn(folder),
          ],
        }))
        .filter(({ link, people }) => link !== "restricted" || people.length > 0);
      return { item: summaryOf(viewer, item), owner: ownerOf(item), people: peopleOn(item), inherited };
    },
  }),

  /** Colleagues and known guests whose name, address or job holds every word. */
  people: query({
    input: z.object({ text: z.string().max(LIMITS.address) }),
    run({ db }, { text }) {
      const words = foldText(text).split(/\s+/).filter(Boolean);
      if (words.length === 0) return [];
      return db.people
        .all()
        .filter(({ name, email, title, status }) => {
          const known = foldText(`${name} ${email} ${title}`);
          return status !== "left" && words.every((word) => known.includes(word));
        })
        .sort((a, b) => compareText(b.status, a.status) || compareText(a.name, b.name) || compareIds(a, b))
        .slice(0, MAX_SUGGESTIONS);
    },
  }),
};
