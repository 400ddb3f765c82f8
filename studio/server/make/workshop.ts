import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { actionSchema } from "../../../core/contracts/action.ts";
import type { Notes } from "../../../core/contracts/notes.ts";
import { quote, UsageError } from "../../../core/errors.ts";
import { sameJson } from "../../../core/json.ts";
import { Turns } from "../../../core/turns.ts";
import { draftExpectations } from "../../../graders/demonstrated/draft.ts";
import { gradeOutcome, PERMITTED_CHANGES_CHECK } from "../../../graders/grade.ts";
import { showValue } from "../../../graders/mutants/mutant.ts";
import type { Harness } from "../../../harness/harness.ts";
import { writeWhole } from "../../../recorder/files.ts";
import { Recordings } from "../../../recorder/recordings.ts";
import { EvidenceReader, readTrajectory, type Trajectory } from "../../../recorder/trajectory.ts";
import { portablePath } from "../../../recorder/trajectory-writer.ts";
import { checkTasks } from "../../../runner/check/check-tasks.ts";
import { type Fault, failedIn, sumCounts } from "../../../runner/check/findings.ts";
import { describeAction } from "../../../runner/report/describe-action.ts";
import { RecordWords } from "../../../runner/report/record-words.ts";
import { HttpError } from "../../../sim-apps/kit/host/http-errors.ts";
import { defineRecordedTask, type RecordedTask } from "../../../tasks/kit/define-recorded-task.ts";
import { isSamePerson } from "../api.ts";
import { JsonFile } from "../json-file.ts";
import type { TaskDraft } from "../record/draft.ts";
import type { StudioCatalog } from "./catalog.ts";
import { appNamed, type beginningSchema, blankTaskOf, idOf, type MadeTask, madeTaskSchema } from "./made-task.ts";
import { configFileOf, taskFileOf } from "./task-file.ts";

const MAX_FAULTS = 12;

const familyOf = ({ apps }: MadeTask, task: RecordedTask) => defineRecordedTask({ ...task, apps: apps.map(appNamed) });

function named<T extends readonly MadeTask[]>(all: T, name: string): MadeTask {
  const made = all.find((one) => one.name === name);
  if (!made) throw new HttpError(404, `No task named ${quote(name)} has been made here.`);
  return made;
}

/** The task that the author's wording and solutions stand for. Each wrong solution still lacks its true check. */
function recordedOf(made: MadeTask, version: number): RecordedTask {
  const { seed, instruction, expectations, answer } = made;
  const solutions = (role: string) =>
    made.solutions
      .filter((one) => one.role === role)
      .map(({ name, steps }) => ({ name, actions: steps.map(({ action }) => action) }));
  return {
    ...{ id: idOf(made), version, seed, instruction: instruction.trim(), expectations },
    ...(answer.trim() && { answer: answer.trim() }),
    reference: solutions("reference")[0]?.actions ?? [],
    alternatives: solutions("alternative"),
    wrong: solutions("wrong").map((one) => ({ ...one, caughtBy: PERMITTED_CHANGES_CHECK })),
  };
}

const withoutCatches = (task: RecordedTask) => ({
  ...task,
  wrong: task.wrong.map(({ name, actions }) => [name, actions]),
});

/** Whether the author has changed nothing since the last check. */
export function isAsChecked(made: MadeTask): boolean {
  const { checked } = made;
  return !!checked && sameJson(withoutCatches(checked.task), withoutCatches(recordedOf(made, checked.task.version)));
}

function wordsOf({ message, differences = [] }: Fault): string {
  const [first] = differences;
  return first ? `${message} (${first.part}: ${showValue(first.found)}, not ${showValue(first.expected)})` : message;
}

/** Makes tasks from demonstrations. It keeps them as data, and runs no file in the data folder. */
export class Workshop {
  readonly dir: string;
  /** Hidden, since a solution is recorded before its instruction is written, and so is no training data. */
  readonly recordings: Recordings;
  readonly #file: JsonFile<MadeTask[]>;
  readonly #catalog: StudioCatalog;
  readonly #harness: Harness;
  readonly #checks = new Turns();

  private constructor(dir: string, file: JsonFile<MadeTask[]>, catalog: StudioCatalog, harness: Harness) {
    this.dir = dir;
    this.recordings = new Recordings(join(dir, ".solutions"));
    this.#file = file;
    this.#catalog = catalog;
    this.#harness = harness;
    for (const made of file.value) this.#offer(made);
  }

  static async open(dataDir: string, catalog: StudioCatalog, harness: Harness): Promise<Workshop> {
    const dir = join(dataDir, "tasks");
    return new Workshop(
      dir,
      await JsonFile.open(join(dir, "made.json"), z.array(madeTaskSchema), []),
      catalog,
      harness,
    );
  }

  get all(): readonly MadeTask[] {
    return this.#file.value;
  }

  get(name: string): MadeTask {
    return named(this.all, name);
  }

