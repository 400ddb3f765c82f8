/** Loopback servers that speak each provider's wire format, and refuse a request that breaks its rules. */

import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import type { Call } from "../../agents/dialects/dialect.ts";
import { DIALECTS } from "../../agents/dialects/index.ts";
import type { ProviderName } from "../../agents/providers/model.ts";
import { closeServer, listenOnLoopback } from "../../sim-apps/kit/host/loopback.ts";

export const KEY = "sk-test-0123456789";
export const MODEL = "model-1";
export const KEYS = { ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY, GEMINI_API_KEY: KEY, WORKGYM_API_KEY: KEY };

export type Turn =
  | { calls: readonly Call[] }
  | { text: string }
  | { status: number; headers?: Record<string, string> }
  | "refusal"
  | "empty"
  | "overflow"
  | "hang";

// biome-ignore lint/suspicious/noExplicitAny: a request's body is whatever the SDK sent
type Body = any;

interface Wire {
  readonly path: string;
  readonly keyHeader: string;
  readonly overflow: string;
  /** The ids or names of the calls in a request, and of its results. */
  pairs(body: Body): [calls: unknown[], results: unknown[]];
  answer(said: { calls: readonly Call[]; text: string; isRefusal: boolean }, id: () => string, body: Body): object;
}

const WIRES: Record<ProviderName, Wire> = {
  anthropic: {
    path: "/v1/messages",
    keyHeader: "authorization",
    overflow: "prompt is too long: 210000 tokens > 200000 maximum",
    pairs({ messages, thinking }) {
      const blocks = messages.flatMap(({ content }: Body) => content);
      const isTrimmed = messages[0].content.length === 1 && blocks.some(({ type }: Body) => type === "thinking");
      if (isTrimmed && !thinking?.block_binding) throw new Error("the messages before a thinking block have changed");
      if (messages.some(({ content }: Body) => content.length === 0) || blocks.some(({ text }: Body) => text === ""))
        throw new Error("empty content");
      const results = blocks.filter(({ type }: Body) => type === "tool_result");
      if (results.some(({ is_error, content }: Body) => is_error && content.some(({ type }: Body) => type !== "text")))
        throw new Error("an image in an error");
      const uses = blocks.filter(({ type }: Body) => type === "tool_use");
      return [
        uses.map((use: Body) => [use.id, use.toolset_name]),
        results.map((result: Body) => [result.tool_use_id, result.toolset_name]),
      ];
    },
    answer({ calls, text, isRefusal }, id, { tools }) {
      const use = ({ name, args }: Call) => {
        if (name === "finish") return { name, input: args };
        return tools[0].name
          ? { name: "computer", input: { action: name, ...args } }
          : { name, toolset_name: "computer", input: args };
      };
      const thinking = calls.length > 0 ? [{ type: "thinking", thinking: "I see it.", signature: "s" }] : [];
      return {
        type: "message",
        role: "assistant",
        content: [
          ...thinking,
          ...(text ? [{ type: "text", text }] : []),
          ...calls.map((call) => ({ type: "tool_use", id: id(), ...use(call) })),
        ],
        stop_reason: isRefusal ? "refusal" : calls.length > 0 ? "tool_use" : "end_turn",
        usage: { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 10 },
      };
    },
  },
  openai: {
    path: "/responses",
    keyHeader: "authorization",
    overflow: "Your input exceeds the context window of this model.",
    pairs: ({ input }) =>
      [/_call$/, /_call_output$/].map((kind) =>
        input
          .filter(({ type }: Body) => kind.test(type))
          .map((item: Body) => [item.call_id, item.pending_safety_checks ?? item.acknowledged_safety_checks]),
      ) as Body,
    answer({ calls, text, isRefusal }, id) {
      const actions = calls.filter(({ name }) => name !== "finish").map(({ name, args }) => ({ type: name, ...args }));
      const content = isRefusal
        ? [{ type: "refusal", refusal: "I can't help." }]
        : [{ type: "output_text", text, annotations: [] }];
      const output = [
        calls.length > 0 && { type: "reasoning", id: id(), summary: [{ type: "summary_text", text: "I see it." }] },
        (text || isRefusal) && { type: "message", id: id(), role: "assistant", content },
        actions.length > 0 && {
          type: "computer_call",
          id: id(),
          call_id: id(),
          actions,
          pending_safety_checks: [{ id: id() }],
        },
        ...calls.map(
          ({ name, args }) =>
            name === "finish" && { type: "function_call", call_id: id(), name, arguments: JSON.stringify(args) },
        ),
      ];
      return { object: "response", output: output.filter(Boolean), usage: { input_tokens: 100, output_tokens: 10 } };
    },
  },
  gemini: {
    path: `/v1beta/models/${MODEL}:generateContent`,
    keyHeader: "x-goog-api-key",
    overflow: "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).",
    pairs({ contents }) {
      if (contents.some(({ parts }: Body) => parts.length === 0)) throw new Error("empty parts");
      const parts = contents.flatMap((content: Body) => content.parts);
      if (parts.some((part: Body) => part.functionCall && !part.thoughtSignature))
        throw new Error("a call lost its signature");
      const results = parts.flatMap((part: Body) => part.functionResponse ?? []);
      if (results.some(({ response }: Body) => !response.url)) throw new Error("a response has no url");
      return [parts.flatMap((part: Body) => part.functionCall?.name ?? []), results.map(({ name }: Body) => name)];
    },
    answer({ calls, text, isRefusal }) {
      const parts = [
        ...(calls.length > 0 ? [{ text: "I see it.", thought: true }] : []),
        ...(text ? [{ text }] : []),
        ...calls.map((functionCall) => ({ functionCall, thoughtSignature: "cw==" })),
      ];
      const candidate = isRefusal
        ? { finishReason: "SAFETY" }
        : { content: { role: "model", parts }, finishReason: "STOP" };
      return {
        candidates: [candidate],
        usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 6, thoughtsTokenCount: 4 },
      };
    },
  },
  compatible: {
    path: "/chat/completions",
    keyHeader: "authorization",
    overflow: "This model's maximum context length is 4096 tokens.",
    pairs: ({ messages }) => [
      messages.slice(1).map(({ role }: Body) => role),
      messages.slice(1).map((_: Body, at: number) => (at % 2 ? "assistant" : "user")),
    ],
    answer({ calls, text, isRefusal }) {
      const said =
        calls.length > 0
          ? { content: DIALECTS.qwen3.print(calls), reasoning_content: "I see it." }
          : { content: text || null };
      const message = { role: "assistant", ...said, refusal: isRefusal ? "I can't help." : null };
      return { choices: [{ message, finish_reason: "stop" }], usage: { prompt_tokens: 100, completion_tokens: 10 } };
    },
  },
};

