import { describeObservation, systemPrompt } from "../../agents/dialects/native.ts";
import type { Demonstration, Turn } from "./demonstration.ts";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly text: string;
  /** The path of the screenshot that follows the text. */
  readonly image?: string | undefined;
}

export interface Window {
  /** How many earlier observations a conversation shows. Of the steps before those, it lists only the actions. */
  readonly history: number;
  /** A conversation names its step's phase, and shows no observation from before that began. */
  readonly byPhase?: boolean | undefined;
}

/** `<` is escaped, so that no typed text reads as a trainer's placeholder for an image. */
const actionOf = ({ action }: Turn) => JSON.stringify(action ?? {}).replaceAll("<", "\\u003c");

const replyOf = (turn: Turn) => (turn.reasoning ? `<think>${turn.reasoning}</think>\n` : "") + actionOf(turn);

/** For each sound step, the conversation that ends in its action. */
export function conversationsOf({ instruction, sight, turns }: Demonstration, { history, byPhase }: Window) {
  return turns.flatMap(({ step, isSound }, index) => {
    if (!isSound) return [];
    const phaseStart = byPhase ? turns.findLastIndex(({ phase }, at) => at <= index && phase) : -1;
    const start = Math.max(0, index - history, phaseStart);
    const earlier = turns
      .slice(0, start)
      .map((turn, at) => actionOf(turn) + (turns[at + 1]?.before.error ? " (failed)" : ""));
    const opening = [
      `Task: ${instruction}`,
      ...(phaseStart >= 0 ? [`Phase: ${turns[phaseStart]?.phase}`] : []),
      ...(start > 0 ? [["Earlier actions:", ...earlier].join("\n")] : []),
    ];
    const exchanges = turns.slice(start, index + 1).flatMap((turn, at): Message[] => [
      {
        role: "user",
        text: [...(at === 0 ? opening : []), describeObservation(turn.before, sight)].join("\n\n"),
        image: turn.before.image?.path,
      },
      { role: "assistant", text: replyOf(turn) },
    ]);
    const messages: Message[] = [{ role: "system", text: systemPrompt(sight) }, ...exchanges];
    return [{ step, messages, images: messages.flatMap(({ image }) => image ?? []) }];
  });
}
