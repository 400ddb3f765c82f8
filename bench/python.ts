/** A step from Python, through `workgym serve`, beside the same step in process. docs/benchmark.md has the method. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { createInterface } from "node:readline";
import { agentNamed } from "../agents/built-in.ts";
import { formatTable, print } from "../cli/terminal.ts";
import { Harness } from "../harness/harness.ts";
import { play } from "../runner/play.ts";
import { catalog } from "../tasks/catalog.ts";
import { quantile, timed } from "./timing.ts";

const FAMILIES = ["mail/file-correspondence", "crm/advance-deals", "cross-app/update-deal-from-mail"];
/** The first round warms both up, and is not counted. */
const ROUNDS = Number(process.argv[2] ?? 5);
const SIGHTS = [
  { name: "screenshot and DOM", observe: {} },
  { name: "DOM only", observe: { screenshot: false } },
].map((sight) => ({ ...sight, here: [] as number[], there: [] as number[] }));

const packages = execFileSync(process.execPath, ["scripts/python-env.js", "python/tests/requirements.txt"]);
const python = spawn(`${String(packages).trim()}/bin/python`, ["bench/python.py"], {
  stdio: ["pipe", "pipe", "inherit"],
  env: { ...process.env, PYTHONPATH: "python/src", WORKGYM_URL: "", WORKGYM_COMMAND: "" },
});
const answers = createInterface(python.stdout)[Symbol.asyncIterator]();

async function ask(request: object): Promise<{ ms: number; reward: number }> {
  python.stdin.write(`${JSON.stringify(request)}\n`);
  const { value, done } = await answers.next();
  if (done) throw new Error("Python ended early. Its message is above.");
  return JSON.parse(value);
}

const harness = await Harness.launch(catalog);

async function referenceActions(task: string): Promise<unknown[]> {
  const episode = await harness.reset({ task, seed: 1 });
  await play(episode, agentNamed("reference"), 1);
  await episode.browser.close();
  return episode.browser.steps.map(({ action }) => action);
}

for (const task of FAMILIES) {
  const actions = await referenceActions(task);
  const finish = actions.pop();
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { observe, here, there } of SIGHTS) {
      const reset = { task, seed: 1, observe };
      const episode = await harness.reset(reset);
      await ask({ reset });
      for (const [index, action] of actions.entries()) {
        const turns = [
          async () => [here, await timed(() => episode.step(action))] as const,
          async () => [there, (await ask({ action })).ms] as const,
        ];
        // Each goes first half of the time, since a browser does a little after it has answered.
        for (const take of (index + round) % 2 ? turns : turns.reverse()) {
          const [times, ms] = await take();
          if (round > 0) times.push(ms);
        }
      }
      await episode.step(finish);
      if (episode.grade().reward !== 1 || (await ask({ action: finish })).reward !== 1)
        throw new Error(`The reference's actions did not pass ${task}, so the steps were not the same.`);
      await episode.browser.close();
    }
  }
}
python.stdin.end();
await Promise.all([harness.close(), once(python, "exit")]);

const columns = (times: number[]) => [0.5, 0.95].map((share) => quantile(times, share).toFixed(1));
const rows = SIGHTS.map(({ name, here, there }) => [
  name,
  ...columns(here),
  ...columns(there),
  `${(quantile(there, 0.5) / quantile(here, 0.5)).toFixed(2)}×`,
]);
print(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
print(`${SIGHTS[0]?.here.length} steps each; medians and p95 in milliseconds. The target is at most 1.2×.\n`);
print(formatTable([["", "in process", "p95", "from Python", "p95", "ratio"], ...rows], [1, 2, 3, 4, 5]));
