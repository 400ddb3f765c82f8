import { TEAM_KEYS } from "../../../sim-apps/tracker/generate/topics.ts";

const KEY = new RegExp(`(?<![a-z])(${TEAM_KEYS.join("|")})[\\p{Pd} ]?(\\d+)`, "giu");

/** Every issue key that a text mentions, whatever it says of it: each once, in its usual form, and sorted. */
export function keysIn(text: string): string[] {
  const keys = [...text.matchAll(KEY)].map(([, team = "", number]) => `${team.toUpperCase()}-${number}`);
  return [...new Set(keys)].sort();
}