  async begin(beginning: z.infer<typeof beginningSchema>, author: string): Promise<void> {
    const nothing = { instruction: "", answer: "", expectations: [], drafted: [], names: {}, solutions: [] };
    const made: MadeTask = { ...beginning, ...nothing, author, apps: [...new Set(beginning.apps)] };
    await this.#file.change((all) => {
      if (all.some(({ name }) => name === made.name) || this.#catalog.tasks.some(({ id }) => id === idOf(made)))
        throw new UsageError(`There is a task named ${quote(made.name)} already. Give another name.`);
      this.#offer(made);
      all.push(made);
    });
  }

  async edit(name: string, change: (made: MadeTask) => unknown): Promise<void> {
    await this.#file.change((all) => change(named(all, name)));
    if (!this.get(name).checked) this.#offer(this.get(name));
  }

  /** It takes the place of one with the same name. A reference also drafts the expectations. Gives the task's name. */
  async addSolution(solution: NonNullable<TaskDraft["solution"]>, trajectory: Trajectory): Promise<string> {
    const name = trajectory.manifest.settings.task.replace(/^own\//, "");
    const evidence = await new EvidenceReader().read(trajectory);
    // A script may take no action that fails.
    const steps = trajectory.steps.flatMap(({ index, action: sent, hits, observation }) => {
      const action = actionSchema.safeParse(sent).data;
      const { verb, details } = describeAction(sent, trajectory.steps[index - 1]?.observation?.elements, hits);
      return action && !observation?.error ? [{ action, words: `${verb} ${details}` }] : [];
    });
    const dir = portablePath(join(this.dir, ".solutions"), trajectory.dir);
    await this.edit(name, (made) => {
      made.solutions = [...made.solutions.filter((one) => one.name !== solution.name), { ...solution, dir, steps }];
      if (solution.role !== "reference") return;
      const apps = made.apps.map(appNamed);
      const drafted = draftExpectations(evidence, apps);
      const names = new RecordWords(apps, evidence).namesIn(drafted);
      const answer = evidence.ending.answer ?? "";
      Object.assign(made, { drafted, expectations: drafted, answer, names });
    });
    return name;
  }

  /** Runs `workgym check` on the task, and writes its file. */
  check(name: string): Promise<void> {
    return this.#checks.take(async () => {
      const made = this.get(name);
      if (!made.instruction.trim()) throw new UsageError("Write the instruction first.");
      for (const role of ["reference", "wrong"])
        if (!made.solutions.some((one) => one.role === role)) throw new UsageError(`Record a ${role} solution first.`);
      const isSame = isAsChecked(made);
      const task = recordedOf(made, (made.checked?.task.version ?? 0) + (isSame ? 0 : 1));
      for (const wrong of task.wrong) {
        const dir = join(this.dir, ".solutions", made.solutions.find((one) => one.name === wrong.name)?.dir ?? "");
        const evidence = await new EvidenceReader().read(await readTrajectory(dir));
        wrong.caughtBy = failedIn(gradeOutcome(familyOf(made, task), evidence))[0] ?? wrong.caughtBy;
      }
      const family = familyOf(made, task);
      this.#catalog.put(family, false);
      try {
        const plan = { tasks: [family], seeds: [made.seed], difficulty: 2, concurrency: 1 } as const;
        const [report] = await checkTasks(plan, { harness: this.#harness, catalog: this.#catalog });
        const faults = [...new Set(report?.faults.map(wordsOf))].slice(0, MAX_FAULTS);
        const mutants = sumCounts(Object.values(report?.mutants ?? {})).made;
        const solvedBy = isSame ? made.checked?.solvedBy : undefined;
        const checked = { task, faults, mutants, cases: report?.cases ?? 0, solvedBy };
        await this.edit(name, (current) => Object.assign(current, { checked }));
        await this.#write({ ...made, checked });
      } finally {
        this.#offer(this.get(name));
      }
    });
  }

  /** A task stops being a draft once someone other than its author has a golden of it, from the start. */
  async noteRecording({ manifest }: Trajectory, { golden, takenOver }: Notes): Promise<void> {
    const made = this.all.find((one) => idOf(one) === manifest.settings.task);
    const solvedBy = manifest.author.name;
    if (!made?.checked || made.checked.solvedBy || made.checked.task.version !== manifest.versions.task) return;
    if (!golden || takenOver || isSamePerson(made.author, solvedBy)) return;
    const checked = { ...made.checked, solvedBy };
    await this.edit(made.name, (current) => Object.assign(current, { checked }));
    if (isAsChecked(made)) await this.#write({ ...made, checked });
  }

  #offer(made: MadeTask): void {
    const { checked } = made;
    this.#catalog.put(checked ? familyOf(made, checked.task) : blankTaskOf(made), checked?.faults.length === 0);
  }

  async #write(made: Parameters<typeof taskFileOf>[0]): Promise<void> {
    await mkdir(this.dir, { recursive: true });
    await writeWhole(join(this.dir, `${made.name}.ts`), taskFileOf(made));
    const sound = this.all.filter(({ checked }) => checked?.faults.length === 0).map(({ name }) => name);
    await writeWhole(join(this.dir, "workgym.config.ts"), configFileOf(sound));
  }
}
