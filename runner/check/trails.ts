import { type Action, actionSchema } from "../../core/contracts/action.ts";
import type { Observation } from "../../core/contracts/observation.ts";
import type { Ending } from "../../core/contracts/verdict.ts";
import { canonicalJson } from "../../core/json.ts";
import type { Evidence, Player, Solution, Staged } from "../../core/task.ts";
import type { TaskEpisode } from "../../harness/task-episode.ts";

/** An episode between two steps, and where each action that was taken from there led. */
interface Point {
  readonly observation: Observation;
  readonly evidence: Evidence;
  readonly next: Map<string, Point>;
}

/**
 * What the scripted solutions of one seed have done and seen. An episode is a function of its actions, so a solution
 * that only stops sooner than an earlier one, or gives another answer, would show nothing new in a browser.
 */
export class Trails {
  #start: Point | undefined;

  /** Follows one episode. Call the result before its first step and after each. */
  recorder(): (episode: TaskEpisode) => void {
    let last: Point | undefined;
    return ({ browser, hosted }) => {
      if (browser.hasEnded || browser.isBusy) return;
      const point = { observation: browser.observation, evidence: hosted.evidence(browser.ending), next: new Map() };
      if (!last) {
        this.#start ??= point;
        last = this.#start;
        return;
      }
      const action = canonicalJson(browser.steps.at(-1)?.action);
      if (!last.next.has(action)) last.next.set(action, point);
      last = last.next.get(action);
    };
  }

  /** The evidence of a solution that keeps to known steps until it finishes. Undefined for any other. */
  async retrace(solve: Solution, { instruction, brief }: Staged): Promise<Evidence | undefined> {
    if (!this.#start) return undefined;
    let here = this.#start;
    let ending: Ending | undefined;
    let hasStrayed = false;
    const player: Player = {
      instruction,
      get observation() {
        return here.observation;
      },
      async step(sent: Action) {
        const { data: action } = actionSchema.safeParse(sent);
        const next = here.next.get(canonicalJson(sent));
        hasStrayed ||= ending !== undefined || !(next || action?.type === "finish");
        if (hasStrayed) throw new Error("No earlier solution took this step.");
        if (action?.type === "finish") {
          ending = { stopReason: "finished", answer: action.answer ?? null, infeasible: action.infeasible ?? false };
        }
        here = next ?? here;
        return { observation: here.observation, terminated: ending !== undefined, truncated: false };
      },
    };
    try {
      await solve(player, brief);
    } catch {
      return undefined;
    }
    return ending && !hasStrayed ? { ...here.evidence, ending, steps: (here.evidence.steps ?? 0) + 1 } : undefined;
  }
}
