import { type Label, labelSchema } from "../../core/contracts/label.ts";
import { describeIssues, didYouMean, quote, UsageError } from "../../core/errors.ts";
import { type LabelRow, readLabelRows } from "./label-rows.ts";
import { LABEL_LIMITS } from "./label-text.ts";
import type { RunEpisode } from "./run-episodes.ts";

const MAX_PROBLEMS = 10;

/** Spreadsheets write TRUE and FALSE in their own language. */
const SPELLINGS = new Map(
  Object.entries({
    pass: "pass passed success yes y 1 true wahr vrai verdadero verdadeiro vero waar",
    fail: "fail failed failure no n 0 false falsch faux falso onwaar",
    unsure: "unsure ?",
  }).flatMap(([label, words]) => words.split(" ").map((word) => [word, label] as const)),
);

/** A word or a whole number, without what a keyboard or a cell's format added to it. */
function bare(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^(\d+)(?:[.,]0{1,2})?(?:e\+00?)?$/, "$1")
    .replace(/\.$/, "");
}

/** An episode's id, from that or from any path to its trajectory. */
function episodeId(text: string): string {
  const steps = text.toLowerCase().split(/[/\\]+/);
  return steps
    .filter((step) => step !== "" && !/\.jsonl?$/.test(step))
    .slice(-3)
    .join("/");
}

function findEpisode({ episode = "", stamp }: LabelRow["cells"], byId: ReadonlyMap<string, RunEpisode>): RunEpisode {
  const id = episodeId(episode);
  const found = byId.get(id);
  if (!found) {
    const ids = [...byId.keys()];
    const mend = didYouMean(id, ids) || ` Write it as TASK/SEED-ATTEMPT, such as "${ids[0] ?? "mail/some-task/1-1"}".`;
    throw new UsageError(
      `${episode ? `The run has no episode ${quote(episode, 200)}` : "The episode is blank"}.${mend}`,
    );
  }
  if (stamp !== undefined && stamp.toLowerCase() !== found.stamp) {
    throw new UsageError(`The stamp is not that of this run's ${id}. Give the run that the sheet was made from.`);
  }
  return found;
}

function parseLabel(cells: LabelRow["cells"], episode: RunEpisode, reviewer: string): Label {
  const { label: typed = "", firstWrongStep: typedStep } = cells;
  const label = SPELLINGS.get(bare(typed));
  if (!label) {
    const problem = typed ? `Unknown label ${quote(typed)}.` : "This row has a first wrong step and no label.";
    const suggestion = didYouMean(typed.toLowerCase(), labelSchema.shape.label.options);
    throw new UsageError(`${problem}${suggestion} Write pass, fail or unsure.`);
  }
  const step = typedStep === undefined ? undefined : Number(/^\d+$/.exec(bare(typedStep))?.[0]);
  if (step !== undefined && !(step >= 1 && step <= episode.steps)) {
    const mend = `Give a whole number from 1 to ${episode.steps}, or leave it blank.`;
    throw new UsageError(`${episode.id} has no step ${quote(typedStep ?? "")}. ${mend}`);
  }
  const parsed = labelSchema.safeParse({ ...cells, episode: episode.id, reviewer, label, firstWrongStep: step });
  if (!parsed.success) throw new UsageError(`${describeIssues(parsed.error)}. Shorten it.`);
  return parsed.data;
}

/** Labels as they are read: one for each reviewer and episode. */
class LabelBook {
  readonly #reviewers = new Map<string, string>();
  readonly #entries = new Map<string, { label: Label; place: string }>();

  get labels(): Label[] {
    return [...this.#entries.values()].map(({ label }) => label);
  }

  /** A name as it was first spelt, whatever its case and spacing here. */
  reviewer(typed: string): string {
    const name = typed.normalize().replace(/\s+/g, " ");
    const known = this.#reviewers.get(name.toLowerCase());
    if (known) return known;
    if (this.#reviewers.size === LABEL_LIMITS.reviewers) {
      throw new UsageError(
        `There are more than ${LABEL_LIMITS.reviewers} reviewers. Check that column, or give fewer.`,
      );
    }
    this.#reviewers.set(name.toLowerCase(), name);
    return name;
  }

  add(label: Label, place: string): void {
    const key = `${label.episode} ${label.reviewer}`;
    const earlier = this.#entries.get(key);
    if (earlier && earlier.label.label !== label.label) {
      const both = `${label.label} here, and ${earlier.label.label} at ${earlier.place}`;
      throw new UsageError(`${quote(label.reviewer)} labels ${label.episode} ${both}. Remove one of the two.`);
    }
    const { firstWrongStep = label.firstWrongStep, note = label.note } = earlier?.label ?? {};
    this.#entries.set(key, { label: { ...label, firstWrongStep, note }, place: earlier?.place ?? place });
  }
}

/** Reads label files against a run. Any bad row refuses them all: figures over the rest would mislead. */
export async function readLabels(paths: readonly string[], episodes: readonly RunEpisode[]): Promise<Label[]> {
  const byId = new Map(episodes.map((episode) => [episode.id, episode]));
  const book = new LabelBook();
  const problems: string[] = [];
  for (const path of paths) {
    const rows = (await readLabelRows(path)).filter(({ cells }) => cells.label || cells.firstWrongStep);
    if (rows.length === 0) throw new UsageError(`${path} holds no label. Write pass, fail or unsure under "label".`);
    const unnamed = rows.some(({ cells }) => cells.reviewer) ? undefined : path;
    for (const { place, cells } of rows) {
      try {
        const episode = findEpisode(cells, byId);
        const reviewer = cells.reviewer ?? unnamed;
        if (!reviewer) throw new UsageError("The reviewer is blank, though other rows name one. Fill it in.");
        book.add(parseLabel(cells, episode, book.reviewer(reviewer)), place);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        problems.push(`${place}: ${error.message}`);
        if (problems.length === MAX_PROBLEMS)
          throw new UsageError([...problems, "Later rows were not read."].join("\n"));
      }
    }
  }
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  return book.labels;
}
