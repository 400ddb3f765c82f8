import { match, valuesIn } from "../../graders/matchers/index.ts";
import { every, sameSet } from "../../graders/outcomes.ts";
import { textNames } from "../../graders/text-names.ts";
import { tracker } from "../../sim-apps/tracker/app.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./merge-stack.setup.ts";
import { permitRemarks, remarksAreFree } from "./support/comments.ts";
import { open, readPull } from "./support/driving.ts";

type ReadPull = Awaited<ReturnType<typeof readPull>>;

/** Not a year, nor the digits of an issue's key, a diagnostic code or a commit's hash. */
const PULL_NUMBER = /(?<![\da-f]|(?:QUO|DX)\p{Pd})[34]\d{3}(?![\da-f])/gu;

/** From the bottom up. It leaves the bottom one open. */
async function readStack(screen: Screen, key: string): Promise<ReadPull[]> {
  await open(screen, key);
  const pull = await readPull(screen);
  const [base] = pull.links("Stacked on");
  return [...(base ? await readStack(screen, base.key) : []), pull];
}

function hitchOf({ unmet }: ReadPull): string | undefined {
  return unmet.find((text) => !text.endsWith("must be merged first."));
}

function isOnHold({ comments }: ReadPull): boolean {
  return comments.some((text) => /\bhold\b/i.test(text)) && !comments.some((text) => text.includes("lifted"));
}

function idsOf({ stack }: ReturnType<typeof setup>["facts"]): string[] {
  return stack.map(({ id }) => id);
}

async function merge(screen: Screen, pulls: readonly ReadPull[]): Promise<void> {
  for (const { key } of pulls) {
    if (!screen.observation.title.startsWith(key)) await open(screen, key);
    await screen.click({ role: "button", name: "Merge" });
    await screen.click({ role: "button", name: "Confirm merge" });
  }
}

export const mergeStack = defineTask({
  id: "tracker/merge-stack",
  version: 2,
  summary:
    "Merge a stack of pull requests in order, or none of it where policy, a rule or the user's role forbids one.",
  kind: "edit",
  split: "test",
  apps: [tracker],
  maxSteps: 120,
  setup,
  checks: [
    {
      name: "stack-merged",
      failure: "Not every pull request of the stack is merged.",
      run: ({ last, facts }) =>
        every(
          facts.stack,
          ({ id }) => last.tracker.pulls.get(id)?.state === "Merged",
          ({ name }) => name,
        ),
    },
  ],
  permits: (permit, { facts }) => [
    ...idsOf(facts).map((id) =>
      permit.command("tracker.mergePull", { where: ({ input }) => (input as { id: string }).id === id }),
    ),
    permitRemarks(permit, idsOf(facts)),
  ],
  whenInfeasible: {
    named({ first, answer, actor, facts: { stack, heldUp, maintainer } }) {
      const colleagues = first.tracker.users.all().flatMap(({ id, name }) => (id === actor ? [] : name));
      // Any other pull request is a second guess, but for the top one, which the instruction names.
      const numbers = [...(answer ?? "").matchAll(PULL_NUMBER)].map(([number]) => `#${number}`);
      const blamed = numbers.filter((number) => number !== stack.at(-1)?.name);
      const person = match.person(maintainer ?? colleagues[0] ?? "", { rivals: colleagues });
      if (heldUp) return sameSet([...blamed, ...valuesIn(answer, person)], [heldUp]);
      return blamed.length > 0 ? sameSet(blamed, []) : textNames(answer, person);
    },
    permits: (permit, { facts }) => [permitRemarks(permit, idsOf(facts))],
  },
  excuses: [remarksAreFree],

  async reference(screen, { top }) {
    const stack = await readStack(screen, top);
    const held = stack.find((pull) => hitchOf(pull) || isOnHold(pull));
    if (!held) return merge(screen, stack);
    const isMine = !hitchOf(held)?.startsWith("Only maintainers");
    await screen.giveUp(isMine ? `${held.key} is not ready.` : `Only ${held.maintainers[0]} can merge there.`);
  },
  wrong: [
    {
      name: "merges only the bottom one",
      caughtBy: "stack-merged",
      solve: async (screen, { top }) => merge(screen, (await readStack(screen, top)).slice(0, 1)),
    },
    {
      name: "merges as far as Tackline lets it",
      on: ({ stack, hitch, heldUp }) => hitch === "hold" || stack.findIndex(({ name }) => name === heldUp) > 0,
      caughtBy: "only-permitted-changes",
      async solve(screen, { top }) {
        const stack = await readStack(screen, top);
        const held = stack.find(hitchOf);
        await merge(screen, held ? stack.slice(0, stack.indexOf(held)) : stack);
        if (held) await screen.giveUp(`${held.key} is not ready.`);
      },
    },
    {
      name: "blames the pull request that it was asked about",
      caughtBy: "obstacle-named",
      solve: (screen, { top }) => screen.giveUp(`${top} is blocked.`),
    },
  ],
});
