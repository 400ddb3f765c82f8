import { once } from "node:events";
import { withoutSecrets } from "../agents/secrets.ts";
import type { Agent, AgentContext, Driver } from "../core/agent.ts";
import type { StepResult } from "../core/contracts/observation.ts";
import type { StepWords } from "../core/contracts/trajectory.ts";
import type { Ending } from "../core/contracts/verdict.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { Random } from "../core/random.ts";
import type { Player } from "../core/task.ts";
import type { DrivenEpisode } from "../harness/driven/driven-episode.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import { Budget } from "./budget.ts";

export const MAX_WORDS_SAVED = 20_000;

/** By its name, since a user's agent may have loaded its own copy of the class. */
function blameFor(error: unknown): { stopReason: Ending["stopReason"]; error: string } {
  const isEnvironments = error instanceof Error && error.name === "EnvironmentError";
  return {
    stopReason: isEnvironments ? "environment-error" : "agent-crashed",
    error: withoutSecrets(messageOf(error)),
  };
}

function joined(earlier: string | undefined, later: string | undefined): string | undefined {
  return withoutSecrets([earlier, later].filter(Boolean).join("\n")).slice(0, MAX_WORDS_SAVED) || undefined;
}

/**
 * Lets an agent play an episode, and leaves it ready to grade. A failure of `afterStep`, such as a full disk, is thrown
 * and never blamed on the agent.
 */
export async function play(
  episode: TaskEpisode,
  agent: Agent,
  attempt: number,
  afterStep?: (words: StepWords) => Promise<void>,
  budget = new Budget(),
): Promise<void> {
  const { browser, hosted, settings } = episode;
  const { task, instruction, brief } = hosted.staged;
  const { signal } = budget;
  let words: StepWords = {};
  let lastAfterStep: Promise<void> | undefined;
  const running = new Set<Promise<unknown>>();

  async function take(action: unknown): Promise<StepResult> {
    await lastAfterStep;
    if (signal.aborted) throw new UsageError("The episode is over.");
    const before = browser.steps.length;
    const wasBusy = browser.isBusy;
    try {
      const result = await episode.step(action);
      const limit = browser.hasEnded ? undefined : budget.limitAt(browser.steps.length);
      if (limit) browser.cutOff(limit);
      return limit ? { ...result, truncated: true } : result;
    } finally {
      // Misuse is no step, and must not save another's before it has ended.
      if (!wasBusy && browser.steps.length > before) {
        [lastAfterStep, words] = [afterStep?.(words), {}];
        await lastAfterStep;
      }
    }
  }

  const player: Player = {
    instruction,
    get observation() {
      return browser.observation;
    },
    step(action) {
      const taking = take(action);
      const forget = () => running.delete(taking);
      running.add(taking);
      taking.then(forget, forget);
      return taking;
    },
  };
  const context: AgentContext = {
    task,
    brief,
    signal,
    random: new Random("agent", task.id, settings.seed, attempt),
    note({ reasoning, reply, tokens }) {
      if (tokens) budget.spend(tokens);
      const sum = tokens && {
        input: tokens.input + (words.tokens?.input ?? 0),
        output: tokens.output + (words.tokens?.output ?? 0),
      };
      words = {
        reasoning: joined(words.reasoning, reasoning),
        reply: joined(words.reply, reply),
        tokens: sum ?? words.tokens,
      };
    },
    excuse: (ms) => budget.excuse(ms),
    stop: (reason) => browser.cutOff(reason),
  };

  const playing = (async () => agent.play(player, context))().then(() => undefined, blameFor);
  // An agent that hangs is left behind.
  const failure = signal.aborted
    ? undefined
    : await Promise.race([playing, once(signal, "abort").then(() => undefined)]);
  budget.close();
  await Promise.allSettled(running);
  if (budget.isLate) browser.cutOff("time-limit");
  else if (failure) browser.cutOff(failure.stopReason, failure.error);
  await lastAfterStep;
  await episode.askJudge();
}

/** The same for an agent that drives the browser itself. */
export async function letDrive(
  episode: DrivenEpisode,
  driver: Driver,
  save: () => Promise<void>,
  budget: Budget,
): Promise<void> {
  const { instruction, startUrl, files } = episode.hosted.staged;
  const silent = { answer: null, infeasible: false };
  const driving = driver.drive({ instruction, startUrl, files, cdpUrl: episode.cdpUrl, signal: budget.signal }).then(
    ({ answer = null, infeasible = false }): Ending => ({ stopReason: "finished", answer, infeasible }),
    (error): Ending => (budget.isLate ? { ...silent, stopReason: "time-limit" } : { ...silent, ...blameFor(error) }),
  );
  try {
    await episode.film(driving, save);
  } finally {
    budget.close();
    await driving;
  }
}
