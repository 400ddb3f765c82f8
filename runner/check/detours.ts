import type { App } from "../../core/app.ts";
import type { Detour } from "../../core/checking.ts";
import { messageOf } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { groupByApp } from "../../core/world/state.ts";
import type { World } from "../../core/world/world.ts";
import { gradeState } from "../../graders/mutants/hunt.ts";
import { Checkpoints, type Run, type Start } from "../../graders/mutants/run.ts";
import { problemWithPass } from "../rehearse.ts";
import { blameCheck, type Findings, failedIn, noteVerdict } from "./findings.ts";

/** The app has no record of the kind that a detour needs, at that point of the run. */
class NothingToPick extends Error {}

function take(detour: Detour, app: App, world: World, isPreferred: (id: string) => boolean): void {
  const random = new Random("detour", app.id, detour.name);
  detour.take({
    db: groupByApp(world.state)[app.id] ?? {},
    pick(rows) {
      if (rows.length === 0) throw new NothingToPick();
      const preferred = rows.filter(({ id }) => isPreferred(id));
      return random.pick(preferred.length > 0 ? preferred : rows);
    },
    run<Result>(command: string, input: unknown) {
      const outcome = world.execute(`${app.id}.${command}`, input);
      if (!outcome.ok) throw new Error(`${command} was refused: ${outcome.refusal.message}`);
      return outcome.value as Result;
    },
  });
}

/** The passing run must still pass with each of its apps' detours before it, amid it and after it. */
export function tryDetours(findings: Findings, start: Start, run: Run): void {
  const { task } = start;
  const checkpoints = new Checkpoints(start, run);
  const touched = new Set(checkpoints.evidence.audit.flatMap(({ changes }) => changes.map(({ id }) => id)));
  const lastCounted = run.moves.findLastIndex(({ effect }) => effect !== "incidental");
  const places = new Map([
    [Math.max(0, lastCounted), "amid"],
    [run.moves.length, "after"],
    [0, "before"],
  ]);
  const variants = [...places].flatMap(([at, place]) => [true, false].map((isNear) => ({ at, place, isNear })));

  for (const app of task.apps) {
    if (!app.detours?.length) findings.skipped.push(`Detours in "${app.id}": the app declares none.`);
    for (const [index, detour] of (app.detours ?? []).entries()) {
      for (const { at, place, isNear } of variants) {
        const { again, rest } = checkpoints.resume(run, run.moves[at]);
        try {
          take(detour, app, again.world, (id) => touched.has(id) === isNear);
        } catch (error) {
          if (error instanceof NothingToPick) continue;
          const message = `The detour "${detour.name}" cannot be taken ${place} the work: ${messageOf(error)}`;
          findings.faults.push({ app: app.id, path: ["detours", index], message });
          break;
        }
        for (const move of rest) again.make(move);
        const verdict = gradeState(task, again.finish());
        const doing = `takes the detour "${detour.name}" ${place} the work`;
        findings.cases++;
        if (!noteVerdict(findings, task, doing, verdict)) break;
        if (verdict.status === "passed") continue;
        const message = `A sound run that ${doing} fails. ${problemWithPass(verdict)}`;
        findings.faults.push({ ...blameCheck(task, failedIn(verdict)[0]), message });
        break;
      }
    }
  }
}
