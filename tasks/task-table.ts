import type { Task } from "../core/task.ts";

const folderOf = ({ id }: Task) => id.slice(0, id.indexOf("/"));

function rowOf({ id, apps, kind, split, maxSteps, summary, whenInfeasible, rules = [] }: Task): string {
  const notes = [
    ...(whenInfeasible ? ["Some seeds are infeasible."] : []),
    ...rules.map((rule) => `Cites \`${rule.id}\`.`),
  ];
  const names = apps.map((app) => app.id).join(", ");
  return `| \`${id}\` | ${[summary, ...notes].join(" ")} | ${names} | ${kind} | ${split} | ${maxSteps} |`;
}

/** The page of the docs that lists these families. */
export function taskTable(tasks: readonly Task[]): string {
  const sections = [...new Set(tasks.map(folderOf))].map((folder) =>
    [
      `## ${folder}\n`,
      "| Family | The work | Apps | Kind | Split | Step limit |",
      "| --- | --- | --- | --- | --- | ---: |",
      ...tasks.filter((task) => folderOf(task) === folder).map(rowOf),
    ].join("\n"),
  );
  const tested = tasks.filter(({ split }) => split === "test").length;
  const lead = `${tasks.length} families, ${tested} of them in the test split. \`npm run docs:tasks\` writes this page from the code.`;
  return `${["# The task families", lead, ...sections].join("\n\n")}\n`;
}
