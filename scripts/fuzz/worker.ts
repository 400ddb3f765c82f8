import { parentPort, workerData } from "node:worker_threads";
import { Random } from "../../core/random.ts";
import { inputFor } from "./mutate.ts";
import { cpuMs, type Request } from "./sandbox.ts";
import type { Fault, Target } from "./target.ts";

const { targets }: { targets: readonly Target[] } = await import(workerData);

async function faultOf({ run, slowMs }: Target, input: string): Promise<Fault | undefined> {
  const start = cpuMs();
  try {
    await run(input);
  } catch (error) {
    const [message = "", frame = ""] = String((error as Error)?.stack ?? error).split(/\n\s+at /);
    const detail = `${message.slice(0, 300)}\n  at ${frame}`;
    // A stack can overflow at any line.
    const cause = message.includes("call stack") ? "stack" : frame + message.slice(0, 30);
    return { kind: "exception", detail, cause };
  }
  const ms = Math.round(cpuMs() - start);
  return ms > slowMs ? { kind: "slow", detail: `It took ${ms} ms of CPU, over ${slowMs}.`, cause: "slow" } : undefined;
}

function answer(request: Request): unknown {
  if (request.type === "names") return targets.map(({ name }) => name);
  const target = targets.find(({ name }) => name === request.target) as Target;
  if (request.type === "try") return faultOf(target, request.input);
  const random = new Random("fuzz", target.name, request.seed, request.batch);
  return Array.from({ length: 20 }, () => inputFor(target, random));
}

parentPort?.on("message", async (request: Request) => parentPort?.postMessage(await answer(request)));
parentPort?.postMessage("ready");
