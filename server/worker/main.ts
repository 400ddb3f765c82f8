/** A worker process: one browser, and the episodes that the service gives it. It ends when the service does. */

import { rmSync } from "node:fs";
import { messageOf, UsageError } from "../../core/errors.ts";
import { Harness } from "../../harness/harness.ts";
import { loadProject } from "../../project/load.ts";
import { LiveEpisode } from "./live-episode.ts";
import type { Answer, Call, WorkerApi, WorkerSettings } from "./protocol.ts";

const CLOSE_TIMEOUT_MS = 10_000;

const [settingsJson = "", scratchDir = ""] = process.argv.slice(2);
const { config, timeoutMs }: WorkerSettings = JSON.parse(settingsJson);
const episodes = new Map<number, LiveEpisode>();

let launched: Harness | undefined;
const launching = loadProject({ config }).then(async (project) => {
  await project.prepareUis();
  launched = await Harness.launch(project.catalog, { timeoutMs });
  return launched;
});
// Each call that needs the browser reports the failure.
launching.catch(() => {});

function episodeOf(key: number): LiveEpisode {
  const episode = episodes.get(key);
  if (!episode) throw new Error("The worker no longer holds the episode.");
  return episode;
}

async function release(key: number): Promise<void> {
  const episode = episodes.get(key);
  episodes.delete(key);
  await episode?.close().catch(console.error);
}

const api: WorkerApi = {
  async start(key, script) {
    const episode = await LiveEpisode.start(await launching, script);
    episodes.set(key, episode);
    return episode.moment;
  },
  async step(key, step) {
    const moment = await episodeOf(key).step(step);
    if (moment.verdict) void release(key);
    return moment;
  },
  grade: async (key) => episodeOf(key).grade(),
  async stop(key) {
    try {
      return await episodes.get(key)?.saveAsItStands();
    } finally {
      await release(key);
    }
  },
  probe: async () => (await launching).probe(),
  ping: async () => {},
};

async function answer({ id, method, args }: Call): Promise<Answer> {
  const outcome = await (api[method] as (...args: unknown[]) => Promise<unknown>)(...args).then(
    (result) => ({ result }),
    (error) => ({ error: messageOf(error), isMisuse: error instanceof UsageError }),
  );
  return { id, worlds: launched?.control.list().length ?? 0, ...outcome };
}

async function end(): Promise<void> {
  setTimeout(() => process.exit(1), CLOSE_TIMEOUT_MS);
  await launching.then((harness) => harness.close()).catch(() => {});
  process.exit(0);
}

// A failed send means that the service is gone, and `disconnect` follows.
process.on("message", async (call: Call) => process.send?.(await answer(call), () => {}));
process.on("exit", () => rmSync(scratchDir, { recursive: true, force: true, maxRetries: 3 }));
if (process.connected) process.on("disconnect", end);
else void end();
