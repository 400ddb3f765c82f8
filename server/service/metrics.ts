import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Status } from "../wire.ts";

const SECONDS = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60];

export function createMetrics(status: () => Status, worlds: () => number) {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `workgym_${name}`, help, registers: [registry] });
  const counter = <L extends string>(name: string, help: string, ...labelNames: L[]) =>
    new Counter<L>({ ...named(name, help), labelNames });
  const timer = (name: string, help: string) => new Histogram({ ...named(name, help), buckets: SECONDS });
  collectDefaultMetrics({ register: registry });
  new Gauge({
    ...named("episodes", "Episodes that are live, parked or waiting for capacity, and free places."),
    labelNames: ["state"],
    collect() {
      const now = status();
      for (const state of ["live", "parked", "waiting", "free"] as const) this.set({ state }, now[state]);
    },
  });
  new Gauge({
    ...named("worlds", "Worlds that the workers held when they last answered."),
    collect() {
      this.set(worlds());
    },
  });
  return {
    registry,
    resetSeconds: timer("reset_seconds", "From a reset's request to its answer."),
    stepSeconds: timer("step_seconds", "From a step's request to its answer."),
    verdicts: counter("verdicts_total", "Episodes that ended.", "status"),
    expired: counter("expired_total", "Episodes whose lease ran out."),
    parks: counter("parks_total", "Episodes that gave up their page for another."),
    breaks: counter("breaks_total", "Times that an episode lost its page to a crash."),
    replayedSteps: counter("replayed_steps_total", "Steps taken again to rebuild or fork an episode."),
    restarts: counter("worker_restarts_total", "Worker processes that died."),
    refusals: counter("refusals_total", "Requests that got an error.", "code"),
  };
}
export type Metrics = ReturnType<typeof createMetrics>;
