import type { Dialect, Sight } from "../../agents/dialects/dialect.ts";
import { orUnreadable, Translator } from "../../agents/dialects/translator.ts";
import { Hands } from "../../agents/model/hands.ts";
import { Memory } from "../../agents/model/memory.ts";
import { sightOf } from "../../agents/model/sight.ts";
import { asChatMessage } from "../../agents/providers/chat-message.ts";
import type { Observation } from "../../core/contracts/observation.ts";
import type { StepWords } from "../../core/contracts/trajectory.ts";
import type { Player } from "../../core/task.ts";
import type { EpisodeOptions, Turn } from "../wire.ts";

interface Terms {
  readonly dialect: Dialect;
  readonly sight: Sight;
  /** Each turn gives the whole chat, and not just what is new. */
  readonly isWhole: boolean;
}

/** An episode in a model's own words, from the parts that `workgym run` talks to a model with. */
export class Conversation {
  readonly #terms: Terms;
  readonly #translator: Translator;
  readonly #memory: Memory;

  private constructor(terms: Terms, translator: Translator, memory: Memory) {
    this.#terms = terms;
    this.#translator = translator;
    this.#memory = memory;
  }

  static open(
    dialect: Dialect,
    { history, scrollUnit }: EpisodeOptions,
    { instruction, observation }: Pick<Player, "instruction" | "observation">,
  ): Conversation {
    const sight = sightOf(observation);
    const memory = new Memory(instruction, sight, history ?? 0);
    memory.see(observation);
    const translator = new Translator(dialect, sight.screenshot, scrollUnit);
    return new Conversation({ dialect, sight, isWhole: history !== undefined }, translator, memory);
  }

  copy(): Conversation {
    return new Conversation(this.#terms, this.#translator.copy(), this.#memory.copy());
  }

  get prompt(): Pick<Turn, "messages" | "tools"> {
    const { dialect, sight, isWhole } = this.#terms;
    const isFirst = this.#memory.turnsTaken === 0;
    const messages = isFirst || isWhole ? this.#memory.asChat(dialect.prompt(sight)) : [this.#memory.latest];
    return { messages: messages.map(asChatMessage), ...(isFirst && { tools: dialect.tools?.(sight) ?? [] }) };
  }

  /** Takes at least one step. `playerFor` gets the words to save with the first. */
  async carryOut(reply: string, playerFor: (words: StepWords) => Player): Promise<void> {
    const parsed = orUnreadable(() => this.#translator.parse(reply));
    const player = playerFor({ reply, reasoning: "calls" in parsed ? parsed.reasoning : reply });
    const calls = "calls" in parsed ? parsed.calls : parsed;
    await new Hands(player, this.#translator).carryOut([{ id: undefined, calls }]);
  }

  remember(reply: string, after: Observation): void {
    this.#memory.keep(
      { text: reply, thinking: "", toolCalls: [], isRefusal: false, tokens: { input: 0, output: 0 } },
      [],
    );
    this.#memory.see(after);
  }
}
