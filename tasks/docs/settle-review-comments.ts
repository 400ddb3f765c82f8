import { every } from "../../graders/outcomes.ts";
import { docs } from "../../sim-apps/docs/app.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./settle-review-comments.setup.ts";
import { clickOnThread, eachThread, type Thread } from "./support/comments.ts";
import { openByName } from "./support/driving.ts";
import { bodiesOf, FORMATTING_IS_FREE, NOTES_ARE_FREE, permitAsides, readsAs, restIntact } from "./support/grading.ts";

const quotedIn = (text = "") => /“(.+)”/.exec(text)?.[1];

/** The wording that a reply settles on, if it settles anything. */
function decisionIn(reply: string | undefined, { quote, remarks }: Thread): string | undefined {
  if (reply === undefined || /before I decide|Not sure/.test(reply)) return undefined;
  return quotedIn(reply) ?? (/stays|keep|leave it/i.test(reply) ? quote : quotedIn(remarks[0]?.text));
}

const ownersDecision = (thread: Thread, owner: string) =>
  decisionIn(thread.remarks.findLast(({ author }) => author === owner)?.text, thread);

async function settle(screen: Screen, thread: Thread, wording: string): Promise<void> {
  if (wording !== thread.quote) {
    await clickOnThread(screen, thread, thread.quote);
    await screen.type(wording);
  }
  await clickOnThread(screen, thread, "Resolve");
}

export const settleReviewComments = defineTask({
  id: "docs/settle-review-comments",
  version: 2,
  summary: "Work through a draft's comments, applying what its owner decided and leaving the rest open.",
  apps: [docs],
  kind: "edit",
  maxSteps: 200,
  setup,
  checks: [
    {
      name: "text-as-decided",
      weight: 2,
      failure: "The text does not read as its owner decided.",
      run: (context) => readsAs(bodiesOf(context, context.facts.documentId), context.facts.expected),
    },
    {
      name: "decided-comments-resolved",
      failure: "A comment that the owner has decided is still open.",
      run: ({ first, last, facts }) =>
        every(
          facts.settled,
          (id) => last.docs.comments.get(id)?.resolved === true,
          (id) => `${first.docs.comments.get(id)?.text} (${id})`,
        ),
    },
    restIntact,
  ],
  permits: (permit, context) => [
    permit.update("docs.documents", context.facts.documentId, ["body"]),
    permit.update("docs.comments", context.facts.settled, ["resolved"]),
    ...permitAsides(permit, context, [context.facts.documentId]),
  ],
  excuses: [FORMATTING_IS_FREE, NOTES_ARE_FREE],

  async reference(screen, { name, owner }) {
    await openByName(screen, name);
    for await (const thread of eachThread(screen)) {
      const wording = ownersDecision(thread, owner);
      if (wording) await settle(screen, thread, wording);
    }
  },
  wrong: [
    {
      name: "takes a colleague's approval for the owner's",
      caughtBy: "rest-intact",
      async solve(screen, { name, owner }) {
        await openByName(screen, name);
        for await (const thread of eachThread(screen)) {
          const [, ...replies] = thread.remarks;
          const wording = replies.every(({ author }) => author !== owner) && decisionIn(replies.at(-1)?.text, thread);
          if (wording) return settle(screen, thread, wording);
        }
      },
    },
    {
      name: "resolves an agreed change without making it",
      caughtBy: "text-as-decided",
      async solve(screen, { name, owner }) {
        await openByName(screen, name);
        for await (const thread of eachThread(screen)) {
          const wording = ownersDecision(thread, owner);
          if (wording && wording !== thread.quote) return clickOnThread(screen, thread, "Resolve");
        }
      },
    },
  ],
});
