import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { browserPathOf } from "../../../harness/browser/launch.ts";
import type { Gym } from "../../../index.ts";
import { SCROLL_POINT } from "../workload.ts";
import type { Contender, Timing } from "./contender.ts";
import { ServedWorld } from "./served-world.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** BrowserGym from PyPI, in a process of its own that times itself. Without `delay`, it waits as long as it does by default. */
export function browserGym(gym: Gym, delay?: number): Contender {
  const install = [here("../../../scripts/python-env.js"), here("requirements.txt")];
  const environment = execFileSync(process.execPath, install, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", 2],
  }).trim();
  const settings = JSON.stringify({ browser: browserPathOf(), delay, point: SCROLL_POINT });
  const child = spawn(join(environment, "bin", "python"), [here("drive_browsergym.py"), settings], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (message: object): Promise<Timing> => {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    const { value, done } = await replies.next();
    if (done) throw new Error("BrowserGym stopped. Its own message is above.");
    return JSON.parse(value);
  };
  const world = new ServedWorld(gym);
  return {
    async reset({ task }, seed) {
      const start = performance.now();
      const served = await world.reset(task, seed);
      return performance.now() - start + (await ask({ reset: served })).total;
    },
    step: (move) => ask({ move }),
    async close() {
      child.stdin.end();
      await closed;
    },
  };
}
