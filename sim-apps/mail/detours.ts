import type { Detour } from "../../core/checking.ts";
import type { collections } from "./records.ts";

const only = (id: string) => ({ selection: { ids: [id] } });

export const detours: readonly Detour<typeof collections>[] = [
  {
    name: "reads a conversation and marks another unread",
    take({ db, pick, run }) {
      run("markThreads", { ...only(pick(db.threads.all()).id), unread: false });
      run("markThreads", { ...only(pick(db.threads.where("unread", false)).id), unread: true });
    },
  },
  {
    name: "begins a message and leaves it as a draft",
    take: ({ run }) => run("saveDraft", { subject: "Notes", body: "To look up." }),
  },
  {
    name: "begins a reply and throws it away",
    take({ db, pick, run }) {
      const { id, from } = pick(db.messages.all());
      run("discardDrafts", only(run<string>("saveDraft", { to: [from], body: "Thanks,", inReplyToId: id })));
    },
  },
  {
    name: "discards a draft and brings it back",
    take: ({ db, pick, run }) => run("restoreDrafts", { drafts: run("discardDrafts", only(pick(db.drafts.all()).id)) }),
  },
  {
    name: "moves a conversation to Trash and undoes it",
    take({ db, pick, run }) {
      run("revertThreads", { undo: run("moveThreads", { ...only(pick(db.threads.all()).id), to: "trash" }) });
    },
  },
  {
    name: "makes a label and withdraws it",
    take: ({ run }) => run("withdrawLabel", { id: run<{ id: string }>("createLabel", { name: "Made in error" }).id }),
  },
];
