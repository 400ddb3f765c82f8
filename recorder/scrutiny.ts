/** What a recording's steps say about its worth as a demonstration. */

import { actionSchema } from "../core/contracts/action.ts";
import type { SavedStep } from "../core/contracts/trajectory.ts";

/** The steps that changed neither the records nor the picture. Reading a mail is work, and so is a wait or a copy. */
export function idleSteps(steps: readonly SavedStep[]): number[] {
  const sight = ({ stateHash, observation }: SavedStep) =>
    JSON.stringify([stateHash, observation?.text, observation?.screenshot?.file]);
  return steps.flatMap((step, index) => {
    const before = steps[index - 1];
    const action = actionSchema.safeParse(step.action).data;
    const isUnseenWork =
      action?.type === "key" ? /\+c$/i.test(action.keys) : ["wait", "finish"].includes(action?.type ?? "");
    return before && !isUnseenWork && sight(before) === sight(step) ? [index] : [];
  });
}

/** So that 12500 is found in "$12,500.00". */
const plain = (text: string) => text.toLowerCase().replace(/(?<=\d),(?=\d{3})|(?<=\d)\.00\b/g, "");

/** Addresses, and codes or numbers of three digits or more. Prose and the parts of a date are a person's own. */
const VALUE = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:[a-z]+-?)?\d{3,}(?:[.-]\d+)*/g;
const ISO_DAY = /^\d{4}-\d\d-\d\d$/;

/** Values that were typed or answered with no source on an earlier screen, so that a learner could not know them. */
export function unseenValues(instruction: string, steps: readonly SavedStep[]): { step: number; value: string }[] {
  const seen = [plain(instruction)];
  return steps.flatMap(({ index, action: sent, observation }) => {
    const action = actionSchema.safeParse(sent).data;
    const typed = action?.type === "finish" ? action.answer : action && "text" in action ? action.text : undefined;
    const values = new Set(plain(typed ?? "").match(VALUE));
    const unseen = [...values].filter((value) => !ISO_DAY.test(value) && !seen.some((text) => text.includes(value)));
    seen.push(plain(observation?.text ?? ""));
    return unseen.map((value) => ({ step: index, value }));
  });
}
