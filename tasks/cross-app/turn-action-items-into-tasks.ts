import type { CheckContext } from "../../core/task.ts";
import { every } from "../../graders/outcomes.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import type { Activity } from "../../sim-apps/crm/records.ts";
import { docs } from "../../sim-apps/docs/app.ts";
import { foldText } from "../../sim-apps/kit/format.ts";
import { dayIn, fillFields, seen } from "../crm/support/driving.ts";
import { eachThread } from "../docs/support/comments.ts";
import { openByName } from "../docs/support/driving.ts";
import { NOTES_ARE_FREE, permitAsides } from "../docs/support/grading.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./turn-action-items-into-tasks.setup.ts";

type Facts = ReturnType<typeof setup>["facts"];
type Context = CheckContext<typeof crm | typeof docs, Facts>;

const wordsIn = (text: string): string[] => foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const JOINING_WORDS = ["the", "a", "for", "to", "at", "with", "due"];

/** The action's words in their order, and beside them only what else the item says, such as the customer's name. */
function isSubjectFor(subject: string, { action, words }: Facts["tasks"][number]): boolean {
  const telling = (text: string) => wordsIn(text).filter((word) => !JOINING_WORDS.includes(word));
  const known = wordsIn(words);
  return (
    ` ${telling(subject).join(" ")} `.includes(` ${telling(action).join(" ")} `) &&
    telling(subject).every((word) => known.includes(word))
  );
}

function isAbout(activity: Activity, task: Facts["tasks"][number]): boolean {
  return activity.kind === "Task" && activity.relatedId === task.accountId;
}

interface Item {
  action: string;
  account: string;
  assignee: string;
  due: string;
  isDone: boolean;
}

async function readItems(screen: Screen, day: string): Promise<Item[]> {
  await openByName(screen, `Team meeting, ${day}`);
  return screen.collect({ role: "checkbox", within: { name: "Page" } }, ({ name, states }) => {
    const [, action = "", account = "", assignee = ""] = /^(.+?) \((.+)\): (.+), by /.exec(name) ?? [];
    return { action, account, assignee, due: seen(dayIn(name), "an item's date"), isDone: Boolean(states.checked) };
  });
}

async function applyRulings(screen: Screen, items: readonly Item[]): Promise<void> {
  for await (const { quote, remarks } of eachThread(screen)) {
    const item = seen(
      items.find(({ action }) => action === quote),
      `the item "${quote}"`,
    );
    const ruling = remarks.at(-1)?.text ?? "";
    item.due = dayIn(ruling) ?? item.due;
    const [, goesTo, hasIt] = /goes to (.+)\.|, (.+) has it/.exec(ruling) ?? [];
    item.assignee = goesTo ?? hasIt ?? item.assignee;
  }
}

async function createTasks(screen: Screen, items: readonly Item[]): Promise<void> {
  await screen.openApp("Keelson");
  for (const { action, account, assignee, due } of items) {
    await screen.click({ role: "button", name: "Create" });
    await screen.click({ role: "menuitem", name: "Task" });
    await screen.fill({ role: "combobox", name: "Related to" }, account);
    await screen.click({ role: "option", text: /\bAccount$/, where: ({ name }) => name.startsWith(account) });
    await fillFields(screen, { Subject: action, "Due date": due });
    await screen.select({ role: "combobox", name: "Assigned to" }, assignee);
    await screen.click({ role: "button", name: "Save task" });
  }
}

async function createFirst(screen: Screen, day: string, isDone: boolean): Promise<void> {
  const first = (await readItems(screen, day)).find((item) => item.isDone === isDone);
  await createTasks(screen, [seen(first, "an action item")]);
}

export const turnActionItemsIntoTasks = defineTask({
  id: "cross-app/turn-action-items-into-tasks",
  version: 2,
  summary: "Turn the open action items of meeting notes into CRM tasks, with the changes agreed in the comments.",
  apps: [docs, crm],
  kind: "create",
  maxSteps: 180,
  setup,
  checks: [
    {
      name: "tasks-created",
      failure: "An open action item has no open task with its subject, its assignee and its due date.",
      run: ({ first, last, facts }: Context) =>
        every(
          facts.tasks,
          (task) =>
            last.crm.activities.where("relatedId", task.accountId).some((activity) => {
              const { id, subject, ownerId, date, done } = activity;
              const isAsAgreed = ownerId === task.ownerId && date === task.date && !done;
              return (
                !first.crm.activities.get(id) && isAbout(activity, task) && isAsAgreed && isSubjectFor(subject, task)
              );
            }),
          ({ action, ownerId, date }) => `${action}: ${first.crm.users.get(ownerId)?.name}, ${date}`,
        ),
    },
  ],
  permits: (permit, context: Context) => [
    ...context.facts.tasks.map((task) =>
      permit.create("crm.activities", { where: (activity) => isAbout(activity, task) }),
    ),
    ...permitAsides(permit, context, [context.facts.documentId]),
  ],
  excuses: [
    NOTES_ARE_FREE,
    {
      parts: ["crm.activities.body", "crm.activities.priority"],
      because: "The request leaves a task's notes and priority open.",
    },
  ],

  async reference(screen, { day }) {
    const items = (await readItems(screen, day)).filter(({ isDone }) => !isDone);
    await applyRulings(screen, items);
    await createTasks(screen, items);
  },
  wrong: [
    {
      name: "creates only the first task, as the notes have it",
      caughtBy: "tasks-created",
      solve: (screen, { day }) => createFirst(screen, day, false),
    },
    {
      name: "creates a task for an item that is ticked off",
      caughtBy: "only-permitted-changes",
      solve: (screen, { day }) => createFirst(screen, day, true),
    },
  ],
});
