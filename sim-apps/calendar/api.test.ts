import { describe, expect, it } from "vitest";
import { HOUR, isoDay, SECOND } from "../../core/time.ts";
import { addDays } from "../kit/days.ts";
import { formatTime } from "../kit/format.ts";
import { headcountOf } from "./shared/headcount.ts";
import { workingSpan } from "./shared/hours.ts";
import { overlaps, spanOfDays, whenOf } from "./shared/when.ts";
import { company, EMPTY_MONDAY, testWorld } from "./testing/test-world.ts";

const me = company.user.id;
const at = (days: number, hour: number) => ({ day: addDays(EMPTY_MONDAY, days), minute: hour * 60, minutes: 60 });

function withSeries(more: object = {}) {
  const test = testWorld();
  const repeat = { frequency: "weekly", until: at(28, 0).day };
  test.run("createEvent", { title: "Series", when: at(0, 10), repeat, ...more });
  const ids = test.titled("Series").map(({ id }) => id);
  const starts = () => test.titled("Series").map((event) => `${isoDay(event.start)} ${whenOf(event).minute! / 60}`);
  return { ...test, ids, starts };
}
const expected = (...slots: [days: number, hour: number][]) =>
  slots.map(([days, hour]) => `${at(days, 0).day} ${hour}`);

describe("a series", () => {
  it("moves from one occurrence on, and leaves an exception where it was put", () => {
    const { run, ids, starts } = withSeries();
    run("updateEvent", { id: ids[3], when: at(23, 9) });
    run("updateEvent", { id: ids[2], scope: "following", when: at(15, 14) });
    expect(starts()).toEqual(expected([0, 10], [7, 10], [15, 14], [23, 9], [29, 14]));
  });

  it("keeps its local time across a change of the clocks", () => {
    const { run, titled } = testWorld();
    const when = { day: "2030-03-04", minute: 600, minutes: 30, zone: "America/Chicago" };
    run("createEvent", { title: "Call", when, repeat: { frequency: "weekly", until: "2030-03-11" } });
    expect(titled("Call").map(({ start }) => formatTime(start))).toEqual(["4:00 PM", "3:00 PM"]);
  });

  it("is shortened and lengthened without bringing back what was deleted", () => {
    const { run, ids, starts } = withSeries();
    run("deleteEvent", { id: ids[1] });
    run("updateEvent", { id: ids[0], repeat: { frequency: "weekly", until: at(14, 0).day } });
    run("updateEvent", { id: ids[0], repeat: { frequency: "weekly", until: at(21, 0).day } });
    expect(starts()).toEqual(expected([0, 10], [14, 10], [21, 10]));
  });

  it("adds a guest to all, and keeps one occurrence's own guest", () => {
    const { run, ids, titled } = withSeries();
    const [own, common] = company.reps.map(({ id }) => id);
    run("updateEvent", { id: ids[1], guestIds: [own] });
    run("updateEvent", { id: ids[4], scope: "all", guestIds: [common] });
    expect(titled("Series").map(({ guestIds }) => guestIds.length)).toEqual([1, 2, 1, 1, 1]);
  });

  it("comes back exactly from Undo and from the trash", () => {
    const { run, ids, titled } = withSeries();
    const before = titled("Series");
    run("updateEvent", {
      id: ids[1],
      title: "Other",
      when: at(8, 9),
      repeat: { frequency: "daily", until: at(12, 0).day },
    });
    run("undoEdit", {});
    expect([titled("Series"), titled("Other")]).toEqual([before, []]);
    run("deleteEvent", { id: ids[2], scope: "following" });
    expect(titled("Series")).toHaveLength(2);
    run("restoreEvent", { id: ids[2] });
    expect(titled("Series")).toEqual(before);
  });

  it("is refused beyond a year, or when it ends before it begins", () => {
    const until = (days: number) => ({ repeat: { frequency: "daily", until: at(days, 0).day } });
    expect(() => withSeries(until(367))).toThrow("series-too-long");
    expect(() => withSeries(until(-1))).toThrow("ends-before-start");
  });
});

