import { describeObservation, systemPrompt } from "../../agents/dialects/native.ts";
import type { Demonstration, Turn } from "./demonstration.ts";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly text: string;
  /** The path of the screenshot that follows the text. */
  readonly image?: string | undefined;
}

/** `<` is escaped, so that no typed text reads as a trainer's placeholder for an image. */
const replyOf = ({ action }: Turn) => JSON.stringify(action ?? {}).replaceAll("<", "\\u003c");

/**
 * For each sound step, the conversation that ends in its action. It shows the observations of the `history` steps
 * before it, and of earlier ones only the actions.
 */
export function conversationsOf({ instruction, sight, turns }: Demonstration, history: number) {
  return turns.flatMap(({ step, isSound }, index) => {
    if (!isSound) return [];
    const start = Math.max(0, index - history);
    const earlier = turns.slice(0, start).map((turn) => replyOf(turn) + (turn.isSound ? "" : " (failed)"));
    const opening = [`Task: ${instruction}`, ...(start > 0 ? [["Earlier actions:", ...earlier].join("\n")] : [])];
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
