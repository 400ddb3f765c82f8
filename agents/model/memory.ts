/** What a model is sent of its episode so far. */

import type { Observation } from "../../core/contracts/observation.ts";
import { wellFormed, wellFormedJson } from "../../core/json.ts";
import { describeObservation, type Message, messagesOf } from "../dialects/chat.ts";
import type { Sight } from "../dialects/dialect.ts";
import { type Image, NO_REPLY, type Reply, type Seen, type Session, type ToolResult } from "../providers/provider.ts";

interface Remembered {
  readonly full: Seen;
  /** Without the screenshot and the page's text. */
  readonly brief: Seen;
}

export class Memory {
  readonly #instruction: string;
  readonly #sight: Sight;
  readonly #views: Remembered[] = [];
  readonly #turns: { reply: Reply; results: readonly ToolResult[] }[] = [];
  /** How many observations before the latest are shown. */
  #history: number;
  /** The turns before this one are forgotten. */
  #oldest = 0;

  constructor(instruction: string, sight: Sight, history: number) {
    this.#instruction = instruction;
    this.#sight = sight;
    this.#history = history;
  }

  get turnsTaken(): number {
    return this.#turns.length;
  }

  /** The latest observation alone, for a chat that someone else keeps. */
  get latest(): Message<Image> {
    const { text, image } = (this.#views.at(-1) as Remembered).full;
    return { role: "user", text, image };
  }

  copy(): Memory {
    const twin = new Memory(this.#instruction, this.#sight, this.#history);
    twin.#views.push(...this.#views);
    twin.#turns.push(...this.#turns);
    twin.#oldest = this.#oldest;
    return twin;
  }

  see(observation: Observation): void {
    const { url, error, screenshot } = observation;
    const seen = (sight: Sight) => ({
      url,
      hasFailed: error !== undefined,
      text: wellFormed(describeObservation(observation, sight)),
    });
    const image = screenshot && { format: screenshot.format, data: (screenshot.zoom ?? screenshot).data };
    this.#views.push({ full: { ...seen(this.#sight), image }, brief: seen({ text: false }) });
    // A long episode must not keep every picture.
    const stale = this.#views[this.#start - 1];
    if (stale) this.#views[this.#start - 1] = { ...stale, full: stale.brief };
  }

  keep(reply: Reply, results: readonly ToolResult[]): void {
    const raw = reply.raw && JSON.parse(wellFormedJson(reply.raw));
    this.#turns.push({
      reply: { ...reply, raw },
      results: results.map((result) => ({ ...result, text: wellFormed(result.text) })),
    });
  }

  /** Makes room after an overflow: first by the earlier observations, then by half of the turns. False if none is left. */
  forget(): boolean {
    const left = this.#turns.length - this.#oldest;
    if (left === 0) return false;
    if (this.#history > 0) this.#history = Math.min(this.#history, left) >> 1;
    else this.#oldest += Math.ceil(left / 2);
    return true;
  }

  asChat(system: string) {
    const replies = this.#turns.map(({ reply }) => wellFormed(reply.text.trim()) || NO_REPLY);
    const chat = { system, preface: [this.#task], views: this.#views.map(({ full }) => full), replies };
    return messagesOf(chat, this.#start, this.#oldest);
  }

  asSession(system: string): Session {
    const shown = this.#views.map(({ full, brief }, at) => (at >= this.#start ? full : brief));
    const [first, ...later] = shown.slice(this.#oldest) as [Seen, ...Seen[]];
    const gap = this.#oldest > 0 ? [`Your first ${this.#oldest} turns are no longer shown. Go on from here.`] : [];
    return {
      system,
      screen: this.#sight.screenshot ?? { width: 0, height: 0 },
      opening: { ...first, text: [this.#task, ...gap, first.text].join("\n\n") },
      turns: this.#turns.slice(this.#oldest).map((turn, at) => ({ ...turn, after: later[at] as Seen })),
    };
  }

  get #task(): string {
    return `Task: ${this.#instruction}`;
  }

  get #start(): number {
    return Math.max(this.#oldest, this.#views.length - 1 - this.#history);
  }
}
