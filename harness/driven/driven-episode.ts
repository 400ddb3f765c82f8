import { setTimeout as sleep } from "node:timers/promises";
import type { Observation } from "../../core/contracts/observation.ts";
import type { ResetSettings } from "../../core/contracts/settings.ts";
import type { Ending, Judgment, Verdict } from "../../core/contracts/verdict.ts";
import { EnvironmentError, messageOf } from "../../core/errors.ts";
import { WORLD_CHANGED_EVENT } from "../../core/page-events.ts";
import { STEP_MS } from "../../core/time.ts";
import { hashState } from "../../core/world/state.ts";
import { askJudge } from "../../graders/ask-judge.ts";
import { grade } from "../../graders/grade.ts";
import type { HostedWorld } from "../../sim-apps/kit/host/control.ts";
import { Gateway } from "../../sim-apps/kit/host/gateway.ts";
import type { TakenStep } from "../episode.ts";
import type { Site } from "../sites/site.ts";
import { Camera } from "./camera.ts";
import { OwnBrowser } from "./own-browser.ts";

/** After this many, only the last is taken. */
const MAX_FRAMES = 1000;

interface Film {
  /** A frame is a step with no action. */
  readonly steps: TakenStep[];
  observation: Observation;
  ending: Ending;
  readonly isBroken: false;
}

export interface DrivenPlan {
  readonly hosted: HostedWorld;
  readonly settings: ResetSettings;
  readonly site: Site;
  readonly browserPath: string | undefined;
  release(): Promise<void>;
}

/** An episode whose agent drives the browser over CDP. World time follows real time, and the screen is filmed. */
export class DrivenEpisode {
  readonly hosted: HostedWorld;
  readonly settings: ResetSettings;
  readonly browser: Film;
  readonly replayable = false;
  judgments: readonly Judgment[] = [];
  readonly #plan: DrivenPlan;
  readonly #gateway: Gateway;
  readonly #own: OwnBrowser;
  readonly #camera: Camera;
  #closed: Promise<void> | undefined;

  private constructor(plan: DrivenPlan, gateway: Gateway, own: OwnBrowser) {
    this.hosted = plan.hosted;
    this.settings = plan.settings;
    this.#plan = plan;
    this.#gateway = gateway;
    this.#own = own;
    this.#camera = new Camera(own.context);
    const observation = { url: plan.hosted.staged.startUrl, title: "", tabs: [] };
    this.browser = {
      steps: [],
      observation,
      ending: { stopReason: "unfinished", answer: null, infeasible: false },
      isBroken: false,
    };
  }

  static async start(plan: DrivenPlan): Promise<DrivenEpisode> {
    const gateway = await Gateway.open();
    let own: OwnBrowser | undefined;
    try {
      gateway.grant(plan.site.access);
      own = await OwnBrowser.launch(plan.browserPath, gateway.proxy, plan.settings.viewport);
      const episode = new DrivenEpisode(plan, gateway, own);
      if (plan.site.virtualClock) await own.context.clock.setSystemTime(plan.site.startsAt);
      const page = own.context.pages()[0] ?? (await own.context.waitForEvent("page"));
      await page.goto(plan.hosted.staged.startUrl, { waitUntil: "networkidle" });
      episode.browser.observation = (await episode.#camera.look()) ?? episode.browser.observation;
      return episode;
    } catch (cause) {
      await Promise.all([gateway.close(), own?.close()]);
      throw new EnvironmentError(messageOf(cause), { cause });
    }
  }

  get cdpUrl(): string {
    return this.#own.cdpUrl;
  }

  get stateHash(): string {
    return hashState(this.hosted.staged.world.state);
  }

  /** Runs the world until `driving` or the app ends the episode. `save` must read the episode before it first waits. */
  async film(driving: Promise<Ending>, save: () => Promise<void>): Promise<void> {
    const { site } = this.#plan;
    const { world } = this.hosted.staged;
    const stop = new AbortController();
    void driving.finally(() => stop.abort());
    const startedAt = performance.now();
    let logged = world.audit.length;
    site.beginStep(1);
    while (await sleep(STEP_MS, true, { signal: stop.signal }).catch(() => false)) {
      if (site.advance(site.startsAt + Math.floor(performance.now() - startedAt) - world.now)) this.#announce();
      const hasRoom = this.browser.steps.length < MAX_FRAMES;
      const hasMoved = hasRoom && (await this.#look());
      // What fails here fails again at the end, where it counts.
      await site.endStep().catch(() => {});
      if (site.hasConcluded()) break;
      if (!hasRoom || (!hasMoved && world.audit.length === logged)) continue;
      logged = world.audit.length;
      this.browser.steps.push({ action: null, points: [], hits: [] });
      const saving = save();
      site.beginStep(this.browser.steps.length + 1);
      await saving;
    }
    await this.#end(stop.signal.aborted ? await driving : { ...this.browser.ending, stopReason: "concluded" });
    this.browser.steps.push({ action: null, points: [], hits: [] });
    await save();
  }

  async judgeAndGrade(): Promise<Verdict> {
    const { judge, staged } = this.hosted;
    const evidence = this.hosted.evidence(this.browser.ending);
    if (judge && staged.task.rubrics?.length) this.judgments = await askJudge(judge, staged.task, evidence);
    return grade(staged.task, { ...evidence, judgments: this.judgments });
  }

  close(): Promise<void> {
    this.#closed ??= Promise.all([this.#gateway.close(), this.#own.close()]).then(this.#plan.release);
    return this.#closed;
  }

  async #end(ending: Ending): Promise<void> {
    await this.#look();
    const unread = await this.#plan.site.endStep().then(() => undefined, messageOf);
    const { fault } = this.#gateway.upstreams;
    const unanswered = fault && `The server behind ${fault.origin} did not answer (${fault.reason}).`;
    const error = (await this.#own.crash()) ?? unread ?? unanswered;
    this.#gateway.revoke();
    this.browser.ending = error ? { ...ending, stopReason: "environment-error", error } : ending;
  }

  /** Returns whether the picture changed. */
  async #look(): Promise<boolean> {
    const before = this.browser.observation.screenshot?.data;
    this.browser.observation = (await this.#camera.look()) ?? this.browser.observation;
    const after = this.browser.observation.screenshot?.data;
    return after !== undefined && !before?.equals(after);
  }

  #announce(): void {
    const script = `dispatchEvent(new Event(${JSON.stringify(WORLD_CHANGED_EVENT)}))`;
    for (const page of this.#own.context.pages()) page.evaluate(script).catch(() => {});
  }
}
