/** Every bug is one symptom in one place. Each has a line of code, so that a fix has a real diff. */

import { Random } from "../../../core/random.ts";
import { capitalise } from "../../company/prose.ts";
import type { Company } from "../../company/types.ts";
import { list } from "../../company/vocabulary/list.ts";
import { FIRMWARE_SYMPTOMS, PAGE_SYMPTOMS, type Symptom } from "./symptoms.ts";

export const TEAM_KEYS = ["POR", "QUO", "FW"] as const;
export type TeamKey = (typeof TEAM_KEYS)[number];

/** The pages and parts that each team looks after. No name is part of another. */
export const AREAS: Readonly<Record<TeamKey, readonly string[]>> = {
  POR: list(`invoice list, order history, shipment tracker, ticket list, spares shop, warranty page, equipment register,
    contract page, payment history, maintenance planner, returns page, meter readings page`),
  QUO: list(`quote list, product picker, discount queue, bundle editor, renewal worksheet, freight estimator,
    margin report, trade-in worksheet, approval log, commission report`),
  FW: list(`touch panel, network module, data logger, alarm unit, power monitor, service console, usage counter,
    remote gateway, motor controller`),
};

export interface Topic {
  readonly team: TeamKey;
  readonly area: string;
  readonly symptom: Symptom;
  /** What the product shows when it happens. No two topics share one. */
  readonly code: string;
}

export function symptomsOf(team: TeamKey): readonly Symptom[] {
  return team === "FW" ? FIRMWARE_SYMPTOMS : PAGE_SYMPTOMS;
}

const USED_SHARE = 0.52;
const known = new WeakMap<Company, { used: Topic[]; spare: Topic[] }>();

/** The generated history mentions no `spare` topic, so a task that plants one knows all that there is on it. */
export function topicsOf(company: Company): { readonly used: readonly Topic[]; readonly spare: readonly Topic[] } {
  let topics = known.get(company);
  if (topics) return topics;
  topics = { used: [], spare: [] };
  const random = new Random("tracker topics", company.id);
  const codes = random.shuffle(Array.from({ length: 900 }, (_, index) => 1000 + index * 10 + random.int(0, 9)));
  for (const team of TEAM_KEYS) {
    for (const area of AREAS[team]) {
      for (const [index, symptom] of random.shuffle(symptomsOf(team)).entries()) {
        const isUsed = index < Math.floor(symptomsOf(team).length * USED_SHARE);
        topics[isUsed ? "used" : "spare"].push({ team, area, symptom, code: `DX-${codes.pop()}` });
      }
    }
  }
  known.set(company, topics);
  return topics;
}

export function slugOf(words: string, joiner = "-"): string {
  return (words.toLowerCase().match(/[a-z0-9]+/g) ?? []).join(joiner);
}

function camelCase(area: string): string {
  return slugOf(area).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function sourcePath(team: TeamKey, area: string): string {
  return team === "FW" ? `modules/${slugOf(area, "_")}.c` : `src/pages/${slugOf(area)}.ts`;
}

/** An area's code, with every fault in it. Blank lines keep one fix from conflicting with the next. */
export function sourceOf(team: TeamKey, area: string): string {
  const settings = symptomsOf(team)
    .map(({ fault }) => `  ${fault}`)
    .join("\n\n");
  if (team === "FW") {
    const name = slugOf(area, "_");
    return `/* ${capitalise(area)} */\n#include "module.h"\n\nconst module_config ${name} = {\n${settings}\n};\n\nREGISTER_MODULE(${name});\n`;
  }
  const opening = `export const ${camelCase(area)} = definePage({\n  route: "/${slugOf(area)}",`;
  return `import { definePage } from "../framework";\n\n${opening}\n\n${settings}\n});\n`;
}

export function testOf({ team, area, symptom, code }: Topic): { path: string; content: string } {
  if (team === "FW") {
    const [part, name] = [slugOf(area, "_"), slugOf(symptom.slug, "_")];
    const body = `  rig_load(&${part}, "scenarios/${symptom.slug}.rig");\n  rig_run();\n  ASSERT_NOT_RAISED("${code}");`;
    return { path: `tests/${part}_${name}.c`, content: `#include "rig.h"\n\nTEST(${part}_${name}) {\n${body}\n}\n` };
  }
  const page = camelCase(area);
  const imports = `import { ${page} } from "../src/pages/${slugOf(area)}";\nimport { replay } from "./support";`;
  const body = `  const run = await replay(${page}, "${symptom.slug}");\n  expect(run.diagnostics).not.toContain("${code}");`;
  return {
    path: `tests/${slugOf(area)}.${symptom.slug}.test.ts`,
    content: `${imports}\n\ntest("${symptom.remedy}", async () => {\n${body}\n});\n`,
  };
}
