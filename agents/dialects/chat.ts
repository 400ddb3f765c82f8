/** An episode as a chat. Runs and exports both build theirs here, so a model is trained on the words that it is asked in. */

import type { Observation } from "../../core/contracts/observation.ts";
import type { Sight } from "./dialect.ts";

export interface Message<Image> {
  readonly role: "system" | "user" | "assistant";
  readonly text: string;
  /** The screenshot that follows the text. */
  readonly image?: Image | undefined;
}

/** What a model is shown before one of its turns. */
export interface View<Image> {
  readonly text: string;
  readonly image?: Image | undefined;
  /** The turn before it was not carried out. */
  readonly hasFailed: boolean;
}

export interface Chat<Image> {
  readonly system: string;
  /** The paragraphs that open it, such as the task. */
  readonly preface: readonly string[];
  /** One before each reply, and one more if a reply is awaited. */
  readonly views: readonly View<Image>[];
  readonly replies: readonly string[];
}

/** All of an observation but its screenshot. */
export function describeObservation(
  { url, tabs, error, downloads = [], text }: Omit<Observation, "screenshot">,
  sight: Sight,
): string {
  const tabList = tabs.map(({ index, title, active }) => `${index} ${JSON.stringify(title)}${active ? " (open)" : ""}`);
  return [
    ...(error ? [`The last action failed: ${error}`] : []),
    `URL: ${url}`,
    ...(tabs.length > 1 ? [`Tabs: ${tabList.join(", ")}`] : []),
    ...(downloads.length > 0 ? [`Downloads: ${downloads.map(({ name }) => JSON.stringify(name)).join(", ")}`] : []),
    ...(sight.text && text ? [text] : []),
  ].join("\n");
}

/** Views are shown from `start` on. Of the turns from `oldest` up to there, only the replies are listed. */
export function messagesOf<Image>({ system, preface, views, replies }: Chat<Image>, start: number, oldest = 0) {
  const earlier = replies
    .map((reply, at) => reply + (views[at + 1]?.hasFailed ? " (failed)" : ""))
    .slice(oldest, start);
  const opening = [...preface, ...(earlier.length > 0 ? [["Earlier actions:", ...earlier].join("\n")] : [])];
  const exchanges = views.slice(start).flatMap(({ text, image }, at): Message<Image>[] => {
    const reply = replies[start + at];
    return [
      { role: "user", text: [...(at === 0 ? opening : []), text].join("\n\n"), image },
      ...(reply === undefined ? [] : [{ role: "assistant" as const, text: reply }]),
    ];
  });
  return [{ role: "system", text: system } as Message<Image>, ...exchanges];
}
