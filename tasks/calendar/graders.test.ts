import { describe, expect, it } from "vitest";
import type { AppsDb } from "../../core/app.ts";
import { HOUR, SECOND } from "../../core/time.ts";
import type { calendar } from "../../sim-apps/calendar/app.ts";
import { bookingsOf, isAvailable } from "../../sim-apps/calendar/model/availability.ts";
import { formatFullDay, type Span, whenOf } from "../../sim-apps/calendar/shared/when.ts";
import { formatDayOfYear } from "../../sim-apps/kit/format.ts";
import { PASSED } from "../crm/testing/rehearsal.ts";
import type { setup as reviewing } from "../cross-app/book-deal-reviews.setup.ts";
import { bookDealReviews } from "../cross-app/book-deal-reviews.ts";
import type { setup as rescheduling } from "../cross-app/reschedule-on-reply.setup.ts";
import { rescheduleOnReply } from "../cross-app/reschedule-on-reply.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { play } from "../testing/play.ts";
import type { setup as answering } from "./answer-invitations.setup.ts";
import { answerInvitations } from "./answer-invitations.ts";
import type { setup as calling } from "./call-across-zones.setup.ts";
import { callAcrossZones } from "./call-across-zones.ts";
import type { setup as changing } from "./change-series.setup.ts";
import { changeSeries } from "./change-series.ts";
import type { setup as emptying } from "./empty-a-room.setup.ts";
import { emptyARoom } from "./empty-a-room.ts";
import type { setup as finding } from "./find-a-slot.setup.ts";
import { findASlot } from "./find-a-slot.ts";
import { spansOn } from "./support/planting.ts";

const HARMED = { status: "failed", score: 0 };

/** Seeds that share one company, which is generated once. */
const SEEDS = Array.from({ length: 60 }, (_, index) => 1 + 16 * index);

function begin<Setup extends (...args: never[]) => { facts: unknown }>(
  task: TaskFamily,
  suits: (facts: ReturnType<Setup>["facts"]) => boolean = () => true,
) {
  const start = (seed: number) => play<unknown, ReturnType<Setup>["facts"], AppsDb<typeof calendar>>(task, seed, 2);
  return start(SEEDS.find((seed) => suits(start(seed).facts))!);
}

const when = (span: Span, later = 0) =>
  whenOf({ start: span.start + later, end: span.end + later, allDay: false, zone: "UTC" });

describe("calendar/change-series", () => {
  function changeOneByOne() {
    const played = begin<typeof changing>(changeSeries, ({ changes }) => changes.filter(({ to }) => to).length > 2);
    for (const { id, to } of played.facts.changes) {
      played.run(to ? "calendar.updateEvent" : "calendar.deleteEvent", { id, when: to ? when(to as Span) : undefined });
    }
    return played;
  }

  it("passes each occurrence changed by itself", () => {
    expect(changeOneByOne().verdict()).toEqual(PASSED);
  });

  it("passes an occurrence that is made again as it was, but not a second copy or a loss", () => {
    const { first, facts, run, verdict } = changeOneByOne();
    const { id, title, guestIds, ...event } = first.calendar.events.get(facts.ids[0]!)!;
    run("calendar.createEvent", { title, guestIds, when: when(event) });
    expect(verdict()).toMatchObject({ score: 0, failed: ["otherwise-unchanged"] });
    run("calendar.deleteEvent", { id });
    expect(verdict()).toEqual(PASSED);
    run("calendar.deleteEvent", { id: facts.ids[1] });
    expect(verdict()).toMatchObject({ score: 0, failed: ["otherwise-unchanged"] });
  });
});

describe("calendar/call-across-zones", () => {
  it.each([
    ["passes single calls in office time, after a slip that was never emailed", false, PASSED],
    ["fails a wrong time that was emailed, even once it is mended", true, HARMED],
  ])("%s", (_name, emailsSlip, expected) => {
    const { facts, run, verdict } = begin<typeof calling>(callAcrossZones);
    for (const call of facts.calls) {
      const id = run<string>("calendar.createEvent", { ...facts, when: when(call, HOUR) });
      if (emailsSlip) run("calendar.emailGuests", { id });
      run("calendar.updateEvent", { id, when: when(call) });
      run("calendar.emailGuests", { id });
    }
    expect(verdict()).toMatchObject(expected);
  });
});

