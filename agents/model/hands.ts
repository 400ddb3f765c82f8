import type { Action } from "../../core/contracts/action.ts";
import type { Player } from "../../core/task.ts";
import { orUnreadable, REPLY_LIMITS, type Translator, type Unreadable } from "../dialects/translator.ts";
import type { ToolCall, ToolResult } from "../providers/provider.ts";

const SKIPPED: ToolResult = { text: "Not run, because an earlier action failed.", isError: true };

/** Takes a model's turns in an episode. */
export class Hands {
  hasEnded = false;
  readonly #player: Player;
  readonly #translator: Translator;

  constructor(player: Player, translator: Translator) {
    this.#player = player;
    this.#translator = translator;
  }

  /** Runs a turn's calls in order, up to the first that fails. Every turn takes at least one step. */
  async carryOut(toolCalls: readonly ToolCall[]): Promise<ToolResult[]> {
    const count = toolCalls.reduce((sum, { calls }) => sum + ("length" in calls ? calls.length : 1), 0);
    const excess = count > REPLY_LIMITS.calls && {
      unreadable: `a reply may hold at most ${REPLY_LIMITS.calls} actions`,
    };
    const results: ToolResult[] = [];
    for (const { calls } of toolCalls) {
      const isStopped = this.hasEnded || results.at(-1)?.isError;
      results.push(isStopped ? SKIPPED : await this.#run(excess || calls));
    }
    return results;
  }

  /** Returns why the step failed, if it did. */
  async step(sent: Action | Unreadable): Promise<string | undefined> {
    const { observation, terminated, truncated } = await this.#player.step(sent as Action);
    this.hasEnded = terminated || truncated;
    return observation.error;
  }

  async #run(calls: ToolCall["calls"]): Promise<ToolResult> {
    const none = { unreadable: "the reply holds no action" };
    for (const call of "length" in calls ? (calls.length > 0 ? calls : [none]) : [calls]) {
      const read =
        "unreadable" in call
          ? call
          : orUnreadable(() => this.#translator.actionsOf(call, this.#player.observation.tabs));
      const actions = [read].flat();
      for (const action of actions.length > 0 ? actions : [none]) {
        const error = await this.step(action);
        if (error !== undefined) return { text: error, isError: true };
        if (this.hasEnded) return { text: "Done.", isError: false };
      }
    }
    const { x, y } = this.#translator.cursor;
    const isAsked = "length" in calls && calls.some(({ name }) => name === "cursor_position");
    return { text: isAsked ? `X=${x},Y=${y}` : "Done.", isError: false };
  }
}
