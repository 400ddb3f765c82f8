import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import type { Manifest } from "../../core/contracts/trajectory.ts";
import type { Verdict } from "../../core/contracts/verdict.ts";
import { didYouMean, messageOf, quote } from "../../core/errors.ts";
import { Turns } from "../../core/turns.ts";
import { portablePath, TrajectoryWriter } from "../../recorder/trajectory-writer.ts";
import { outcomeOf } from "../../runner/result-row.ts";
import type { Place } from "./shared-run.ts";
import { type Arguments, failure, type Toolbox, textBlock } from "./toolbox.ts";

/** Saving and grading walk a call's arguments by recursion, so deeper ones could turn a failure into an `error`. */
export const MAX_NESTING = 64;

const TASK_TOOL: Tool = {
  name: "task",
  description: "Gives your task and how to go about it. Call it first. It takes no step.",
  inputSchema: { type: "object", properties: {} },
  annotations: { readOnlyHint: true },
};

/** The same however it ended and whatever the verdict is. */
const OVER = "The episode is over. Call no more tools.";

/** What the operator is told. None of it reaches the agent. */
export interface Report {
  readonly verdict: Verdict;
  readonly steps: number;
  /** Null if it could not be saved, and then `unsaved` says why. */
  readonly trajectory: string | null;
  readonly unsaved?: string;
}

function isNestedPast(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isNestedPast(inner, depth - 1));
}

/** One episode behind its tools: calls take turns, each step is saved, and the end is graded once. */
export class Session {
  readonly tools: readonly Tool[];
  readonly #toolbox: Toolbox;
  readonly #place: Place;
  readonly #writer: TrajectoryWriter;
  readonly #onEnd: (report: Report) => void;
  readonly #turns = new Turns();
  #isOver = false;
  #unsaved: string | undefined;

  private constructor(toolbox: Toolbox, place: Place, writer: TrajectoryWriter, onEnd: (report: Report) => void) {
    this.tools = [TASK_TOOL, ...toolbox.tools];
    this.#toolbox = toolbox;
    this.#place = place;
    this.#writer = writer;
    this.#onEnd = onEnd;
  }

  static async start(toolbox: Toolbox, place: Place, author: Manifest["author"], onEnd: (report: Report) => void) {
    const where = { dir: place.dir, blobs: place.folder.blobs, author, browser: toolbox.browserVersion };
    return new Session(toolbox, place, await TrajectoryWriter.start(toolbox.episode, where), onEnd);
  }

  call(name: string, args: Arguments, signal?: AbortSignal): Promise<CallToolResult> {
    return this.#turns.take(async () => {
      if (this.#isOver) return failure(OVER);
      if (signal?.aborted) return failure("The call was cancelled.");
      if (name === TASK_TOOL.name) return { content: [textBlock(this.#briefing()), ...this.#toolbox.orientation()] };
      const names = this.tools.map((tool) => tool.name);
      if (!names.includes(name)) return failure(`There is no tool ${quote(name)}.${didYouMean(name, names)}`);
      if (isNestedPast(args, MAX_NESTING)) return failure(`Arguments may be nested at most ${MAX_NESTING} deep.`);
      return this.#step(name, args);
    });
  }

  /** Grades the episode as it stands once the calls so far are answered, unless it has ended. */
  close(): Promise<void> {
    return this.#turns.take(async () => {
      if (!this.#isOver) await this.#end();
    });
  }

  #briefing(): string {
    const { hosted, browser } = this.#toolbox.episode;
    const { instruction, task } = hosted.staged;
    const left = task.maxSteps - browser.steps.length;
    return `${instruction}\n\nSteps left: ${left}. A call of any other tool is a step. Call finish when you are done.`;
  }

  async #step(name: string, args: Arguments): Promise<CallToolResult> {
    const toolbox = this.#toolbox;
    const result = await toolbox.step(name, args).catch((error) => {
      toolbox.cutOff("environment-error", messageOf(error));
      return failure("The environment broke.");
    });
    await this.#save(() => this.#writer.saveStep());
    if (!toolbox.hasEnded) return result;
    await this.#end();
    return { ...result, content: [...result.content, textBlock(OVER)] };
  }

  async #end(): Promise<void> {
    this.#isOver = true;
    const { folder, attempt, dir } = this.#place;
    const { hosted, browser } = this.#toolbox.episode;
    const { task, seed, difficulty } = hosted.scenario;
    const verdict = await this.#toolbox.grade();
    await this.#save(async () => {
      const outcome = outcomeOf(await this.#writer.finish(verdict));
      const [{ version }, trajectory] = [hosted.staged.task, portablePath(folder.dir, dir)];
      folder.appendResult({ task, version, seed, attempt, ...outcome, trajectory, difficulty });
    });
    const saved = this.#unsaved === undefined ? { trajectory: dir } : { trajectory: null, unsaved: this.#unsaved };
    this.#onEnd({ verdict, steps: browser.steps.length, ...saved });
    // The process may stay for long. Whoever opened the toolbox waits for this, and hears if it fails.
    this.#toolbox.close().catch(() => {});
  }

  /** A disk that fails costs the trajectory, and neither the agent's step nor the verdict. */
  async #save(write: () => Promise<void>): Promise<void> {
    if (this.#unsaved !== undefined) return;
    await write().catch((error) => {
      this.#unsaved = messageOf(error);
    });
  }
}
