/** Daymark as a scripted solution works it. Times are office time unless a zone is chosen. */

import { DAY, dayStart, isoDay, MINUTE } from "../../../core/time.ts";
import { formatFullDay, parseMinute, type Span } from "../../../sim-apps/calendar/shared/when.ts";
import { parseDay } from "../../../sim-apps/kit/days.ts";
import { formatTime } from "../../../sim-apps/kit/format.ts";
import { seen } from "../../crm/support/driving.ts";
import type { Screen } from "../../kit/screen.ts";
import { findAll, type Match, type TextNode, textOf } from "../../kit/text-tree.ts";

/** An event as any view names it. */
export interface ReadEntry extends Span {
  readonly node: TextNode;
  readonly title: string;
  readonly day: string;
  readonly allDay: boolean;
  /** Its place, and words such as "Repeats", "Away", "Accepted" or "Organised by you". */
  readonly marks: readonly string[];
}

export type ScopeName = "This event" | "This and following events" | "All events";

/** The editor's fields, as they are typed or chosen. A select's option is found by how its name starts. */
export interface EventFields {
  readonly title?: string;
  readonly day?: string;
  readonly start?: string;
  readonly end?: string;
  readonly zone?: string;
  readonly repeat?: string;
  readonly until?: string;
  readonly room?: string;
  readonly notes?: string;
  /** Names or addresses. */
  readonly guests?: readonly string[];
}

const LABEL =
  /^(.+?) · (\w{3} \d+, \d{4}) · (All day(?:, through (\w{3} \d+, \d{4}))?|[\d:]+ [AP]M – [\d:]+ [AP]M)(.*)$/;
const IN_DIALOG = { role: "dialog" } as const;
const ENTRY = { role: "button", name: LABEL } as const;

/** A day that is written with its year, as `2026-03-14`. */
export function dayOf(text: string): string {
  return seen(parseDay(text, "2000-01-01"), `a day in "${text}"`);
}

export function timeOn(day: string, time: string): number {
  return dayStart(day) + seen(parseMinute(time), `a time in "${time}"`) * MINUTE;
}

/** The first range such as "9:00 AM – 9:30 AM" in a text. */
export function spanIn(day: string, text: string): Span {
  const [, from = "", to = ""] = /([\d:]+ [AP]M) – ([\d:]+ [AP]M)/.exec(text) ?? [];
  return { start: timeOn(day, from), end: timeOn(day, to) };
}

export function timeFields({ start, end }: Span): EventFields {
  return { day: isoDay(start), start: formatTime(start), end: formatTime(end) };
}

function entryOf(node: TextNode): ReadEntry {
  const [, title = "", dayText = "", times = "", lastDay = dayText, rest = ""] = LABEL.exec(node.name) ?? [];
  const [day, allDay] = [dayOf(dayText), times.startsWith("All day")];
  const span = allDay ? { start: dayStart(day), end: dayStart(dayOf(lastDay)) + DAY } : spanIn(day, times);
  return { node, title, day, allDay, ...span, marks: rest.split(" · ").slice(1) };
}

/** The events on screen, or under one node. */
export function entriesIn(root: TextNode): ReadEntry[] {
  return findAll(root, ENTRY).map(entryOf);
}

/** Opens the details of the first event that `fits`, scrolling until there is one. */
export async function openEntry(screen: Screen, fits: (entry: ReadEntry) => boolean): Promise<ReadEntry> {
  const node = await screen.find({ ...ENTRY, where: (one) => one.ref !== undefined && fits(entryOf(one)) });
  await screen.click(node);
  return entryOf(node);
}

export async function goTo(screen: Screen, section: string): Promise<void> {
  await screen.click({ role: "link", name: new RegExp(`^${section}`), within: { role: "navigation", name: "Main" } });
}

/** Shows a day on the page that is open, by the small month in the sidebar. */
export async function goToDay(screen: Screen, day: string): Promise<void> {
  const days: Match = { role: "button", name: /^\w+day, \w+ \d+, \d{4}$/, within: { role: "complementary" } };
  for (;;) {
    const shown = screen.all(days);
    const wanted = shown.find(({ name }) => name === formatFullDay(day));
    if (wanted) return screen.click(wanted);
    const name = dayOf(seen(shown[0], "a month").name) < day ? "Next month" : "Previous month";
    await screen.click({ role: "button", name, within: { role: "complementary" } });
  }
}

export async function search(screen: Screen, words: string): Promise<void> {
  await screen.fill({ role: "searchbox", name: "Search events" }, words);
  await screen.key("Enter");
}

