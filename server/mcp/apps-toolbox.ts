import { isUtf8 } from "node:buffer";
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { originOf } from "../../core/app.ts";
import { ActionError, parseAction, storableAction } from "../../core/contracts/action.ts";
import { type ResetOptions, resetSchema } from "../../core/contracts/settings.ts";
import type { Ending, Judgment, Verdict } from "../../core/contracts/verdict.ts";
import { messageOf, parseUsage } from "../../core/errors.ts";
import type { Catalog } from "../../core/task.ts";
import { STEP_MS } from "../../core/time.ts";
import { groupByApp, hashState } from "../../core/world/state.ts";
import { askJudge } from "../../graders/ask-judge.ts";
import { grade } from "../../graders/grade.ts";
import { EpisodeFiles } from "../../harness/episode-files.ts";
import type { Recordable } from "../../recorder/trajectory-writer.ts";
import { Control } from "../../sim-apps/kit/host/control.ts";
import { browserActionTools } from "./browser-toolbox.ts";
import { type OperationTool, operationTools } from "./operation-tools.ts";
import { type Arguments, type Toolbox, textBlock } from "./toolbox.ts";

/** Every reply is saved, and few models could read a longer one. */
export const MAX_REPLY_LENGTH = 200_000;

function fileTool(names: readonly string[]): Tool {
  return {
    name: "read_file",
    description: "Reads one of the files on your computer, so that you can give its content to an app.",
    inputSchema: { type: "object", properties: { name: { type: "string", enum: names } }, required: ["name"] },
    annotations: { readOnlyHint: true },
  };
}

/** What a step has to say, and how long it lasts beyond the usual second. */
interface Done {
  readonly text: string;
  readonly waitMs?: number;
}

/** The apps' own queries and commands as tools. It is the browser's step loop over the same world, with no page. */
export class AppsToolbox implements Toolbox {
  readonly browserVersion = "none";
  readonly tools: readonly Tool[];
  readonly episode: Recordable & {
    judgments: readonly Judgment[];
    browser: { -readonly [Key in keyof Recordable["browser"]]: Recordable["browser"][Key] };
  };
  readonly #operations: ReadonlyMap<string, OperationTool>;
  readonly #files: EpisodeFiles;
  #hasEnded = false;

