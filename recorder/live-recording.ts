import type { Action, ActionOf } from "../core/contracts/action.ts";
import type { Observation } from "../core/contracts/observation.ts";
import { elementAt, targetsOf } from "../core/targets.ts";
import { traceOf } from "../graders/mutants/trace.ts";
import type { BrowserEpisode, TakenStep } from "../harness/episode.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import { Distiller, type RawInput } from "./distiller.ts";

/** A step, and how the episode stood after it. */
export interface Moment extends TakenStep {
  /** What its `hits` refer to. */
  readonly offered: Observation["elements"];
  readonly observation: Observation;
  readonly state: string;
}

/** A key for the graded state, without the kit's time stamps and new ids. */
export function gradedStateOf({ hosted }: TaskEpisode): string {
  const evidence = hosted.evidence({ stopReason: "unfinished", answer: null, infeasible: false });
  return traceOf(evidence, hosted.staged.task.apps).key;
}

/** Without refs, whose numbers depend on how often the page was read. */
export const wordsOf = ({ text = "" }: Pick<Observation, "text">) => text.replace(/ \[ref=e\d+\]/g, "");

/** A hover matters when it brought up a tooltip or the next action's target, or moved what a key then acts on. */
function matters(before: Observation, after: Observation, next: Action): boolean {
  if (wordsOf(before) === wordsOf(after)) return false;
  const tooltips = ({ text = "" }: Observation) => text.match(/- tooltip.*/g)?.join() ?? "";
  if (next.type === "key" || (tooltips(after) !== "" && tooltips(after) !== tooltips(before))) return true;
  const [target] = targetsOf(next);
  const [was, is] = [before, after].map(({ elements = [] }) => target && elementAt(elements, target));
  return was?.ref !== is?.ref;
}

/** An episode that a person works in. It keeps their input as an agent's actions, and what they saw after each. */
export class LiveRecording {
  readonly browser: BrowserEpisode;
  /** The first is the start, which has no action. */
  readonly moments: Moment[];
  readonly #stateNow: () => string;
  readonly #distiller = new Distiller();
  /** Rests of the pointer since the latest step, each with what was shown before it. */
  #hovers: { action: ActionOf<"hover">; before: Observation }[] = [];

  constructor(browser: BrowserEpisode, stateNow: () => string) {
    this.browser = browser;
    this.#stateNow = stateNow;
    this.moments = [{ action: null, points: [], hits: [], offered: [], ...this.#now() }];
  }

  get actions(): unknown[] {
    return this.moments.slice(1).map(({ action }) => action);
  }

  get latest(): Moment {
    return this.moments.at(-1) as Moment;
  }

  /** Takes a whole step, as of an earlier recording. */
  async step(action: unknown): Promise<void> {
    const offered = this.browser.observation.elements;
    this.#hovers = [];
    await this.browser.step(action);
    this.moments.push({ ...(this.browser.steps.at(-1) as TakenStep), offered, ...this.#now() });
  }

  async take(raw: RawInput): Promise<void> {
    const { browser } = this;
    const next = this.#distiller.take(raw);
    if (next?.kind === "hover") {
      const before = browser.observation;
      await browser.amend(next.action);
      if (wordsOf(before) !== wordsOf(browser.observation))
        this.#hovers = [...this.#hovers.slice(-3), { ...next, before }];
    } else if (next?.kind === "amend") {
      this.#hovers = [];
      await browser.amend(next.input);
      this.moments.splice(-1, 1, { ...this.latest, action: next.action, ...this.#now() });
    } else if (next) {
      const hover = this.#hovers.findLast(({ before }) => matters(before, browser.observation, next.action));
      if (hover) await this.step(hover.action);
      if (browser.hasEnded) return;
      await this.step(next.action);
      if (browser.observation.error) this.#distiller.closeStep();
    }
  }

  #now(): Pick<Moment, "observation" | "state"> {
    return { observation: this.browser.observation, state: this.#stateNow() };
  }
}
