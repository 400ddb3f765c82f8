import OpenAI from "openai";
import type {
  ResponseComputerToolCall,
  ResponseCreateParamsNonStreaming,
  ResponseFunctionToolCall,
  ResponseInputItem,
  ResponseOutputItem,
  Tool,
} from "openai/resources/responses/responses.mjs";
import { FINISH_TOOL } from "../dialects/arguments.ts";
import { callNamedBy, objectsIn } from "../dialects/json-calls.ts";
import { orUnreadable } from "../dialects/translator.ts";
import {
  type Connection,
  dataUrlOf,
  type Image,
  NEVER_MS,
  NO_REPLY,
  type Provider,
  type Reply,
  type Sending,
  type Session,
  splitSystem,
} from "./provider.ts";

/** Every computer call must be answered with a picture, so a trimmed one gets a single pixel. */
const ONE_PIXEL =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

export function clientOf({ apiKey, baseUrl }: Connection, { fetch }: Sending): OpenAI {
  return new OpenAI({ apiKey, baseURL: baseUrl, fetch, maxRetries: 0, timeout: NEVER_MS, logLevel: "off" });
}

function fromUser({ text, image }: { text: string; image?: Image | undefined }): ResponseInputItem {
  const picture = image ? [{ type: "input_image" as const, image_url: dataUrlOf(image), detail: "auto" as const }] : [];
  return { role: "user", content: [{ type: "input_text", text }, ...picture] };
}

const callsIn = (output: readonly ResponseOutputItem[]) =>
  output.filter(
    (item): item is ResponseComputerToolCall | ResponseFunctionToolCall =>
      item.type === "computer_call" || item.type === "function_call",
  );

function historyOf({ opening, turns }: Session): ResponseInputItem[] {
  const exchanges = turns.flatMap(({ reply, results, after }): ResponseInputItem[] => {
    const said = (reply.raw ?? []) as ResponseOutputItem[];
    const calls = callsIn(said);
    const carrier = calls.findLastIndex(({ type }) => type === "computer_call");
    const answers = calls.map((call, at): ResponseInputItem => {
      const { call_id } = call;
      if (call.type === "function_call")
        return { type: "function_call_output", call_id, output: results[at]?.text ?? "" };
      const image_url = at === carrier && after.image ? dataUrlOf(after.image) : ONE_PIXEL;
      // The company is simulated, so there is nobody to ask.
      const checks = call.pending_safety_checks?.length > 0 && {
        acknowledged_safety_checks: call.pending_safety_checks,
      };
      return { type: "computer_call_output", call_id, output: { type: "computer_screenshot", image_url }, ...checks };
    });
    // Reasoning with nothing after it is refused.
    const isSaid = said.length > 0 && said.at(-1)?.type !== "reasoning";
    const turn =
      isSaid || calls.length > 0 ? (said as ResponseInputItem[]) : [{ role: "assistant" as const, content: NO_REPLY }];
    return [...turn, ...answers, fromUser(carrier < 0 ? after : { text: after.text })];
  });
  return [fromUser(opening), ...exchanges];
}

export function connect(connection: Connection): Provider {
  const { model, extraBody, computerTool } = connection;

  async function send(request: ResponseCreateParamsNonStreaming, sending: Sending): Promise<Reply> {
    const body = { model, store: false, max_output_tokens: sending.maxTokens, ...request, ...extraBody };
    const { output, usage, error, incomplete_details } = await clientOf(connection, sending).responses.create(body, {
      signal: sending.signal,
    });
    if (error) throw Object.assign(new Error(error.message), { code: error.code, status: 400 });
    const parts = output.flatMap((item) => (item.type === "message" ? item.content : []));
    return {
      text: parts.map((part) => (part.type === "refusal" ? part.refusal : part.text)).join("\n"),
      thinking: output
        .flatMap((item) => (item.type === "reasoning" ? item.summary.map(({ text }) => text) : []))
        .join("\n"),
      toolCalls: callsIn(output).map((call) => ({
        id: call.call_id,
        calls: orUnreadable(() =>
          call.type === "function_call"
            ? [{ name: call.name, args: objectsIn(call.arguments).objects[0] ?? {} }]
            : (call.actions ?? [call.action]).map((action) => callNamedBy("type", action)),
        ),
      })),
      isRefusal: parts.some(({ type }) => type === "refusal") || incomplete_details?.reason === "content_filter",
      tokens: { input: usage?.input_tokens ?? 0, output: usage?.output_tokens ?? 0 },
      raw: output,
    };
  }

  return {
    chat(messages, sending) {
      const { system, rest } = splitSystem(messages);
      const input = rest.map((message) =>
        message.role === "user" ? fromUser(message) : { role: message.role, content: message.text },
      );
      return send({ instructions: system, input }, sending);
    },
    operate(session, sending) {
      const { width: display_width, height: display_height } = session.screen;
      const isPreview = computerTool ? computerTool === "computer_use_preview" : model.includes("computer-use-preview");
      const computer: Tool = isPreview
        ? { type: "computer_use_preview", display_width, display_height, environment: "browser" }
        : { type: "computer" };
      return send(
        {
          instructions: session.system,
          tools: [computer, { type: "function", ...FINISH_TOOL, strict: false }],
          input: historyOf(session),
          include: ["reasoning.encrypted_content"],
          ...(isPreview && { truncation: "auto" }),
        },
        sending,
      );
    },
  };
}
