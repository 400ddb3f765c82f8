import type { Screenshot, Size } from "../../core/contracts/observation.ts";
import type { Tokens } from "../../core/contracts/trajectory.ts";
import type { Message, View } from "../dialects/chat.ts";
import type { Call } from "../dialects/dialect.ts";
import type { Unreadable } from "../dialects/translator.ts";

export type Image = Pick<Screenshot, "data" | "format">;

/** A call on the wire, which gets one result however many actions it holds. */
export interface ToolCall {
  readonly id: string | undefined;
  readonly calls: readonly Call[] | Unreadable;
}

export interface Reply {
  readonly text: string;
  /** What the provider shows of the model's thinking. */
  readonly thinking: string;
  readonly toolCalls: readonly ToolCall[];
  readonly isRefusal: boolean;
  readonly tokens: Tokens;
  /** The turn in the provider's own form, to be sent back as it came. */
  readonly raw?: unknown;
}

export interface ToolResult {
  readonly text: string;
  readonly isError: boolean;
}

export interface Seen extends View<Image> {
  readonly url: string;
}

/** An episode so far, for a maker's own computer tool. Old views have lost their pictures. */
export interface Session {
  readonly system: string;
  readonly screen: Size;
  readonly opening: Seen;
  /** With a result for each tool call. */
  readonly turns: readonly { readonly reply: Reply; readonly results: readonly ToolResult[]; readonly after: Seen }[];
}

/** How one request is sent. The SDKs' own retries and timeouts are off, since `fetch` has ours. */
export interface Sending {
  readonly fetch: typeof fetch;
  readonly signal: AbortSignal;
  readonly maxTokens?: number;
}

export interface Provider {
  chat(messages: readonly Message<Image>[], sending: Sending): Promise<Reply>;
  /** Absent where the provider has no computer tool. */
  operate?(session: Session, sending: Sending): Promise<Reply>;
  /** The names that the server has, where a request to a wrong one might be answered all the same. */
  listModels?(sending: Sending): Promise<string[]>;
}

export interface Connection {
  readonly model: string;
  readonly apiKey: string;
  readonly baseUrl: string;
  /** Further fields for each request's body. */
  readonly extraBody?: Readonly<Record<string, unknown>> | undefined;
  /** The type of the computer tool, in place of the one that the model's name suggests. */
  readonly computerTool?: string | undefined;
}

/** The longest that a timer can be. */
export const NEVER_MS = 2 ** 31 - 1;

/** Providers refuse a turn with nothing in it. */
export const NO_REPLY = "(no reply)";

export const dataUrlOf = ({ data, format }: Image) => `data:image/${format};base64,${data.toString("base64")}`;

export function splitSystem(messages: readonly Message<Image>[]) {
  const system = messages.find(({ role }) => role === "system")?.text;
  const rest = messages.filter(
    (message): message is Message<Image> & { role: "user" | "assistant" } => message.role !== "system",
  );
  return { system, rest };
}
