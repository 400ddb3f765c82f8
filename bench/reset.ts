/** What a reset costs with one app in the world, and with all of them. docs/benchmark.md has the method. */

import { formatTable, print } from "../cli/terminal.ts";
import { Harness } from "../harness/harness.ts";
import { builtInTasks } from "../tasks/catalog.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import type { TaskFamily } from "../tasks/kit/define-task.ts";
import { quantile, timed } from "./timing.ts";

const COMPANIES = 16;
const ROUNDS = 40;

const alone = builtInTasks.find(({ id }) => id === "mail/file-correspondence") as TaskFamily;
const apps = [...new Set([...alone.apps, ...builtInTasks.flatMap((task) => task.apps)])];
const contenders = [
  { name: "mail, the only app in the catalog", tasks: [alone] },
  { name: "mail, in the whole catalog", tasks: builtInTasks },
  { name: `mail, with all ${apps.length} apps in its world`, tasks: [{ ...alone, apps }] },
];
const results = await Promise.all(
  contenders.map(async ({ name, tasks }) => ({
    name,
    harness: await Harness.launch(createCatalog(tasks)),
    times: [] as number[],
  })),
);

// The first rounds generate the companies and are not counted. The contenders take turns.
for (let seed = 0; seed < COMPANIES + ROUNDS; seed++) {
  for (const { harness, times } of results) {
    let close = async () => {};
    const time = await timed(async () => {
      const { browser } = await harness.reset({ task: alone.id, seed });
      close = () => browser.close();
    });
    await close();
    if (seed >= COMPANIES) times.push(time);
  }
}
await Promise.all(results.map(({ harness }) => harness.close()));

const rows = results.map(({ name, times }) => [name, ...[0.5, 0.95].map((at) => quantile(times, at).toFixed(0))]);
print(formatTable([["RESET", "MEDIAN MS", "P95 MS"], ...rows], [1, 2]));