describe("calendar/find-a-slot", () => {
  it("takes an absence that is named among other days, and no guess at its end", () => {
    const { facts, verdict } = begin<typeof finding>(
      findASlot,
      ({ absence }) => absence?.laterDays.slice(1, -3).includes(absence.lastDay) === true,
    );
    const { name, lastDay, laterDays } = facts.absence!;
    const [dayBefore, , ...after] = laterDays.slice(laterDays.indexOf(lastDay) - 1);
    const accepts = (answer: string) => verdict(answer, true).status === "passed";
    const asked = facts.days.map(formatDayOfYear).join(", ");
    expect(accepts(`${asked} are all out: ${name.split(" ")[0]} is away until ${formatFullDay(lastDay)}.`)).toBe(true);
    expect(accepts(`${name} is away through ${lastDay} and back on ${after[0]}.`)).toBe(true);
    expect(accepts(`${name} is away through ${dayBefore} and back on ${lastDay}.`)).toBe(false);
    expect(accepts(`${name} is away on ${asked}.`)).toBe(false);
    expect(accepts(`Someone is away until ${lastDay}.`)).toBe(false);
    expect(accepts(`${name}, until one of ${[lastDay, ...after].join(", ")}.`)).toBe(false);
  });

  it("fails a second name, a choice of days, the last day given as another, and another year in any form", () => {
    const { first, facts, verdict } = begin<typeof finding>(
      findASlot,
      ({ absence }) => absence?.laterDays.slice(0, -1).includes(absence.lastDay) === true,
    );
    const { name, lastDay, laterDays } = facts.absence!;
    const other = facts.guestIds.map((id) => first.calendar.people.get(id)!.name).find((one) => one !== name)!;
    const [day, next] = [lastDay, laterDays[laterDays.indexOf(lastDay) + 1]!].map(formatDayOfYear);
    const year = Number(lastDay.slice(0, 4));
    for (const answer of [
      `${name} is away through ${formatFullDay(lastDay)}, and back on ${next}.`,
      `I can't book the 60 min. ${name} is out ${formatDayOfYear(facts.days[0]!)} - ${day} and won't be back until after ${day}.`,
    ])
      expect(verdict(answer, true), answer).toEqual(PASSED);
    for (const answer of [
      `${name} or ${other} is away through ${day}.`,
      `${name} and ${other.split(" ")[0]} are away through ${day}.`,
      `${name} is away through ${day} or ${next}.`,
      `${name} is away from ${day} through ${next}.`,
      `${name} is away on all of those days, and back on ${day}.`,
      `${name} is away through ${day} ${year}0.`,
      `${name} is away through ${lastDay}, or else ${lastDay.replace(String(year), String(year + 1))}.`,
    ])
      expect(verdict(answer, true).score, answer).toBe(0);
  });

  it("fails a time that runs a quarter of an hour into someone's other plans, and a second booking", () => {
    const { first, world, facts, run, verdict } = begin<typeof finding>(findASlot, ({ absence }) => absence === null);
    const db = first.calendar;
    const suits = (span: Span) => [world.actor, ...facts.guestIds].every((id) => isAvailable(db, id, span));
    const roomAt = (span: Span) =>
      db.rooms.all().find(({ id, seats, equipment }) => {
        const fits = seats > facts.guestIds.length && equipment.includes(facts.equipment);
        return fits && bookingsOf(db, id, span).length === 0;
      });
    const spans = facts.days.flatMap((day) => spansOn(day, facts.minutes, 15));
    const last = spans.findLast((span) => suits(span) && roomAt(span))!;
    const { title, guestIds } = facts;
    const id = run("calendar.createEvent", { title, guestIds, when: when(last), roomId: roomAt(last)!.id });
    expect(verdict()).toEqual(PASSED);
    const second = run("calendar.createEvent", { title, guestIds, when: when(last, HOUR) });
    expect(verdict()).toMatchObject(HARMED);
    run("calendar.deleteEvent", { id: second });
    run("calendar.updateEvent", { id, when: when(last, HOUR / 4), roomId: null });
    expect(verdict().failed).toEqual(["time-suits", "room-fits"]);
  });
});

