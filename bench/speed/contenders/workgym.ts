import { createServer, request } from "node:http";
import type { Action } from "../../../core/contracts/action.ts";
import { type Phase, phases } from "../../../harness/phases.ts";
import type { Episode, Gym } from "../../../index.ts";
import { closeServer, listenOnLoopback } from "../../../sim-apps/kit/host/loopback.ts";
import { findAll, parseTextTree } from "../../../tasks/kit/text-tree.ts";
import { timed } from "../../timing.ts";
import { type Move, SCROLL_POINT, type Workload } from "../workload.ts";
import type { Contender } from "./contender.ts";
import { ServedWorld } from "./served-world.ts";

export type Stepping = Pick<Episode, "observation" | "step" | "close">;

function actionFor(move: Move, text: string): Action {
  if ("type" in move) return { type: "type", text: move.type };
  if ("key" in move) return { type: "key", keys: move.key };
  if ("scroll" in move) return { type: "scroll", target: SCROLL_POINT, dy: move.scroll };
  const { role, name = "", within, nth = 0 } = move.click;
  const match = { role, name: new RegExp(name), ...(within && { within: { name: within } }) };
  const ref = findAll(parseTextTree(text), match)[nth]?.ref;
  if (!ref) throw new Error(`Nothing on screen fits ${JSON.stringify(move.click)}.`);
  return { type: "click", target: { ref } };
}

/** Its phases are right only while no other episode steps. */
export function workgym(start: (workload: Workload, seed: number) => Promise<Stepping>): Contender {
  let episode: Stepping;
  return {
    reset: (workload, seed) =>
      timed(async () => {
        await episode?.close();
        episode = await start(workload, seed);
      }),
    async step(move) {
      const action = actionFor(move, episode.observation.text ?? "");
      const began: Partial<Record<Phase, number>> = {};
      const note = (phase: unknown) => (began[phase as Phase] ??= performance.now());
      phases.subscribe(note);
      const first = performance.now();
      const { observation } = await episode.step(action);
      const last = performance.now();
      phases.unsubscribe(note);
      if (observation.error) throw new Error(`${JSON.stringify(move)} failed: ${observation.error}`);
      const { settling = first, observing = first } = began;
      const parts = { act: settling - first, wait: observing - settling, observe: last - observing };
      return { ...parts, total: last - first, url: observation.url };
    },
    close: async () => episode?.close(),
  };
}

/** `gym.open` on the same apps, behind an ordinary web server, so that the harness takes them for someone else's. */
export async function workgymOpen(gym: Gym): Promise<Contender> {
  const world = new ServedWorld(gym);
  let served: Awaited<ReturnType<ServedWorld["reset"]>>;
  const server = createServer((asked, response) => {
    const { method, headers } = asked;
    const path = new URL(served.startUrl).origin + asked.url;
    const onward = request(served.proxy.server, { method, headers, path }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    asked.pipe(onward.on("error", () => response.destroy()));
  });
  const origin = await listenOnLoopback(server);
  const contender = workgym(async ({ task }, seed) => {
    served = await world.reset(task, seed);
    return gym.open({ url: origin + new URL(served.startUrl).pathname });
  });
  return { ...contender, close: () => contender.close().then(() => closeServer(server)) };
}
