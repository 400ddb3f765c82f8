import type { Agent, AgentContext } from "../../core/agent.ts";
import { EnvironmentError } from "../../core/errors.ts";
import type { Player } from "../../core/task.ts";
import { finishWith } from "../dialects/arguments.ts";
import { BROWSER_RULES } from "../dialects/gestures.ts";
import { DIALECTS, type DialectName } from "../dialects/index.ts";
import { orUnreadable, Translator } from "../dialects/translator.ts";
import { ContextOverflow } from "../providers/failures.ts";
import type { Model } from "../providers/model.ts";
import type { Provider, Reply, Sending } from "../providers/provider.ts";
import { Hands } from "./hands.ts";
import { Memory } from "./memory.ts";
import { sightOf } from "./sight.ts";

export interface ModelAgentOptions {
  /** A maker's own dialect goes through its computer tool. Any other is spoken in plain text. */
  readonly dialect: DialectName;
  /** How many observations before the latest are shown. */
  readonly history: number;
  readonly scrollUnit?: number | undefined;
  /** What the model is told in place of the task's instruction. */
  brief?(player: Player, context: AgentContext): string;
}

const TOOL_PROMPT = `${BROWSER_RULES}\nEnd by calling finish.`;
const REFUSED = { unreadable: "the model refused" };
const NO_CALL = { unreadable: "the reply holds no call. Go on with the task, or call finish" };

/** Returns nothing if not even the latest observation fits. */
async function askWithinContext(
  model: Model,
  memory: Memory,
  request: (client: Provider, sending: Sending) => Promise<Reply>,
  { signal, excuse }: AgentContext,
): Promise<Reply | undefined> {
  for (;;) {
    try {
      return await model.ask(request, signal, excuse);
    } catch (error) {
      if (!(error instanceof ContextOverflow)) throw error;
      if (memory.forget()) continue;
      // Later, it is a page that the model chose to open.
      if (memory.turnsTaken > 0) return undefined;
      throw new EnvironmentError(`The first request does not fit in the context of ${model.name}: ${error.message}`);
    }
  }
}

export function modelAgent(model: Model, options: ModelAgentOptions): Agent {
  const dialect = DIALECTS[options.dialect];
  const usesTool = options.dialect === model.provider;

  async function play(player: Player, context: AgentContext): Promise<void> {
    const sight = sightOf(player.observation);
    const translator = new Translator(dialect, sight.screenshot, options.scrollUnit);
    const hands = new Hands(player, translator);
    const memory = new Memory(options.brief?.(player, context) ?? player.instruction, sight, options.history);
    const request = (client: Provider, sending: Sending) =>
      usesTool && client.operate
        ? client.operate(memory.asSession(TOOL_PROMPT), sending)
        : client.chat(memory.asChat(dialect.prompt(sight)), sending);
    let wasReminded = false;

    while (!hands.hasEnded) {
      memory.see(player.observation);
      const reply = await askWithinContext(model, memory, request, context);
      if (!reply) return context.stop("token-limit");
      const parsed = usesTool ? undefined : orUnreadable(() => translator.parse(reply.text));
      const spoken = parsed && "calls" in parsed ? parsed.reasoning : reply.text;
      const reasoning = [reply.thinking, spoken].filter(Boolean).join("\n");
      const words = usesTool ? reply.toolCalls.map(({ calls }) => JSON.stringify(calls)).join("\n") : reply.text;
      context.note({ reasoning, reply: words, tokens: reply.tokens });

      const toolCalls = parsed
        ? [{ id: undefined, calls: "calls" in parsed ? parsed.calls : parsed }]
        : reply.toolCalls;
      const isTalk = toolCalls.length === 0 && !reply.isRefusal && reply.text.trim() !== "";
      if (reply.isRefusal || toolCalls.length === 0) {
        // These models are trained to end with plain words. One that does so again after a reminder means it.
        await hands.step(reply.isRefusal ? REFUSED : isTalk && wasReminded ? finishWith(reply.text.trim()) : NO_CALL);
        memory.keep({ ...reply, ...(toolCalls.length > 0 && usesTool && { raw: undefined, text: "" }) }, []);
      } else memory.keep(reply, await hands.carryOut(toolCalls));
      wasReminded = isTalk;
    }
  }

  return { author: { kind: "model", name: model.name }, play, fit: dialect.fit, prepare: () => model.greet() };
}
