import { quote } from "../../core/errors.ts";
import type { Staged } from "../../core/task.ts";
import { textsIn } from "../../graders/mutants/run.ts";
import type { Findings } from "./findings.ts";

/** A shorter text turns up in a sentence by chance. */
export const SHORTEST_SECRET = 5;

/** Whether it occurs as whole words. */
export function states(text: string, secret: string): boolean {
  const isWordy = (character: string | undefined) => /[\p{L}\p{N}]/u.test(character ?? "");
  const between = text.split(secret);
  return between.slice(1).some((after, index) => !isWordy(between[index]?.at(-1)) && !isWordy(after[0]));
}

/** A fact is private unless the brief holds it too. Neither the instruction nor the first address may state one. */
export function tryLeaks(findings: Findings, { instruction, brief, facts, startUrl }: Staged): void {
  const told = textsIn(brief);
  const secrets = [...new Set(textsIn(facts))].filter(
    (fact) => fact.length >= SHORTEST_SECRET && !told.some((text) => text.includes(fact)),
  );
  const { pathname, search, hash } = new URL(startUrl);
  const places = { instruction, "start address": pathname + search + hash };
  findings.cases++;
  for (const [place, text] of Object.entries(places)) {
    for (const secret of secrets.filter((fact) => states(text, fact) || states(text, encodeURIComponent(fact)))) {
      const message = `The ${place} gives away the private fact ${quote(secret)}. If the agent is meant to know it, add it to the brief.`;
      findings.faults.push({ path: ["setup"], message });
    }
  }
}
