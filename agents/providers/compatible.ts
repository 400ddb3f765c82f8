/** Any server that speaks OpenAI's chat completions, such as vLLM, Ollama or llama.cpp. */

import { asChatMessage } from "./chat-message.ts";
import { clientOf } from "./openai.ts";
import type { Connection, Provider, Sending } from "./provider.ts";

/** A small model can repeat itself until its context is full. */
const MAX_TOKENS = 2048;

/** The SDK adds headers from the environment, and those are OpenAI's business alone. */
function withOwnHeaders(send: typeof fetch, apiKey: string): typeof fetch {
  const headers = { accept: "application/json", "content-type": "application/json", authorization: `Bearer ${apiKey}` };
  return (url, init) => send(url, { ...init, headers });
}

export function connect(connection: Connection): Provider {
  const client = (sending: Sending) =>
    clientOf(connection, { ...sending, fetch: withOwnHeaders(sending.fetch, connection.apiKey) });
  return {
    async chat(messages, sending) {
      const { model, extraBody } = connection;
      const body = {
        model,
        max_tokens: sending.maxTokens ?? MAX_TOKENS,
        messages: messages.map(asChatMessage),
        ...extraBody,
      };
      const { choices, usage } = await client(sending).chat.completions.create(body, { signal: sending.signal });
      const [choice] = choices;
      if (!choice) throw new Error("its answer has no choices");
      const { content, refusal, tool_calls, ...more } = choice.message;
      const { reasoning_content, reasoning } = more as { reasoning_content?: string; reasoning?: string };
      // A server with a tool parser takes Qwen's calls out of the text.
      const calls = (tool_calls ?? []).flatMap((call) =>
        call.type === "function"
          ? `<tool_call>\n{"name": ${JSON.stringify(call.function.name)}, "arguments": ${call.function.arguments}}\n</tool_call>`
          : [],
      );
      return {
        text: [content || refusal, ...calls].filter(Boolean).join("\n"),
        thinking: reasoning_content ?? reasoning ?? "",
        toolCalls: [],
        isRefusal: Boolean(refusal) || choice.finish_reason === "content_filter",
        tokens: { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 },
      };
    },
    async listModels(sending) {
      const { data } = await client(sending).models.list({ signal: sending.signal });
      return data.map(({ id }) => id);
    },
  };
}
