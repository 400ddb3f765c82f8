import Anthropic from "@anthropic-ai/sdk";
import type {
  BetaContentBlock,
  BetaContentBlockParam,
  BetaImageBlockParam,
  BetaMessageParam,
  BetaTextBlockParam,
  BetaToolUnion,
  BetaToolUseBlock,
  MessageCreateParamsNonStreaming,
} from "@anthropic-ai/sdk/resources/beta/messages/messages.mjs";
import type { Size } from "../../core/contracts/observation.ts";
import { messageOf } from "../../core/errors.ts";
import { FINISH_TOOL } from "../dialects/arguments.ts";
import { callNamedBy, isObject } from "../dialects/json-calls.ts";
import { orUnreadable } from "../dialects/translator.ts";
import { ContextOverflow, isFiltered, isOverflow, statusOf } from "./failures.ts";
import {
  type Connection,
  type Image,
  NEVER_MS,
  NO_REPLY,
  type Provider,
  type Reply,
  type Sending,
  type Session,
  splitSystem,
} from "./provider.ts";

const MAX_TOKENS = 8192;
const BINDING_BETA = "thinking-binding-controls-2026-08-01";

function toolTypeFor(model: string): string {
  if (/opus-4-[5-9](?!\d)|sonnet-4-[6-9](?!\d)/.test(model)) return "computer_20251124";
  return /claude-3|(opus|sonnet|haiku)-4/.test(model) ? "computer_20250124" : "computer_toolset_20260801";
}

function computerOf(type: string, { width, height }: Size): { tool: BetaToolUnion; betas?: string[] } {
  const date = /^computer_(\d{4})(\d\d)(\d\d)$/.exec(type)?.slice(1).join("-");
  if (!date) return { tool: { type } as BetaToolUnion };
  const zoom = type === "computer_20251124" && { enable_zoom: true };
  const tool = { type, name: "computer", display_width_px: width, display_height_px: height, ...zoom };
  return { tool: tool as BetaToolUnion, betas: [`computer-use-${date}`] };
}

function blocksOf({
  text,
  image,
}: {
  text: string;
  image?: Image | undefined;
}): (BetaTextBlockParam | BetaImageBlockParam)[] {
  const picture = image && {
    type: "base64" as const,
    media_type: `image/${image.format}` as const,
    data: image.data.toString("base64"),
  };
  return [
    { type: "text", text: text.trim() || NO_REPLY },
    ...(picture ? [{ type: "image" as const, source: picture }] : []),
  ];
}

const usesIn = (content: readonly BetaContentBlock[]) =>
  content.filter((block): block is BetaToolUseBlock => block.type === "tool_use");

function historyOf({ opening, turns }: Session): BetaMessageParam[] {
  const lastTrimmed = turns.findLastIndex(({ after }) => !after.image);
  const exchanges = turns.flatMap(({ reply, results, after }, turn): BetaMessageParam[] => {
    const said = (reply.raw ?? []) as BetaContentBlock[];
    // A failed result may hold only text.
    const carrier = results.at(-1)?.isError === false ? results.length - 1 : -1;
    const answers = usesIn(said).map(
      ({ id, toolset_name }, at): BetaContentBlockParam => ({
        type: "tool_result",
        tool_use_id: id,
        ...(toolset_name && { toolset_name }),
        ...(results[at]?.isError && { is_error: true }),
        content: [...blocksOf({ text: results[at]?.text ?? "" }), ...(at === carrier ? blocksOf(after) : [])],
      }),
    );
    const content = [...answers, ...(carrier < 0 ? blocksOf(after) : [])];
    // Nothing up to here changes again, so later requests read it from the cache.
    if (turn === lastTrimmed) Object.assign(content.at(-1) as object, { cache_control: { type: "ephemeral" } });
    const isSaid = answers.length > 0 || reply.text.trim() !== "";
    return [
      { role: "assistant", content: isSaid ? (said as BetaContentBlockParam[]) : NO_REPLY },
      { role: "user", content },
    ];
  });
  return [{ role: "user", content: blocksOf(opening) }, ...exchanges];
}

export function connect({ model, apiKey, baseUrl, extraBody, computerTool }: Connection): Provider {
  /** Some models tie their thinking to the messages before it, which trimming a screenshot changes. */
  let bindsThinking = false;

  async function send(
    request: Omit<MessageCreateParamsNonStreaming, "model" | "max_tokens">,
    { fetch, signal, maxTokens }: Sending,
  ): Promise<Reply> {
    const client = new Anthropic({
      apiKey,
      authToken: null,
      baseURL: baseUrl,
      fetch,
      maxRetries: 0,
      timeout: NEVER_MS,
      logLevel: "off",
    });
    const body = { model, max_tokens: maxTokens ?? MAX_TOKENS, ...request, ...extraBody };
    const unbound = () => {
      const block_binding = { prefix_mismatch_behavior: "drop_block" } as const;
      const thinking = { type: "adaptive", ...(extraBody?.thinking as object), block_binding } as const;
      return client.beta.messages.create(
        { ...body, thinking, betas: [...(body.betas ?? []), BINDING_BETA] },
        { signal },
      );
    };
    const plain = () =>
      client.beta.messages.create(body, { signal }).catch(async (error) => {
        if (statusOf(error) !== 400 || !/thinking/i.test(messageOf(error))) throw error;
        const message = await unbound().catch((again) => {
          // Where the option itself is refused, the first error is the one that explains.
          throw statusOf(again) === 400 && !isOverflow(again) && !isFiltered(again) ? error : again;
        });
        bindsThinking = true;
        return message;
      });
    const { content, stop_reason, usage } = await (bindsThinking ? unbound() : plain());
    if (stop_reason === "model_context_window_exceeded") throw new ContextOverflow(stop_reason);
    if (stop_reason === "server_timeout") throw new Error("it ran out of time while it answered");
    const isRefusal = stop_reason === "refusal";
    // A call that was refused or cut off halfway is not what the model meant.
    const isWhole = !isRefusal && stop_reason !== "max_tokens";
    const kept = content.filter((block) =>
      block.type === "text" ? block.text.trim() : isWhole || block.type !== "tool_use",
    );
    return {
      text: kept.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n"),
      thinking: kept.flatMap((block) => (block.type === "thinking" ? block.thinking : [])).join("\n"),
      toolCalls: usesIn(kept).map(({ id, name, input }) => ({
        id,
        calls: orUnreadable(() => [
          name === "computer" ? callNamedBy("action", input) : { name, args: isObject(input) ? input : {} },
        ]),
      })),
      isRefusal,
      tokens: {
        input: usage.input_tokens + (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0),
        output: usage.output_tokens,
      },
      raw: kept,
    };
  }

  return {
    chat(messages, sending) {
      const { system, rest } = splitSystem(messages);
      return send(
        { system, messages: rest.map((message) => ({ role: message.role, content: blocksOf(message) })) },
        sending,
      );
    },
    operate(session, sending) {
      const { tool, betas } = computerOf(computerTool ?? toolTypeFor(model), session.screen);
      const { parameters: input_schema, ...finish } = FINISH_TOOL;
      const tools = [tool, { ...finish, input_schema }];
      return send({ system: session.system, tools, betas, messages: historyOf(session) }, sending);
    },
  };
}
