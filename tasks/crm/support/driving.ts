/** Works the CRM through `Screen`, for scripted solutions. */

import { isoDay } from "../../../core/time.ts";
import type { Screen } from "../../kit/screen.ts";
import { type Match, type TextNode, textOf } from "../../kit/text-tree.ts";

export interface TimelineEntry {
  /** As `2026-03-14`. */
  readonly day: string;
  readonly text: string;
}

const WRITTEN_DAY = /\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d\d?, \d{4}/;

/** The first day in a text that is written with its month's name and its year, as `2026-03-14`. */
export function dayIn(text: string): string | undefined {
  const written = WRITTEN_DAY.exec(text)?.[0];
  return written && isoDay(Date.parse(`${written} UTC`));
}

/** The first sum of dollars in a text. */
export function amountIn(text: string): number | undefined {
  const written = /\$(\d{1,3}(?:,\d{3})*(?:\.\d\d)?)/.exec(text)?.[1];
  return written === undefined ? undefined : Number(written.replaceAll(",", ""));
}

/** What a script has read, or an error that says what it could not find. */
export function seen<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The screen does not show ${what}.`);
  return value;
}

export async function goTo(screen: Screen, section: string): Promise<void> {
  // A count may follow the name.
  await screen.click({
    role: "link",
    name: new RegExp(`^${section}\\b`),
    within: { role: "navigation", name: "Main" },
  });
}

/** Types into the search of all records, and returns the suggestions of one kind. */
export async function suggest(
  screen: Screen,
  kind: "Account" | "Contact" | "Lead" | "Deal",
  words: string,
): Promise<TextNode[]> {
  await screen.fill({ role: "combobox", name: "Search Keelson" }, words);
  return screen.all({ role: "option", text: new RegExp(`\\b${kind}$`), within: { name: "Search results" } });
}

/** Opens the first suggestion whose text `fits`. */
export async function openRecord(
  screen: Screen,
  kind: Parameters<typeof suggest>[1],
  words: string,
  fits: (text: string) => boolean = () => true,
): Promise<void> {
  const options = await suggest(screen, kind, words);
  const option = options.find((one) => fits(textOf(one)));
  await screen.click(seen(option, `the ${kind.toLowerCase()} that "${words}" should find`));
}

/** Ticks one choice in a list's filter. */
export async function filterBy(screen: Screen, filter: string, choice: string | Match): Promise<void> {
  await screen.click({ role: "button", name: filter, within: { role: "search", name: "Filters" } });
  await screen.click({ role: "menuitemcheckbox", ...(typeof choice === "string" ? { name: choice } : choice) });
  await screen.key("Escape");
}

/** The value beside a label on a record's page. */
export async function readField(screen: Screen, label: string): Promise<string> {
  const term = await screen.find({ role: "term", text: new RegExp(`^${label}$`) });
  const siblings = term.parent?.children ?? [];
  return textOf(seen(siblings[siblings.indexOf(term) + 1], `a value for ${label}`));
}

/** The open record's past activities, the newest first. */
export async function readTimeline(screen: Screen): Promise<TimelineEntry[]> {
  const readOn = () => screen.collect({ role: "listitem", within: { name: "Past activity" } }, textOf);
  const sightings = await readOn();
  const [more] = screen.all({ role: "button", name: /^Show \d+ older$/ });
  if (more) {
    await screen.click(more);
    sightings.push(...(await readOn()));
  }
  // An entry at the edge of the window is seen in part, and then again whole.
  return [...new Set(sightings)]
    .filter((text) => !sightings.some((other) => other !== text && other.includes(text)))
    .flatMap((text) => {
      const [, day, body] = /^(?:Call|Meeting|Note) · (.+)\n([\s\S]+)/m.exec(text) ?? [];
      return day && body ? [{ day: seen(dayIn(day), "an activity's day"), text: body }] : [];
    });
}

/** Fills text fields of the open form, by label. */
export async function fillFields(screen: Screen, values: Readonly<Record<string, string>>): Promise<void> {
  for (const [name, text] of Object.entries(values)) await screen.fill({ role: "textbox", name }, text);
}

/** Changes text fields of the open record, by label. */
export async function editRecord(screen: Screen, values: Readonly<Record<string, string>>): Promise<void> {
  await screen.click({ role: "button", name: "Edit" });
  await fillFields(screen, values);
  await screen.click({ role: "button", name: "Save" });
}
