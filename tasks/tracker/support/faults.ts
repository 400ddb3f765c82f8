/** A script's stand-in for reading English: it knows the products' parts, and the ways in which faults are worded. */

import { AREAS, symptomsOf, TEAM_KEYS, type Topic } from "../../../sim-apps/tracker/generate/topics.ts";

export type Fault = Omit<Topic, "code">;

/** The fault that a text describes, if it describes one. */
export function faultIn(text: string): Fault | undefined {
  const has = (phrase: string) => text.toLowerCase().includes(phrase.toLowerCase());
  for (const team of TEAM_KEYS) {
    const area = AREAS[team].find(has);
    const symptom = symptomsOf(team).find(({ titles, complaints }) => [...titles, ...complaints].some(has));
    if (area && symptom) return { team, area, symptom };
  }
  return undefined;
}