/** Gives each request the next of `turns`, or what `otherwise` says. A greeting is answered apart. */
export async function serveProvider(
  provider: ProviderName,
  turns: Turn[] = [],
  otherwise: (body: Body) => Turn = () => ({ status: 500 }),
) {
  const wire = WIRES[provider];
  const requests: { body: Body; at: number; images: number; headers: Record<string, unknown> }[] = [];
  let ids = 0;
  const server = createServer(async (request, response) => {
    const send = (status: number, body: object, headers = {}) =>
      void response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
    const refuse = (status: number, message: string, headers = {}) => send(status, { error: { message } }, headers);
    const path = new URL(request.url!, "http://x").pathname;
    const key = String(request.headers[wire.keyHeader]).replace("Bearer ", "");
    if (key !== KEY) return refuse(401, `Incorrect key provided: ${key}`);
    if (path === "/models") return send(200, { object: "list", data: [{ id: MODEL }] });
    const body: Body = request.method === "POST" ? await json(request) : {};
    const model = body.model ?? /^\/v1beta\/models\/(.*):/.exec(path)?.[1];
    if (path.replace(model, MODEL) !== wire.path) return refuse(404, "Not found");
    if (model !== MODEL) return refuse(404, `The model ${model} does not exist`);

    const sent = JSON.stringify(body);
    const isGreeting = sent.includes('"Say OK."');
    try {
      const [calls, results] = wire.pairs(body).map((side) => JSON.stringify(side));
      if (calls !== results) throw new Error(`${calls} was answered by ${results}`);
    } catch (error) {
      return refuse(400, `Invalid request: ${error}`);
    }
    if (!isGreeting)
      requests.push({
        body,
        at: performance.now(),
        headers: request.headers,
        images: sent.match(/iVBORw0KGgo[^"]{500}/g)?.length ?? 0,
      });
    const turn = isGreeting ? { text: "OK" } : (turns.shift() ?? otherwise(body));
    if (turn === "hang") return;
    if (turn === "overflow") return refuse(400, wire.overflow);
    if (typeof turn === "object" && "status" in turn) return refuse(turn.status, `Trouble with ${key}`, turn.headers);
    const said = { calls: [], text: "", isRefusal: turn === "refusal", ...(typeof turn === "object" && turn) };
    send(
      200,
      wire.answer(said, () => `id_${++ids}`, body),
    );
  });
  return { url: await listenOnLoopback(server), requests, [Symbol.asyncDispose]: () => closeServer(server) };
}
