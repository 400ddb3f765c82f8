/** Replies whose calls are JSON objects. */

import { ActionError } from "../../core/contracts/action.ts";
import type { Call, Dialect } from "./dialect.ts";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `<` is escaped, so that no typed text reads as a tag, or as a trainer's placeholder for an image. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** What a model thinks is never carried out. Some servers drop the opening tag. */
export function splitThinking(reply: string): { thinking: string; rest: string } {
  const end = reply.indexOf("</think>");
  if (end < 0)
    return reply.trimStart().startsWith("<think>") ? { thinking: reply, rest: "" } : { thinking: "", rest: reply };
  return { thinking: reply.slice(0, end).replace("<think>", "").trim(), rest: reply.slice(end + "</think>".length) };
}

export function withThinking(text: string, reasoning?: string): string {
  return reasoning ? `<think>${reasoning}</think>\n${text}` : text;
}

/** Where the object that opens at `start` ends. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString && character === "\\") at++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}" && --depth === 0) return at + 1;
  }
  throw new ActionError("a JSON object in the reply is not closed");
}

/** The JSON objects in a text, and the words before the first. */
export function objectsIn(text: string): { objects: JsonObject[]; before: string } {
  const opening = /\{\s*"/g;
  const objects: JsonObject[] = [];
  let before = text;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    if (objects.length === 0) before = text.slice(0, match.index);
    opening.lastIndex = endOfObject(text, match.index);
    try {
      objects.push(JSON.parse(text.slice(match.index, opening.lastIndex)));
    } catch {
      throw new ActionError("an object in the reply is not valid JSON");
    }
  }
  return { objects, before: before.replace(/```\w*/g, "").trim() };
}

/** A JSON object to a line. */
export function jsonLines(
  callOf: (object: JsonObject) => Call,
  objectOf: (call: Call) => JsonObject,
): Pick<Dialect, "parse" | "print"> {
  return {
    parse(reply) {
      const { thinking, rest } = splitThinking(reply);
      const { objects, before } = objectsIn(rest);
      return { calls: objects.map(callOf), reasoning: [thinking, before].filter(Boolean).join("\n") };
    },
    print: (calls, reasoning) => withThinking(calls.map((call) => jsonOf(objectOf(call))).join("\n"), reasoning),
  };
}

/** For objects such as `{"type": "click", "x": 1}`, where one field names the call. */
export function callNamedBy(field: string, object: unknown): Call {
  const { [field]: name, ...args } = isObject(object) ? object : {};
  if (typeof name !== "string") throw new ActionError(`each action is an object with a "${field}"`);
  return { name, args };
}