  constructor(catalog: Catalog, options: ResetOptions) {
    const observe = { screenshot: false, elements: false };
    const settings = parseUsage(resetSchema, { ...options, observe }, "reset options");
    this.#operations = operationTools(catalog.get(settings.task).apps);
    const hosted = new Control(catalog).reset(settings);
    const { world, files, startUrl } = hosted.staged;
    this.#files = new EpisodeFiles(() => files);
    this.tools = [
      ...[...this.#operations.values()].map(({ tool }) => tool),
      ...(files.length > 0 ? [fileTool(this.#files.names)] : []),
      ...browserActionTools().filter(({ name }) => name === "wait" || name === "finish"),
    ];
    // As long as a page takes to load, so that a step falls at the same time in either kind of episode.
    world.advance(STEP_MS);
    this.episode = {
      hosted,
      settings,
      replayable: false,
      judgments: [],
      get stateHash() {
        return hashState(world.state);
      },
      browser: {
        steps: [],
        observation: { url: startUrl, title: "", tabs: [] },
        ending: { stopReason: "unfinished", answer: null, infeasible: false },
        isBroken: false,
      },
    };
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  orientation(): CallToolResult["content"] {
    const { apps, now } = this.episode.hosted.staged.world;
    const { names } = this.#files;
    const lines = [
      `You work in ${apps.map(({ id, name }) => `${name} (tools ${id}_*)`).join(", ")}. Their queries give the ids that other tools take, and show the company's rules.`,
      `It is ${new Date(now).toISOString()}. The apps give a moment in milliseconds since 1970, so this one is ${now}.`,
      "Each call takes a second. Nothing happens between calls, so use wait if you expect an answer from a colleague.",
      ...(names.length > 0 ? [`Your files: ${JSON.stringify(names)}`] : []),
    ];
    return [textBlock(lines.join("\n"))];
  }

  async step(tool: string, args: Arguments): Promise<CallToolResult> {
    const { browser, hosted } = this.episode;
    const { task, world } = hosted.staged;
    const action = storableAction({ tool, arguments: args }) as { arguments?: Arguments; unreadable?: string };
    world.step = browser.steps.push({ action, points: [], hits: [] });
    let done: Done | undefined;
    let error: string | undefined;
    try {
      if (!action.arguments) throw new ActionError(`Invalid call: ${action.unreadable}.`);
      done = this.#carryOut(tool, action.arguments);
    } catch (cause) {
      // Also for an app's own bug, which a page gets as a 500. Were that an `error`, a policy could seek it out.
      error = messageOf(cause);
    }
    const news = this.#hasEnded ? [] : this.#passTime(STEP_MS + (done?.waitMs ?? 0));
    const texts = [done?.text ?? "", ...news].filter(Boolean);
    const app = this.#operations.get(tool)?.app;
    const place = app ? { url: `${originOf(app.id)}/`, title: app.name } : browser.observation;
    browser.observation = { url: place.url, title: place.title, tabs: [], text: texts.join("\n"), error };
    if (task.isOver?.(groupByApp(world.state))) this.cutOff("concluded");
    if (world.step >= task.maxSteps) this.cutOff("step-limit");
    return { content: [...(error === undefined ? [] : [error]), ...texts].map(textBlock), isError: !done };
  }

  cutOff(stopReason: Ending["stopReason"], error?: string): void {
    this.#end({ stopReason, ...(error !== undefined && { error }) });
  }

  async grade(): Promise<Verdict> {
    const { hosted, browser } = this.episode;
    const { task } = hosted.staged;
    const evidence = hosted.evidence(browser.ending);
    if (hosted.judge) this.episode.judgments = await askJudge(hosted.judge, task, evidence);
    return grade(task, { ...evidence, judgments: this.episode.judgments });
  }

  async close(): Promise<void> {}

  #end(ending: Partial<Ending>): void {
    const { browser } = this.episode;
    if (!this.#hasEnded) browser.ending = { ...browser.ending, ...ending };
    this.#hasEnded = true;
  }

  #carryOut(tool: string, args: Arguments): Done {
    const operation = this.#operations.get(tool);
    if (operation) return { text: this.#run(operation, args) };
    if (tool === "read_file") return { text: this.#read(String(args.name)) };
    const action = parseAction({ ...args, type: tool });
    if (action.type === "wait") return { text: "You have waited.", waitMs: action.ms };
    if (action.type === "finish")
      this.#end({ stopReason: "finished", answer: action.answer ?? null, infeasible: action.infeasible ?? false });
    return { text: "" };
  }

  #run({ operation, isCommand, inputOf }: OperationTool, args: Arguments): string {
    const { world } = this.episode.hosted.staged;
    const outcome = isCommand ? world.execute(operation, inputOf(args)) : world.query(operation, inputOf(args));
    if (!outcome.ok) {
      // The rule's id is for graders. A screen shows only the message, beside its field.
      const { message, field } = outcome.refusal;
      throw new ActionError(field ? `${field}: ${message}` : message);
    }
    const json = JSON.stringify(outcome.value) ?? "Done.";
    if (json.length <= MAX_REPLY_LENGTH) return json;
    if (isCommand) return "Done.";
    throw new ActionError(`The result is longer than ${MAX_REPLY_LENGTH} characters. Ask for less of it.`);
  }

  #read(name: string): string {
    const [{ type = "", base64 = "" } = {}] = this.#files.forPage([name]);
    const bytes = Buffer.from(base64, "base64");
    const encoding = isUtf8(bytes) ? "utf8" : "base64";
    const json = JSON.stringify({ name, type, encoding, content: bytes.toString(encoding) });
    if (json.length <= MAX_REPLY_LENGTH) return json;
    throw new ActionError(`The file is longer than ${MAX_REPLY_LENGTH} characters, so it cannot be read.`);
  }

  /** Says where others did something meanwhile, as a screen would by refreshing. What they did takes a query. */
  #passTime(ms: number): string[] {
    const { world } = this.episode.hosted.staged;
    const logged = world.audit.length;
    world.advance(ms);
    const changes = world.audit.slice(logged).flatMap((entry) => (entry.effect === "incidental" ? [] : entry.changes));
    return world.apps
      .filter(({ id }) => changes.some(({ collection }) => collection.startsWith(`${id}.`)))
      .map(({ name }) => `Someone else has just changed something in ${name}.`);
  }
}
