import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import type { Ending, Verdict } from "../../core/contracts/verdict.ts";
import type { Recordable } from "../../recorder/trajectory-writer.ts";

export type Arguments = Readonly<Record<string, unknown>>;

/** An episode, and one set of tools to play it with. */
export interface Toolbox {
  readonly episode: Recordable;
  readonly browserVersion: string;
  /** A call to one of these is a step. */
  readonly tools: readonly Tool[];
  readonly hasEnded: boolean;
  /** What the agent reads after its instruction. It takes no step. */
  orientation(): CallToolResult["content"];
  /** Takes a step. It throws only when the environment breaks. */
  step(tool: string, args: Arguments): Promise<CallToolResult>;
  /** Ends the episode as it stands, unless it has ended. */
  cutOff(stopReason: Ending["stopReason"], error?: string): void;
  grade(): Promise<Verdict>;
  close(): Promise<void>;
}

export const textBlock = (text: string) => ({ type: "text" as const, text });

export const failure = (text: string): CallToolResult => ({ content: [textBlock(text)], isError: true });