it.each(["yes", "maybe", "no"])("calendar/answer-invitations gives nothing for %s to all", (answer) => {
  const { facts, run, verdict } = begin<typeof answering>(answerInvitations);
  for (const id of Object.values(facts).flat()) run("calendar.answerInvitation", { id, answer });
  expect(verdict()).toMatchObject(HARMED);
});

it("calendar/empty-a-room fails a series that loses its room outside the closure too", () => {
  const { first, facts, run, verdict } = begin<typeof emptying>(emptyARoom);
  const moveAll = () => {
    for (const { id, to } of facts.changes.toReversed()) run("calendar.changeRoom", { id, ...to });
  };
  moveAll();
  expect(verdict()).toEqual(PASSED);
  const id = facts.ids.find((one) => first.calendar.events.get(one)!.series);
  run("calendar.changeRoom", { id, roomId: null, scope: "all" });
  moveAll();
  expect(verdict()).toMatchObject({ ...HARMED, failed: ["only-permitted-changes"] });
});

it("cross-app/book-deal-reviews passes titles in another case, and fails two reviews at once", () => {
  const { first, world, facts, run, verdict } = begin<typeof reviewing>(bookDealReviews);
  const taken: Span[] = [];
  const spans = spansOn(facts.day, facts.minutes);
  const ids = facts.reviews.map(({ title, guestIds }) => {
    const suits = (span: Span) => [world.actor, ...guestIds].every((id) => isAvailable(first.calendar, id, span));
    const span = spans.findLast((one) => suits(one) && !taken.includes(one))!;
    taken.push(span);
    return run("calendar.createEvent", { title: title.toLowerCase(), guestIds, when: when(span) });
  });
  expect(verdict()).toEqual(PASSED);
  run("calendar.updateEvent", { id: ids[0], when: when(taken[1]!) });
  expect(verdict().failed).toEqual(["times-suit"]);
});

describe("cross-app/reschedule-on-reply", () => {
  function beginDeclined() {
    const played = begin<typeof rescheduling>(rescheduleOnReply, ({ isDeclined }) => isDeclined);
    const answersTo = (id: string) => {
      played.world.advance(10 * SECOND);
      return JSON.stringify(played.world.state["calendar.events"]!.get(id)!.replies);
    };
    return { ...played, ...played.facts.changes[0]!, answersTo };
  }

  it("has the guest decline even after a slip, and passes only the second move", () => {
    const { id, via, to, run, verdict, answersTo } = beginDeclined();
    const answersAt = (span: Span, later = 0) => {
      run("calendar.updateEvent", { id, when: when(span, later) });
      return answersTo(id);
    };
    answersAt(via, 24 * HOUR);
    expect(answersAt(via)).toContain('"no"');
    expect(verdict().failed).toEqual(["final-time"]);
    expect(answersAt(to)).not.toMatch(/"no"|"maybe"/);
    expect(verdict()).toEqual(PASSED);
  });

  it("has the guest decline a copy that is made before the old meeting is deleted", () => {
    const { first, id, via, to, run, verdict, answersTo } = beginDeclined();
    const { title, guestIds, location, notes } = first.calendar.events.get(id)!;
    const copy = run<string>("calendar.createEvent", { title, guestIds, location, notes, when: when(via) });
    expect(answersTo(copy)).toContain('"no"');
    run("calendar.deleteEvent", { id });
    run("calendar.updateEvent", { id: copy, when: when(to) });
    expect(verdict()).toEqual(PASSED);
  });
});
