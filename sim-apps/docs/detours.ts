import type { Detour } from "../../core/checking.ts";
import { isInTrash } from "./model/access.ts";
import { versionsOf } from "./model/writes.ts";
import type { collections, DocsDb } from "./records.ts";
import { type Body, spliceBetween } from "./shared/body.ts";

/** The documents of the agent, who alone has a home folder. */
function ownDocuments(db: DocsDb) {
  const [home] = db.folders.where("use", "home");
  return db.documents.where("ownerId", home?.ownerId ?? "").filter((document) => !isInTrash(db, document));
}

export const detours: readonly Detour<typeof collections>[] = [
  {
    name: "stars a document",
    take: ({ db, pick, run }) => run("star", { id: pick(ownDocuments(db)).id, starred: true }),
  },
  {
    name: "types into a document and undoes it",
    take({ db, pick, run }) {
      const { id, body } = pick(ownDocuments(db));
      const typed: Body = [{ type: "paragraph", content: [{ type: "text", text: "oops" }] }, ...body];
      run("edit", { id, ...spliceBetween(body, typed) });
      run("edit", { id, ...spliceBetween(typed, body) });
    },
  },
  {
    name: "restores a document's first version and then its latest",
    take({ db, pick, run }) {
      const { id } = pick(ownDocuments(db));
      for (const number of [1, versionsOf(db, id).length]) run("restoreVersion", { id, number });
    },
  },
  {
    name: "moves a document to the trash and back",
    take({ db, pick, run }) {
      const { id } = pick(ownDocuments(db));
      run("trash", { id });
      run("untrash", { id });
    },
  },
  {
    name: "comments and deletes the comment",
    take({ db, pick, run }) {
      run("withdraw", { id: run<string>("comment", { documentId: pick(ownDocuments(db)).id, text: "To check." }) });
    },
  },
  {
    name: "shares a document with the wrong colleague and removes them",
    take({ db, pick, run }) {
      const { id, shares, ownerId } = pick(ownDocuments(db));
      const others = db.people.where("status", "staff").filter((person) => person.id !== ownerId);
      const { email } = pick(others.filter((person) => !shares.some((share) => share.email === person.email)));
      run("share", { id, email, role: "viewer" });
      run("unshare", { id, email });
    },
  },
];
