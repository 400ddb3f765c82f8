/** A made task as TypeScript. Whatever a person or a page wrote goes in as a JSON literal, and never as code. */

import type { MadeTask } from "./made-task.ts";

const LINE_WIDTH = 120;

/** These two end a comment's line too. */
const literal = (value: unknown) =>
  JSON.stringify(value).replace(/[\u2028\u2029]/g, (one) => `\\u${one.charCodeAt(0).toString(16)}`);
const comment = (text: string) => `// ${text.replace(/\s+/g, " ").trim()}`;
const keyOf = (key: string) => (/^[a-z]\w*$/i.test(key) ? key : `[${literal(key)}]`);

/** On one line where it fits. */
function source(value: unknown, indent: string): string {
  if (value === null || typeof value !== "object") return literal(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => (isList ? "" : `${keyOf(key)}: `) + source(item, inner));
  const line = isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
  if (inner.length + line.length <= LINE_WIDTH - 16 && !line.includes("\n")) return line;
  return [isList ? "[" : "{", ...parts.map((part) => `${inner}${part},`), indent + (isList ? "]" : "}")].join("\n");
}

function actionsOf(steps: MadeTask["solutions"][number]["steps"], indent: string): string {
  const lines = steps.map(({ action, words }) => `${indent}  ${source(action, `${indent}  `)}, ${comment(words)}`);
  return ["[", ...lines, `${indent}]`].join("\n");
}

export function taskFileOf({
  author,
  apps,
  solutions,
  checked,
}: MadeTask & Required<Pick<MadeTask, "checked">>): string {
  const { reference: _reference, alternatives, wrong, ...fields } = checked.task;
  const stepsOf = (name: string) => solutions.find((one) => one.name === name)?.steps ?? [];
  const others = (some: readonly { name: string; caughtBy?: string }[]) =>
    some.flatMap(({ name, caughtBy }) => [
      "    {",
      `      name: ${literal(name)},`,
      ...(caughtBy ? [`      caughtBy: ${literal(caughtBy)},`] : []),
      `      actions: ${actionsOf(stepsOf(name), "      ")},`,
      "    },",
    ]);
  const standing = checked.solvedBy
    ? `${checked.solvedBy} solved it from the instruction.`
    : "It is a draft until someone else solves it from the instruction.";
  return [
    comment(`Made in the studio from a demonstration by ${author}. It holds for seed ${fields.seed} alone.`),
    comment(checked.faults.length > 0 ? "Its check found faults." : standing),
    comment("The studio writes this file again at each check, so copy it before you edit it."),
    `import { ${[...apps, "defineRecordedTask"].sort().join(", ")} } from "workgym/kit";`,
    "",
    "export default defineRecordedTask({",
    `  apps: [${apps.join(", ")}],`,
    ...Object.entries(fields).flatMap(([key, value]) =>
      value === undefined ? [] : `  ${key}: ${source(value, "  ")},`,
    ),
    `  reference: ${actionsOf(stepsOf("reference"), "  ")},`,
    ...(alternatives.length > 0 ? ["  alternatives: [", ...others(alternatives), "  ],"] : ["  alternatives: [],"]),
    ...["  wrong: [", ...others(wrong), "  ],"],
    "});\n",
  ].join("\n");
}

/** A project of these tasks, for `--config`. */
export function configFileOf(names: readonly string[]): string {
  return [
    comment("The tasks made in the studio whose checks found no fault. The studio writes this file."),
    'import { defineConfig } from "workgym/kit";',
    ...names.map((name, index) => `import task${index + 1} from "./${name}.ts";`),
    "",
    `export default defineConfig({ tasks: [${names.map((_, index) => `task${index + 1}`).join(", ")}] });\n`,
  ].join("\n");
}
