import type { Detour } from "../../core/checking.ts";
import type { collections } from "./records.ts";

// Each is open to anyone, since a task may take the agent out of any team.
export const detours: readonly Detour<typeof collections>[] = [
  {
    name: "files an issue in error, changes its priority and deletes it",
    take({ db, pick, run }) {
      const { id } = run<{ id: string }>("createIssue", { teamId: pick(db.teams.all()).id, title: "Filed in error" });
      run("updateIssues", { ids: [id], priority: "High" });
      run("deleteIssue", { id });
    },
  },
  {
    name: "links the wrong customer to an issue and takes it off again",
    take({ db, pick, run }) {
      const issue = pick(db.issues.all());
      const customer = pick(db.customers.all().filter(({ id }) => !issue.customerIds.includes(id)));
      for (const linked of [true, false]) run("linkCustomer", { issueId: issue.id, customerId: customer.id, linked });
    },
  },
  {
    name: "comments on the wrong issue and deletes the comment",
    take({ db, pick, run }) {
      const id = run<string>("addComment", { subjectId: pick(db.issues.all()).id, body: "Is there any news?" });
      run("deleteComment", { id });
    },
  },
];
