/** Forks the reference runs of eight families at every step, finishes the fork, and times it. docs/benchmark.md has the method. */

import { agentNamed } from "../agents/built-in.ts";
import { formatTable, print } from "../cli/terminal.ts";
import { Harness } from "../harness/harness.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import { play } from "../runner/play.ts";
import { catalog } from "../tasks/catalog.ts";
import { quantile, timed } from "./timing.ts";

// Short ones, since the time grows with the square of a reference's length.
const FAMILIES = [
  "mail/file-correspondence",
  "mail/forward-latest-document",
  "mail/find-order-number",
  "crm/advance-deals",
  "crm/merge-duplicate-contacts",
  "crm/convert-lead",
  "cross-app/update-deal-from-mail",
  "cross-app/introduce-account-owner",
];
const STEPS_SHOWN = [0, 5, 10];

const harness = await Harness.launch(catalog);
const timesByStep: number[][] = [];
let [forks, matching] = [0, 0];

for (const task of FAMILIES) {
  const reference = await harness.reset({ task, seed: 1 });
  await play(reference, agentNamed("reference"), 1);
  await reference.browser.close();
  const actions = reference.browser.steps.map(({ action }) => action);

  const parent = await harness.reset({ task, seed: 1 });
  for (const [step, action] of actions.entries()) {
    let twin!: TaskEpisode;
    const ms = await timed(async () => {
      twin = await parent.fork();
    });
    timesByStep[step] = [...(timesByStep[step] ?? []), ms];
    for (const rest of actions.slice(step)) await twin.browser.step(rest);
    forks++;
    if (twin.stateHash === reference.stateHash && twin.grade().reward === 1) matching++;
    await twin.browser.close();
    await parent.browser.step(action);
  }
  await parent.browser.close();
}
await harness.close();

const rows = STEPS_SHOWN.flatMap((step) => {
  const times = timesByStep[step];
  return times ? [[String(step), String(times.length), quantile(times, 0.5).toFixed(0)]] : [];
});
print(formatTable([["at step", "forks", "median ms"], ...rows], [0, 1, 2]));
print(
  `\n${matching} of ${forks} forks, finished by the rest of the actions, passed and ended in the reference's state.`,
);
if (matching < forks) process.exitCode = 1;
