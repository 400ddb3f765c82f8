/** One OpenEnv environment: an episode at a time, which each reset replaces. */

import { randomInt } from "node:crypto";
import { z } from "zod";
import { verdictSchema } from "../../core/contracts/verdict.ts";
import { parseUsage } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { isForTraining } from "../../runner/curriculum/curriculum.ts";
import { FIRST_TEST_SEED } from "../../sim-apps/company/pool.ts";
import { Semaphore } from "../service/semaphore.ts";
import type { Service } from "../service/service.ts";
import { ServiceError } from "../service-error.ts";
import { episodeOptionsSchema, resetRequestSchema, type StepRequest, type Turn, turnSchema } from "../wire.ts";

export const defaultsSchema = episodeOptionsSchema.partial();
export type Defaults = z.input<typeof defaultsSchema>;

/**
 * OpenEnv has no `truncated`, so that goes in the observation. Some trainers show a model all of an observation, so the
 * checks, which hold the answers, go beside it.
 */
export const observationSchema = z.object({
  ...turnSchema.shape.observation.shape,
  ...turnSchema.pick({ instruction: true, terminated: true, truncated: true, messages: true, tools: true }).shape,
  verdict: verdictSchema.pick({ status: true, score: true, stopReason: true, error: true }).optional(),
});
export const resultSchema = z.object({
  observation: observationSchema,
  reward: z.number().nullable(),
  done: z.boolean(),
  metadata: z.object({ verdict: verdictSchema.optional() }),
});
export type Result = z.infer<typeof resultSchema>;

export const stateSchema = z.object({
  episode_id: z.string().nullable(),
  step_count: z.int(),
  task: z.string().optional(),
  seed: z.int().optional(),
});

function resultOf({ observation, instruction, terminated, truncated, verdict, messages, tools, reward }: Turn): Result {
  const outline = verdict && observationSchema.shape.verdict.parse(verdict);
  const seen = { ...observation, instruction, terminated, truncated, verdict: outline, messages, tools };
  return { observation: seen, reward, done: terminated || truncated, metadata: { verdict } };
}

/** Python clients send what they have not set as null. */
function withoutNulls(fields: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

function stepRequestOf(sent: unknown): StepRequest {
  if (typeof sent !== "object" || sent === null) return { action: sent ?? null };
  const { metadata: _, ...action } = withoutNulls(sent);
  const isReply = typeof action.text === "string" && Object.keys(action).length === 1;
  return isReply ? { text: action.text as string } : { action };
}

export class Environment {
  readonly #service: Service;
  readonly #defaults: Defaults;
  readonly #leaseMs: number | undefined;
  readonly #requests = new Semaphore(1);
  #current: { id: string; name: string; task: string; seed: number; hasDialect: boolean } | undefined;
  #lastStep: { readonly requestId: string; readonly result: Result } | undefined;

  /** A lease of 0 lasts until `close`. Without one, it is the server's. */
  constructor(service: Service, defaults: Defaults, leaseMs?: number) {
    this.#service = service;
    this.#defaults = defaults;
    this.#leaseMs = leaseMs;
  }

  /** It has an episode, or is getting one. */
  get isInUse(): boolean {
    return this.#requests.free === 0 || (this.#current !== undefined && this.#service.has(this.#current.id));
  }

  get state(): z.infer<typeof stateSchema> {
    if (!this.#current) return { episode_id: null, step_count: 0 };
    const { id, name, task, seed } = this.#current;
    return { episode_id: name, step_count: this.#service.get(id).episode.stepCount, task, seed };
  }

  /** With no seed it draws one for training, and with no task the seed picks a training family. */
  reset(sent: object, signal?: AbortSignal): Promise<Result> {
    return this.#requests.run(async () => {
      const { episode_id: name, ...given } = withoutNulls(sent);
      const options = { ...this.#defaults, ...given };
      const asked = { ...options, ...this.#scenarioFor(options) };
      const request = parseUsage(resetRequestSchema.omit({ copies: true, requestId: true }), asked, "reset options");
      await this.#release();
      const leaseMs = this.#leaseMs ?? request.leaseMs;
      const [turn] = (await this.#service.reset({ ...request, copies: 1, leaseMs }, signal)) as [Turn];
      const hasDialect = request.dialect !== undefined;
      this.#current = {
        id: turn.id,
        name: typeof name === "string" ? name : turn.id,
        task: request.task,
        seed: request.seed,
        hasDialect,
      };
      return resultOf(turn);
    });
  }

  step(action: unknown, requestId?: string): Promise<Result> {
    return this.#requests.run(async () => {
      if (!this.#current) throw new ServiceError("conflict", "There is no episode yet. Reset first.");
      if (requestId !== undefined && this.#lastStep?.requestId === requestId) return this.#lastStep.result;
      // Without a dialect, a lone `text` is a policy's bad action, which must take a step like any other.
      const request = stepRequestOf(action);
      const isReadable = this.#current.hasDialect || request.text === undefined;
      const result = resultOf(await this.#service.step(this.#current.id, isReadable ? request : { action: request }));
      this.#lastStep = requestId === undefined ? undefined : { requestId, result };
      return result;
    });
  }

  close(): Promise<void> {
    return this.#requests.run(() => this.#release());
  }

  async #release(): Promise<void> {
    const id = this.#current?.id;
    this.#current = this.#lastStep = undefined;
    if (id) await this.#service.release(id);
  }

  /** A task that holds for one seed gets it, unless the client has named both that task and another seed. */
  #scenarioFor({ task, seed }: { task?: unknown; seed?: unknown }): { task: unknown; seed: unknown } {
    if (task !== undefined && seed !== undefined) return { task, seed };
    const drawn = seed ?? randomInt(FIRST_TEST_SEED);
    const chosen = task ?? this.#taskFor(drawn);
    const onlySeed = this.#service.catalog.tasks.find(({ id }) => id === chosen)?.onlySeed;
    return { task: chosen, seed: onlySeed ?? drawn };
  }

  #taskFor(seed: unknown): string | undefined {
    const ids = this.#service.catalog.tasks.filter(isForTraining).map(({ id }) => id);
    return ids.length > 0 ? new Random("openenv", typeof seed === "number" ? seed : 0).pick(ids) : undefined;
  }
}
