import { sameJson } from "../../core/json.ts";
import type { Task } from "../../core/task.ts";
import { type Fate, huntMutants } from "../../graders/mutants/hunt.ts";
import { type Move, type Run, replay, type Start } from "../../graders/mutants/run.ts";
import { type Blame, blameCheck, blameWork, type Fault, type Findings, failedIn, noteVerdict } from "./findings.ts";

const OR_EXCUSE = "If it deserves its pass, add an excuse.";

/** The field to mend for a survivor, and how. */
function diagnose(task: Task, { mutant, verdict, differences, spoilsWork }: Fate, fates: readonly Fate[]): Fault {
  const passes = `A run passes that ${mutant.name}.`;
  const [added] = mutant.edited;
  if (mutant.kind === "damage" && added?.effect === "incidental") {
    const [app, command = ""] = added.command.split(".") as [string, string?];
    const mend = "No incidental command is punished. Make it reversible, list the field as ungraded, or add a check.";
    return { app, path: ["api", "commands", command, "effect"], message: `${passes} ${mend}`, differences };
  }
  const doesMore = !mutant.from || mutant.run.moves.includes(mutant.from) || mutant.kind === "everything";
  if (added && doesMore && !spoilsWork) {
    return { path: ["permits"], message: `${passes} Narrow the permits. ${OR_EXCUSE}`, differences };
  }
  // The check that notices when this command is left out is the one that should have looked closer.
  const spoiled = mutant.from ?? mutant.run.moves.find(({ command }) => command === added?.command);
  const dropped = fates.find((one) => one.mutant.kind === "drop" && one.mutant.from === spoiled);
  const noticing = dropped ? failedIn(dropped.verdict) : [];
  const blame = noticing.length === 1 ? blameCheck(task, noticing[0]) : blameWork(task, verdict);
  return { ...blame, message: `${passes} Make a check look at what differs. ${OR_EXCUSE}`, differences };
}

/** The `ungraded` of a collection that this move writes. */
function blameUngraded(start: Start, runs: readonly Run[], { command }: Move): Blame {
  const entries = runs.flatMap((run) => replay(start, run).audit).filter((entry) => entry.command === command);
  const written = entries.flatMap(({ changes }) => changes.map(({ collection }) => collection));
  const [app = "", name = ""] = (written[0] ?? command).split(".");
  return { app, path: ["collections", name, "ungraded"] };
}

/** Every mutant of the passing runs must fail, end as one of them does, or be excused. */
export function tryMutants(findings: Findings, start: Start, runs: readonly Run[]): void {
  const { task } = start;
  const fates = [...huntMutants(start, runs)];
  for (const fate of fates) {
    const { mutant, outcome, verdict, excuses } = fate;
    findings.mutants[mutant.kind].made++;
    findings.mutants[mutant.kind][outcome]++;
    for (const reason of excuses) findings.excused[reason] = (findings.excused[reason] ?? 0) + 1;
    noteVerdict(findings, task, mutant.name, verdict);
    if (outcome === "survived") {
      // Spoiling the work afterwards shows the same hole as doing it wrongly, which comes first and tells more.
      const earliest = fates.find(({ differences }) => sameJson(differences, fate.differences)) ?? fate;
      findings.faults.push(diagnose(task, earliest, fates));
    }
    // The permits never see an ungraded field, so the same work could be done to any other record for free.
    if (outcome === "equal" && mutant.kind === "drop" && mutant.from && verdict.status === "failed") {
      const message = `A run that ${mutant.name} fails "${failedIn(verdict)[0]}", yet differs in no graded field. Take what that check reads out of ungraded.`;
      findings.faults.push({ ...blameUngraded(start, runs, mutant.from), message });
    }
  }
}