export async function press(screen: Screen, name: string): Promise<void> {
  await screen.click({ role: "button", name, within: IN_DIALOG });
}

/** Takes the first suggestion that `fits` accepts by its text, and returns that text. */
export async function pickPerson(
  screen: Screen,
  field: "Add a guest" | "Add a colleague",
  name: string,
  // A rep's namesake installs equipment, and is never the one who is meant.
  fits = (text: string) => !text.includes("Installation Lead"),
): Promise<string> {
  await screen.fill({ role: "combobox", name: field }, name);
  const option = await screen.find({
    role: "option",
    within: { name: "Suggestions" },
    where: (one) => fits(textOf(one)),
  });
  await screen.click(option);
  return textOf(option);
}

export function optionsOf(screen: Screen, select: string): string[] {
  return screen.all({ role: "option", within: { role: "combobox", name: select } }).map(({ name }) => name);
}

export async function fillEvent(screen: Screen, fields: EventFields): Promise<void> {
  const type = async (name: string, text: string | undefined) => {
    if (text !== undefined) await screen.fill({ role: "textbox", name }, text);
  };
  const choose = async (name: string, start: string | undefined) => {
    if (start === undefined) return;
    const option = optionsOf(screen, name).find((one) => one.startsWith(start));
    await screen.select({ role: "combobox", name }, seen(option, `"${start}" under ${name}`));
  };
  await type("Title", fields.title);
  await type("Date", fields.day);
  await type("Start", fields.start);
  await type("End", fields.end);
  await choose("Time zone", fields.zone);
  await choose("Repeat", fields.repeat);
  await type("Until", fields.until);
  await choose("Room", fields.room);
  await type("Notes", fields.notes);
  for (const guest of fields.guests ?? []) await pickPerson(screen, "Add a guest", guest);
}

/** Answers the question about a series, if it is being asked. */
export async function chooseScope(screen: Screen, scope: ScopeName): Promise<void> {
  const [button] = screen.all({ role: "button", name: scope, within: IN_DIALOG });
  if (button) await screen.click(button);
}

export async function save(screen: Screen, scope: ScopeName = "This event"): Promise<void> {
  await press(screen, "Save");
  await chooseScope(screen, scope);
  const [fault] = screen.all({ role: "alert", within: IN_DIALOG });
  if (fault) throw new Error(`Daymark did not save: ${textOf(fault)}`);
}

/** With outside guests, it leaves the question open of whether to email them: `press(screen, "Send")`. */
export async function createEvent(screen: Screen, fields: EventFields): Promise<void> {
  await screen.click({ role: "button", name: "New event" });
  await fillEvent(screen, fields);
  await save(screen);
}

/** Edits the event whose details are open. */
export async function editEvent(screen: Screen, fields: EventFields, scope?: ScopeName): Promise<void> {
  await press(screen, "Edit");
  await fillEvent(screen, fields);
  await save(screen, scope);
}

/** One part of the open event's details, or "" where it has none. */
export function readDetail(screen: Screen, part: "Time" | "Notes" | "People"): string {
  const [region] = screen.all({ role: "region", name: part, within: IN_DIALOG });
  return region ? textOf(region) : "";
}

/** A person's or a room's row under Find a time. */
export interface Lane {
  readonly name: string;
  /** Working hours, or seats and equipment. */
  readonly about: string;
  readonly entries: readonly ReadEntry[];
}

export function readLanes(screen: Screen): { people: Lane[]; rooms: Lane[] } {
  const lanes = screen.all({ role: "region", within: { role: "main" } }).map((region) => ({
    name: region.name,
    about: region.children.flatMap((child) => (child.role === "button" ? [] : textOf(child))).join(" "),
    entries: entriesIn(region),
  }));
  const rooms = lanes.filter(({ about }) => /\d+ seats/.test(about));
  return { people: lanes.filter((lane) => !rooms.includes(lane)), rooms };
}

/** Whether the lane's person or room has nothing on, and a person is also at work. */
export function isOpenAt({ about, entries }: Lane, span: Span): boolean {
  const hours = about.includes("Works ") ? spanIn(isoDay(span.start), about) : span;
  const isFree = entries.every(({ start, end }) => end <= span.start || span.end <= start);
  return isFree && hours.start <= span.start && span.end <= hours.end;
}

export function seatsIn(text: string): number {
  return Number(seen(/(\d+) seats/.exec(text)?.[1], "a number of seats"));
}
