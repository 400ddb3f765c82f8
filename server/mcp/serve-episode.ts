import { resolve } from "node:path";
import type { ResetOptions } from "../../core/contracts/settings.ts";
import { KIT_VERSION } from "../../core/package-root.ts";
import type { Catalog } from "../../core/task.ts";
import { AppsToolbox } from "./apps-toolbox.ts";
import { openBrowserToolbox } from "./browser-toolbox.ts";
import { type Report, Session } from "./session.ts";
import { takePlace } from "./shared-run.ts";
import type { Toolbox } from "./toolbox.ts";
import { type Address, listenHttp, serveStdio } from "./transports.ts";

export interface EpisodeService {
  readonly tools: "browser" | "apps";
  readonly reset: ResetOptions;
  /** The agent's name in the trajectory. */
  readonly agent: string;
  readonly out: string;
  /** Without one, it speaks over standard input and output. */
  readonly address: Address | undefined;
  readonly askedToStop: Promise<unknown>;
  onReady(ready: { url: string | undefined; instruction: string }): void;
  onEnd(report: Report): void;
}

/** Serves one episode until its client leaves or it is asked to stop. */
export async function serveEpisode(catalog: Catalog, service: EpisodeService): Promise<void> {
  const { tools, reset, agent, address } = service;
  const http = address && (await listenHttp(address));
  let toolbox: Toolbox | undefined;
  try {
    toolbox = tools === "apps" ? new AppsToolbox(catalog, reset) : await openBrowserToolbox(catalog, reset);
    const { hosted, settings } = toolbox.episode;
    const { look, observe, screenshot } = settings;
    const run = { agent, tools, look, observe, screenshot, kit: KIT_VERSION };
    const place = await takePlace(resolve(service.out), run, hosted.scenario);
    const session = await Session.start(toolbox, place, { kind: "model", name: agent }, service.onEnd);
    http?.serve(session);
    service.onReady({ url: http?.url, instruction: hosted.staged.instruction });
    // It outlasts the episode: a host would take an exit for a crash, and start the task afresh for the same agent.
    await Promise.race([service.askedToStop, ...(http ? [] : [serveStdio(session)])]);
    await session.close();
  } finally {
    await Promise.all([http?.close(), toolbox?.close()]);
  }
}