describe("rules", () => {
  it("refuse a room that any occurrence would share, and allow back to back", () => {
    const { run, db, ids } = withSeries();
    const roomId = db().rooms.all()[0]!.id;
    run("createEvent", { title: "Booked", when: at(21, 10.5), roomId });
    expect(() => run("changeRoom", { id: ids[0], scope: "all", roomId })).toThrow(/room-taken.*10:30 AM – 11:30 AM/);
    run("createEvent", { title: "Next", when: at(21, 11.5), roomId });
  });

  it("let nobody but the organiser change an event, and only guests answer it", () => {
    const { run, db } = testWorld();
    const { id } = db()
      .events.where("organiserId", company.roles.cfo.id)
      .find(({ guestIds }) => !guestIds.includes(me))!;
    for (const name of ["updateEvent", "changeRoom", "deleteEvent", "emailGuests"] as const) {
      expect(() => run(name, { id, title: "Mine", roomId: null })).toThrow("not-organiser");
    }
    expect(() => run("answerInvitation", { id, answer: "yes" })).toThrow("not-invited");
    expect(() => run("considerInvitation", { id })).toThrow("not-a-colleague");
  });

  it("show only the time of a colleague's private event", () => {
    const { ask, db } = testWorld();
    const secret = db()
      .events.where("isPrivate", true)
      .find(({ organiserId }) => organiserId !== me)!;
    const entries = ask("events", { from: isoDay(secret.start), days: 1, calendarIds: [secret.organiserId] });
    expect(entries.find(({ id }) => id === secret.id)).toMatchObject({
      title: "Busy",
      start: secret.start,
      organiser: "",
    });
    expect(() => ask("event", { id: secret.id })).toThrow("private-event");
  });
});

describe("guests", () => {
  it("answer on world time by their own calendars, and again after a move", () => {
    const { run, ask, world, db } = testWorld();
    const guest = company.roles.cfo.id;
    const id = run<string>("createEvent", { title: "Chat", when: at(0, 10), guestIds: [guest] });
    const answerLater = () => {
      expect(ask("event", { id }).guests[0]!.answer).toBe("pending");
      world.advance(6 * SECOND);
      return ask("event", { id }).guests[0]!.answer;
    };
    expect(answerLater()).toBe("yes");
    run("updateEvent", { id, when: at(0, 22) });
    expect(answerLater()).toBe("maybe");
    const busy = db()
      .events.where("organiserId", guest)
      .find(({ start, allDay }) => start > world.now + HOUR && !allDay)!;
    run("updateEvent", { id, when: whenOf(busy) });
    expect(answerLater()).toBe("no");
  });

  it("from outside are emailed once for each time, and a colleague's address is no outsider's", () => {
    const { run, ask, ids } = withSeries({ outsideGuests: ["Ann@Else.example", company.roles.cfo.email] });
    const id = ids[0];
    expect(ask("event", { id })).toMatchObject({ untold: ["ann@else.example"], guestIds: [company.roles.cfo.id] });
    run("emailGuests", { id });
    expect(() => run("emailGuests", { id })).toThrow("nothing-to-send");
    run("updateEvent", { id: ids[3], when: at(21, 15) });
    expect(ask("event", { id }).untold).toEqual(["ann@else.example"]);
  });
});

it("generates rooms that are never double booked or overfull, and working days within the office's", () => {
  const db = testWorld().db();
  for (const { id, seats } of db.rooms.all()) {
    const bookings = db.events.where("roomId", id).toSorted((a, b) => a.start - b.start);
    expect(bookings.length).toBeGreaterThan(0);
    expect(
      bookings.filter((one, index) => headcountOf(one) > seats || (index > 0 && overlaps(one, bookings[index - 1]!))),
    ).toEqual([]);
  }
  const day = spanOfDays(EMPTY_MONDAY);
  for (const { start, end } of db.people.all().map((person) => workingSpan(person, EMPTY_MONDAY)!)) {
    expect([start > day.start, end < day.end]).toEqual([true, true]);
  }
});
