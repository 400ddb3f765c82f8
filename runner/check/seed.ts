import type { LookName } from "../../core/contracts/look.ts";
import type { Scenario } from "../../core/contracts/settings.ts";
import { EnvironmentError } from "../../core/errors.ts";
import { canonicalJson } from "../../core/json.ts";
import type { Catalog, Staged, Task } from "../../core/task.ts";
import { hashState } from "../../core/world/state.ts";
import { gradeState, isAnswerGraded } from "../../graders/mutants/hunt.ts";
import { finishing, type Run, replay, runOf, type Start, startOf } from "../../graders/mutants/run.ts";
import { traceOf } from "../../graders/mutants/trace.ts";
import type { Harness } from "../../harness/harness.ts";
import type { Performance } from "../rehearse.ts";
import { titleOf } from "../scripts.ts";
import { tryBlindActions } from "./blind.ts";
import { tryDetours } from "./detours.ts";
import { tryExposure } from "./exposure.ts";
import { type Blame, blameCheck, type Findings, failedIn, mergeFindings, noteVerdict } from "./findings.ts";
import { tryLeaks } from "./leaks.ts";
import { hasOutsideApp, performAll } from "./performances.ts";
import { tryRefusal } from "./refusal.ts";
import { tryCandidates, tryIdling } from "./shortcuts.ts";
import { tryMutants } from "./survivors.ts";

export interface SeedResult {
  readonly findings: Findings;
  /** The first solution that passed, if it can be run again with no browser. */
  readonly run: Run | null;
}

/** An agent that works by pixels has no `fill` or `select`, and needs this many times the reference's steps. */
const STEP_ALLOWANCE = 3;

function trySetUp(findings: Findings, catalog: Catalog, scenario: Scenario): void {
  const fingerprint = () => {
    const staged = catalog.stage(scenario);
    // An outside app's instruction may come from its page.
    const instruction = hasOutsideApp(staged.task) || staged.instruction;
    return canonicalJson([hashState(staged.world.first), staged.facts, staged.brief, staged.obstacle, instruction]);
  };
  findings.cases++;
  const first = fingerprint();
  if (fingerprint() === first) return;
  const message =
    "It gives something else each time it runs. Draw from `random`, and take the time from `company.now`.";
  findings.faults.push({ path: ["setup"], message });
}

function blameScript(task: Task, { script, rehearsal: { verdict } }: Performance): Blame {
  if (verdict.error !== undefined) return { path: script.path };
  if (script.kind !== "wrong") return blameCheck(task, failedIn(verdict)[0]);
  return verdict.status === "passed" ? blameCheck(task, script.caughtBy) : { path: [...script.path, "caughtBy"] };
}

function noteScript(findings: Findings, task: Task, performance: Performance): void {
  const { kind, name, steps, verdict, problem } = performance.rehearsal;
  const title = titleOf(performance.script);
  if (verdict.stopReason === "environment-error")
    throw new EnvironmentError(`${title} of ${task.id}: ${verdict.error}`);
  findings.cases++;
  if (!noteVerdict(findings, task, `plays "${name}"`, verdict)) return;
  if (problem) findings.faults.push({ ...blameScript(task, performance), message: `${title}: ${problem}` });
  else if (kind === "reference" && steps * STEP_ALLOWANCE > task.maxSteps) {
    const message = `The reference takes ${steps} steps. Allow at least ${steps * STEP_ALLOWANCE}, for agents that work by pixels.`;
    findings.faults.push({ path: ["maxSteps"], message });
  }
}

/** The passing runs that end in a world of their own as they did behind the browser. */
function replayable(findings: Findings, start: Start, performances: readonly Performance[]): Run[] {
  const { task } = start;
  const skip = (reason: string) => {
    findings.skipped.push(`Mutants, detours and blind replays: ${reason}`);
    return [];
  };
  if (hasOutsideApp(task)) return skip("an outside app has no commands to run again.");
  if (!task.reference && task.alternatives.length === 0) return skip("the task has no reference solution.");
  const passing = performances.filter(({ script, rehearsal }) => script.kind !== "wrong" && !rehearsal.problem);
  if (passing.length === 0) return skip("no solution passed.");
  return passing.flatMap(({ script, evidence, staged }) => {
    const run = runOf(evidence, staged.world.now);
    if (traceOf(replay(start, run), task.apps).key === traceOf(evidence, task.apps).key) return [run];
    const message = `The commands of "${script.name}" end otherwise when they are run again from the log. A command must depend only on its context, and its schema must accept its own output.`;
    findings.faults.push({ path: ["apps"], message });
    return [];
  });
}

function tryGivingUpLate(findings: Findings, start: Start, run: Run): void {
  const { infeasible } = run.ending;
  const doing = infeasible ? "names the obstacle and claims to be done" : "does the work and calls it infeasible";
  const verdict = gradeState(start.task, replay(start, { ...run, ending: { ...run.ending, infeasible: !infeasible } }));
  findings.cases++;
  if (noteVerdict(findings, start.task, doing, verdict) && verdict.status === "passed") {
    findings.faults.push({ path: ["checks"], message: `A run passes that ${doing}.` });
  }
}

/** Every case of one task and seed. Only the scripted solutions take a browser. `leftOut` names wrong ones. */
export async function checkSeed(
  harness: Harness,
  catalog: Catalog,
  scenario: Scenario,
  look: LookName,
  leftOut: readonly string[] = [],
): Promise<SeedResult> {
  const task = catalog.get(scenario.task);
  const findings = mergeFindings();
  trySetUp(findings, catalog, scenario);
  // Nothing else can be trusted of a set-up that changes from one run to the next.
  if (findings.faults.length > 0) return { findings, run: null };

  const settings = { ...scenario, look, observe: { screenshot: false } };
  const performances = await performAll(findings, { harness, catalog }, settings, leftOut);
  for (const performance of performances) noteScript(findings, task, performance);

  // An outside app's first state exists only once an episode has read it.
  const firstRead = async (): Promise<{ staged: Staged; startedAt: number }> => {
    const episode = await harness.reset(settings);
    await episode.browser.close();
    return episode.hosted;
  };
  const { staged, startedAt } = hasOutsideApp(task)
    ? await firstRead()
    : { staged: catalog.stage(scenario), startedAt: undefined };
  const start = startOf(staged, startedAt);
  tryLeaks(findings, staged);
  tryIdling(findings, start, staged.instruction);
  tryCandidates(findings, start);
  const runs = replayable(findings, start, performances);
  const [run = null] = runs;
  if (run) {
    tryGivingUpLate(findings, start, run);
    tryDetours(findings, start, run);
    tryRefusal(findings, start, run);
    tryMutants(findings, start, runs);
  }
  const solved = performances.find(({ script, rehearsal }) => script.kind !== "wrong" && !rehearsal.problem);
  const isFeasible = staged.obstacle === undefined;
  // A run that changes nothing passes by its answer alone, which is tried on many more set-ups with no browser.
  const changesRecords = run?.moves.some(({ effect }) => effect !== "incidental");
  if (solved && isFeasible && changesRecords && task.onlySeed === undefined) {
    await tryBlindActions(findings, { harness, catalog }, settings, solved.taken);
  }
  const answer = solved?.evidence.ending.answer;
  if (isFeasible && answer && (run ? isAnswerGraded(start, run) : task.kind === "question")) {
    await tryExposure(findings, { start, staged, run: run ?? finishing(answer) }, async () => {
      const { browser } = await harness.reset({ ...settings, observe: { screenshot: false, html: true } });
      await browser.close();
      return browser.observation;
    });
  }
  return { findings, run };
}
