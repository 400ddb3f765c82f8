import { type Content, Environment, type GenerateContentConfig, GoogleGenAI, type Part } from "@google/genai";
import { FINISH_TOOL } from "../dialects/arguments.ts";
import {
  type Connection,
  type Image,
  NO_REPLY,
  type Provider,
  type Reply,
  type Sending,
  type Session,
  splitSystem,
} from "./provider.ts";

const REFUSALS = /SAFETY|PROHIBITED|BLOCKLIST|SPII|RECITATION/;

const pictureOf = (image?: Image) =>
  image ? [{ inlineData: { mimeType: `image/${image.format}`, data: image.data.toString("base64") } }] : [];

const partsOf = ({ text, image }: { text: string; image?: Image | undefined }): Part[] => [
  { text: text || NO_REPLY },
  ...pictureOf(image),
];

function historyOf({ opening, turns }: Session): Content[] {
  const exchanges = turns.flatMap(({ reply, results, after }): Content[] => {
    const said = (reply.raw ?? []) as Part[];
    const calls = said.flatMap(({ functionCall }) => functionCall ?? []);
    const answers = calls.map(({ id, name, args }, at): Part => {
      const isLast = at === calls.length - 1;
      const response = {
        url: after.url,
        [results[at]?.isError ? "error" : "output"]: results[at]?.text,
        ...(isLast && { page: after.text }),
        // The company is simulated, so there is nobody to ask.
        ...(args?.safety_decision !== undefined && { safety_acknowledgement: "true" }),
      };
      return {
        functionResponse: { id, name, response, ...(isLast && after.image && { parts: pictureOf(after.image) }) },
      };
    });
    return [
      { role: "model", parts: calls.length > 0 || reply.text !== "" ? said : [{ text: NO_REPLY }] },
      { role: "user", parts: calls.length > 0 ? answers : partsOf(after) },
    ];
  });
  return [{ role: "user", parts: partsOf(opening) }, ...exchanges];
}

export function connect({ model, apiKey, baseUrl, extraBody }: Connection): Provider {
  async function send(
    contents: Content[],
    config: GenerateContentConfig,
    { fetch, signal, maxTokens }: Sending,
  ): Promise<Reply> {
    const client = new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl, extraBody, fetch } });
    const request = { model, contents, config: { ...config, maxOutputTokens: maxTokens, abortSignal: signal } };
    const {
      candidates: [candidate] = [],
      promptFeedback,
      usageMetadata: usage,
    } = await client.models.generateContent(request);
    if (!candidate && !promptFeedback && !usage) throw new Error("its answer has no candidates");
    const parts = candidate?.content?.parts ?? [];
    const textOf = (isThought: boolean) =>
      parts.flatMap(({ text, thought = false }) => (text && thought === isThought ? text : [])).join("\n");
    return {
      text: textOf(false),
      thinking: textOf(true),
      toolCalls: parts.flatMap(({ functionCall: call }) =>
        call ? { id: call.id, calls: [{ name: call.name ?? "", args: call.args ?? {} }] } : [],
      ),
      isRefusal: promptFeedback?.blockReason !== undefined || REFUSALS.test(candidate?.finishReason ?? ""),
      tokens: {
        input: usage?.promptTokenCount ?? 0,
        output: (usage?.candidatesTokenCount ?? 0) + (usage?.thoughtsTokenCount ?? 0),
      },
      raw: parts,
    };
  }

  return {
    chat(messages, sending) {
      const { system, rest } = splitSystem(messages);
      const contents = rest.map((message) => ({
        role: message.role === "user" ? "user" : "model",
        parts: partsOf(message),
      }));
      return send(contents, { systemInstruction: system }, sending);
    },
    operate(session, sending) {
      const { parameters: parametersJsonSchema, ...finish } = FINISH_TOOL;
      const tools = [
        { computerUse: { environment: Environment.ENVIRONMENT_BROWSER } },
        { functionDeclarations: [{ ...finish, parametersJsonSchema }] },
      ];
      return send(historyOf(session), { systemInstruction: session.system, tools }, sending);
    },
  };
}
