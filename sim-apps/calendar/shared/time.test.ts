import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { describe, expect, it } from "vitest";
import { MINUTE } from "../../../core/time.ts";
import { daysOfSeries } from "./recurrence.ts";
import { parseMinute } from "./when.ts";
import { instantOf, wallTimeOf, ZONES, zoneLabel } from "./zones.ts";

describe("zones", () => {
  it("agree with an uncached look-up, and give back the wall time that went in", () => {
    const minutes = fc.integer({ min: Date.UTC(2025, 0) / MINUTE, max: Date.UTC(2028, 0) / MINUTE });
    const property = fc.property(fc.constantFrom(...ZONES), minutes, (zone, minute) => {
      const exact = Temporal.Instant.fromEpochMilliseconds(minute * MINUTE).toZonedDateTimeISO(zone);
      const wall = wallTimeOf(minute * MINUTE, zone);
      expect(wall).toEqual({ day: exact.toPlainDate().toString(), minute: exact.hour * 60 + exact.minute });
      expect(wallTimeOf(instantOf(wall, zone), zone)).toEqual(wall);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("read a skipped time as an hour later, and a repeated one as its first passing", () => {
    expect(instantOf({ day: "2026-03-08", minute: 150 }, "America/New_York")).toBe(Date.UTC(2026, 2, 8, 7, 30));
    expect(instantOf({ day: "2026-11-01", minute: 90 }, "America/New_York")).toBe(Date.UTC(2026, 10, 1, 5, 30));
  });

  it("are labelled with the offset of the moment", () => {
    expect(zoneLabel("America/Chicago", Date.UTC(2026, 0))).toBe("Chicago (UTC−6)");
    expect(zoneLabel("America/Chicago", Date.UTC(2026, 6))).toBe("Chicago (UTC−5)");
    expect(zoneLabel("Asia/Kolkata", 0)).toBe("Kolkata (UTC+5:30)");
  });
});

it("lists the days of a series", () => {
  expect(daysOfSeries("weekdays", "2026-03-05", "2026-03-09")).toEqual(["2026-03-05", "2026-03-06", "2026-03-09"]);
  expect(daysOfSeries("fortnightly", "2026-03-05", "2026-04-01")).toEqual(["2026-03-05", "2026-03-19"]);
  expect(daysOfSeries("monthly", "2026-03-10", "2026-05-31")).toEqual(["2026-03-10", "2026-04-14", "2026-05-12"]);
  expect(daysOfSeries("monthly", "2026-03-31", "2026-05-31")).toEqual(["2026-03-31", "2026-04-28", "2026-05-26"]);
});

it("reads times as people type them", () => {
  const typed = ["9", "930", "9.30pm", "12 AM", "noon", "14:00", "3", "03:00", "2:15 p.m."];
  expect(typed.map(parseMinute)).toEqual([540, 570, 1290, 0, 720, 840, 900, 180, 855]);
  for (const text of ["", "25:00", "13pm", "9:75", "soon"]) expect(parseMinute(text)).toBeUndefined();
});
