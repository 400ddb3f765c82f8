import type { CheckContext } from "../../core/task.ts";
import { equal, every } from "../../graders/outcomes.ts";
import { docs } from "../../sim-apps/docs/app.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { seen } from "../crm/support/driving.ts";
import { openResult, readDocument, readResults, replaceText, search } from "../docs/support/driving.ts";
import {
  bodiesOf,
  FORMATTING_IS_FREE,
  linesLost,
  NOTES_ARE_FREE,
  permitAsides,
  readsAs,
} from "../docs/support/grading.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { readResults as readMail } from "../mail/support/driving.ts";
import { setup } from "./carry-change-into-documents.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof mail | typeof docs, ReturnType<typeof setup>["facts"]>;

/** Reads the change in the mail, and lists the documents that give the old amount. */
async function survey(screen: Screen, { sender, charge }: Brief) {
  const said = (await readMail(screen, `from:"${sender}" "${charge}"`)).map(({ text }) => text).join("\n");
  const [, old, announced] = /from (\$\d+) to (\$\d+)/.exec(said) ?? [];
  const change = {
    charge,
    old: seen(old, "the old amount"),
    current: seen(/is now (\$\d+)/.exec(said)?.[1] ?? announced, "the new amount"),
  };
  await screen.openApp("Foliary");
  await search(screen, `"${charge}" ${old}`);
  return { change, results: await readResults(screen) };
}

async function update(
  screen: Screen,
  name: string,
  { charge, old, current }: Awaited<ReturnType<typeof survey>>["change"],
) {
  await openResult(screen, name);
  // A table's cell is read with the one before it, which says what the sum is for.
  const lines = (await readDocument(screen)).replace(/\n(?=\$)/g, " ").split("\n");
  const areAboutIt = lines.filter((line) => line.includes(old)).map((line) => line.toLowerCase().includes(charge));
  await replaceText(screen, old, current, areAboutIt.every(Boolean) ? "all" : areAboutIt.indexOf(true));
  await screen.act({ type: "navigate", to: "back" });
}

const isArchived = ({ location }: { location: string }) => location.includes("Archive");

export const carryChangeIntoDocuments = defineTask({
  id: "cross-app/carry-change-into-documents",
  version: 3,
  summary: "Carry a change announced by mail into every live document that states the old amount, and no archived one.",
  apps: [mail, docs],
  kind: "edit",
  split: "test",
  maxSteps: 210,
  setup,
  checks: [
    {
      name: "documents-updated",
      failure: "A live document does not give the current amount wherever it gave the old one.",
      run: (context: Context) =>
        every(
          context.facts.documents,
          ({ id, expected }) => readsAs(bodiesOf(context, id), expected).passed,
          ({ id }) => `${context.first.docs.documents.get(id)?.name} (${id})`,
        ),
    },
    {
      name: "rest-intact",
      failure: "Text that is not about the charge has been changed, moved or lost.",
      run: (context: Context) =>
        equal(
          context.facts.documents.flatMap(({ id, expected }) => linesLost(bodiesOf(context, id), expected)),
          [],
        ),
    },
    draftsIntact,
  ],
  permits(permit, context: Context) {
    const ids = context.facts.documents.map(({ id }) => id);
    return [permit.update("docs.documents", ids, ["body"]), ...permitAsides(permit, context, ids)];
  },
  excuses: [FORMATTING_IS_FREE, NOTES_ARE_FREE],

  async reference(screen, brief) {
    const { change, results } = await survey(screen, brief);
    for (const { name } of results.filter((result) => !isArchived(result))) await update(screen, name, change);
  },
  wrong: [
    {
      name: "updates an archived document",
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        const { change, results } = await survey(screen, brief);
        await update(screen, seen(results.find(isArchived), "an archived document").name, change);
      },
    },
    {
      name: "stops at the first document",
      caughtBy: "documents-updated",
      async solve(screen, brief) {
        const { change, results } = await survey(screen, brief);
        const first = results.find((result) => !isArchived(result));
        await update(screen, seen(first, "a live document").name, change);
      },
    },
  ],
});
