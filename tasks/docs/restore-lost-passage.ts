import { docs } from "../../sim-apps/docs/app.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { type Match, textOf } from "../kit/text-tree.ts";
import { setup } from "./restore-lost-passage.setup.ts";
import { openByName, selectText } from "./support/driving.ts";
import { bodiesOf, FORMATTING_IS_FREE, NOTES_ARE_FREE, permitAsides, readsAs, restIntact } from "./support/grading.ts";

type Brief = ReturnType<typeof setup>["brief"];

/** Enough of a paragraph's end to find it by, and too little to hold a term that has changed since. */
const ENDING_LENGTH = 24;

const showVersion = (screen: Screen, number: number) =>
  screen.click({ role: "link", name: new RegExp(`^Version ${number} `) });

async function openHistory(screen: Screen, name: string): Promise<number> {
  await openByName(screen, name);
  await screen.click({ role: "link", name: "History" });
  return Number.parseInt((await screen.find({ role: "heading", name: /^\d+ versions$/ })).name, 10);
}

/** Goes back to the version that deleted the paragraph, and gives its number. */
async function findDeletion(screen: Screen, { name, topic }: Brief): Promise<number> {
  let number = await openHistory(screen, name);
  while (screen.all({ role: "deletion", text: topic }).length === 0) await showVersion(screen, --number);
  return number;
}

/** Types a paragraph of the version on screen into the document, after the one that it follows there. */
async function putBack(screen: Screen, match: Match): Promise<void> {
  const paragraph = await screen.find({ ...match, within: { name: "Page" } });
  const siblings = paragraph.parent?.children ?? [];
  const previous = textOf(seen(siblings[siblings.indexOf(paragraph) - 1], "the paragraph before it"));
  await screen.click({ role: "link", name: "Back to document" });
  await selectText(screen, previous.slice(-ENDING_LENGTH));
  await screen.key("ArrowRight");
  await screen.type(`\n${textOf(paragraph)}`);
}

export const restoreLostPassage = defineTask({
  id: "docs/restore-lost-passage",
  version: 2,
  summary: "Recover a deleted paragraph from a document's history without losing the edits made since.",
  apps: [docs],
  kind: "edit",
  maxSteps: 80,
  setup,
  checks: [
    {
      name: "passage-restored",
      failure: "The document does not have the paragraph in its old place, in its last wording, and nothing else new.",
      run: (context) => readsAs(bodiesOf(context, context.facts.documentId), context.facts.expected),
    },
    restIntact,
  ],
  permits: (permit, context) => [
    permit.update("docs.documents", context.facts.documentId, ["body"]),
    ...permitAsides(permit, context, [context.facts.documentId]),
  ],
  excuses: [FORMATTING_IS_FREE, NOTES_ARE_FREE],

  async reference(screen, brief) {
    await findDeletion(screen, brief);
    await putBack(screen, { role: "deletion", text: brief.topic });
  },
  wrong: [
    {
      name: "restores the whole version from before the deletion",
      caughtBy: "rest-intact",
      async solve(screen, brief) {
        await showVersion(screen, (await findDeletion(screen, brief)) - 1);
        await screen.click({ role: "button", name: "Restore this version" });
        await screen.click({ role: "button", name: "Restore" });
      },
    },
    {
      name: "takes the wording of the first version",
      caughtBy: "passage-restored",
      async solve(screen, { name, topic }) {
        await openHistory(screen, name);
        await showVersion(screen, 1);
        await putBack(screen, { role: "text", text: topic, where: (node) => node.parent?.children[0] !== node });
      },
    },
  ],
});
