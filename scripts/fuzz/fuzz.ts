import { cpuMs, type Sandbox } from "./sandbox.ts";
import type { Fault } from "./target.ts";

export interface Finding extends Fault {
  readonly input: string;
}

export interface Effort {
  /** Whether the search goes on, given the CPU time and the inputs that it has used. */
  goesOn(ms: number, tried: number): boolean;
  /** CPU time for each finding. */
  readonly shrinkMs: number;
}

/** Cuts pieces out, from halves down to single characters, for as long as the same fault stays. */
async function shrink(found: Finding, faultOf: (input: string) => Promise<Fault | undefined>, ms: number) {
  const until = cpuMs() + ms;
  let best = found;
  for (let size = Math.floor(best.input.length / 2); size >= 1; size = Math.floor(size / 2)) {
    for (let at = 0; at < best.input.length && cpuMs() < until; ) {
      const input = best.input.slice(0, at) + best.input.slice(at + size);
      const fault = await faultOf(input);
      if (fault?.cause === found.cause) best = { ...fault, input };
      else at += size;
    }
  }
  return best;
}

/** Tries the seed's inputs in order for as long as the effort allows, and gives the first finding of each cause. */
export async function fuzz(sandbox: Sandbox, target: string, seed: number, { goesOn, shrinkMs }: Effort) {
  const faultOf = (input: string) => sandbox.try(target, input);
  const found = new Map<string, Finding>();
  const start = cpuMs();
  let tried = 0;
  for (let batch = 0; goesOn(cpuMs() - start, tried); batch++) {
    for (const input of await sandbox.inputs(target, seed, batch)) {
      if (tried > 0 && !goesOn(cpuMs() - start, tried)) break;
      tried++;
      const first = await faultOf(input);
      if (!first || found.has(first.cause)) continue;
      // The first run may have paid for compiling, an index or a collection of garbage.
      const fault = first.kind === "slow" ? await faultOf(input) : first;
      if (fault) found.set(fault.cause, { ...fault, input });
    }
  }
  const findings: Finding[] = [];
  for (const finding of found.values()) findings.push(await shrink(finding, faultOf, shrinkMs));
  return { tried, findings };
}

/** The input as JavaScript, with its runs folded, to paste into a test. */
export function asSource(input: string): string {
  const parts: string[] = [];
  let at = 0;
  for (const { 0: run, 1: unit = "", index } of input.matchAll(/(.{1,60}?)\1{19,}/gs)) {
    if (index > at) parts.push(JSON.stringify(input.slice(at, index)));
    parts.push(`${JSON.stringify(unit)}.repeat(${run.length / unit.length})`);
    at = index + run.length;
  }
  if (at < input.length || at === 0) parts.push(JSON.stringify(input.slice(at)));
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return parts.join(" + ").replace(/[^ -~]/g, escaped);
}
