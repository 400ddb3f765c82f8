import { describeObservation, messagesOf } from "../../agents/dialects/chat.ts";
import type { Demonstration } from "./demonstration.ts";

export interface Window {
  /** How many earlier observations a conversation shows. Of the steps before those, it lists only the replies. */
  readonly history: number;
  /** A conversation names its step's phase, and shows no observation from before that began. */
  readonly byPhase?: boolean | undefined;
}

/** For each sound step, the conversation that ends in its action. An image is its path. */
export function conversationsOf({ instruction, sight, dialect, turns }: Demonstration, { history, byPhase }: Window) {
  const system = dialect.prompt(sight);
  const views = turns.map(({ before }) => ({
    text: describeObservation(before, sight),
    image: before.image?.path,
    hasFailed: before.error !== undefined,
  }));
  const replies = turns.map(({ calls, reasoning }) => (calls.length > 0 ? dialect.print(calls, reasoning) : "{}"));
  return turns.flatMap(({ step, isSound }, index) => {
    if (!isSound) return [];
    const phaseStart = byPhase ? turns.findLastIndex(({ phase }, at) => at <= index && phase) : -1;
    const preface = [`Task: ${instruction}`, ...(phaseStart >= 0 ? [`Phase: ${turns[phaseStart]?.phase}`] : [])];
    const chat = { system, preface, views: views.slice(0, index + 1), replies };
    const messages = messagesOf(chat, Math.max(0, index - history, phaseStart));
    return [{ step, messages, images: messages.flatMap(({ image }) => image ?? []) }];
  });
}
