import { join, resolve } from "node:path";
import { KIT_VERSION } from "../../core/package-root.ts";
import type { Project } from "../../project/load.ts";
import { adversaryBrief, runAdversary } from "../../runner/adversary.ts";
import { writeReport } from "../../runner/report/write-report.tsx";
import type { RunPlan } from "../../runner/run.ts";
import { RunFolder } from "../../runner/run-folder.ts";
import { tally } from "../../runner/summary.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { type AgentOptions, chooseModel } from "../agent-options.ts";
import { EXIT, print, printJson } from "../terminal.ts";
import { withHarness } from "../with-harness.ts";
import { printProblems, showProgress } from "./run.output.ts";

export interface AdversaryOptions
  extends AgentOptions,
    Pick<RunPlan, "concurrency">,
    Pick<RunPlan["settings"], "difficulty" | "look"> {
  adversary?: string;
  out?: string;
  json?: boolean;
}

export async function checkWithAdversary(
  project: Project,
  name: string,
  which: Pick<RunPlan, "tasks" | "seeds">,
  options: AdversaryOptions,
): Promise<void> {
  const { agent } = chooseModel(name, options, adversaryBrief);
  const { concurrency, difficulty, look, observe, out } = options;
  const shown = { screenshot: observe !== "dom", text: observe !== "screenshot" };
  const plan: RunPlan = {
    ...which,
    attempts: 1,
    retries: 1,
    agent,
    concurrency,
    settings: { difficulty, look, observe: shown },
  };
  if (out) await RunFolder.assertFree(out);
  await agent.prepare?.();
  await withHarness(project, async (harness, signal) => {
    const facts = { agent: `${name} as adversary`, kit: KIT_VERSION, browser: await harness.browserVersion() };
    const folder = await RunFolder.claim(out || RunFolder.freshPath("adversary"), facts);
    const { onResult, stop } = showProgress(plan.tasks.length * plan.seeds.length);
    const { rows, suspects } = await runAdversary(plan, { harness, folder, signal, onResult }).finally(stop);
    await writeReport(folder, suspects, { ...facts, planned: suspects.length }, project.catalog);

    const { episodes, passed, errors } = tally(rows);
    const toReview = suspects.map(({ trajectory }) => join(folder.dir, trajectory ?? ""));
    if (errors > 0) process.exitCode = EXIT.failed;
    if (options.json) return printJson({ episodes, passed, errors, toReview, out: resolve(folder.dir) });
    printProblems(rows);
    print(
      `The adversary passed ${passed} of ${countOf(episodes - errors, "graded episode")}, and ${suspects.length} not as the reference does.`,
    );
    if (suspects.length > 0)
      print(`${toReview.map((dir) => `  ${dir}`).join("\n")}\nReview them: workgym studio ${folder.dir}`);
  });
}
