import { describe, expect, it } from "vitest";
import { Residency } from "./residency.ts";

/** Fills a residency with those that have waited so many seconds, and gives the wait of each that a newcomer parks. */
async function parkedOf(waits: readonly (number | undefined)[], limit = waits.length, isShort = false) {
  let isFilled = false;
  const residency = new Residency(limit, () => isFilled && isShort);
  const parked: unknown[] = [];
  const enter = (seconds: number | undefined) => {
    const resident = {
      idleSince: seconds === undefined ? undefined : performance.now() - seconds * 1000,
      async park() {
        parked.push(seconds);
        residency.leave(resident);
      },
    };
    return residency.enter(resident);
  };
  for (const seconds of waits) await enter(seconds);
  isFilled = true;
  await enter(undefined);
  return parked;
}

describe("the residency", () => {
  it("parks none while there is room", async () => {
    expect(await parkedOf([5, 1], 3)).toEqual([]);
  });

  it("parks the episode that has just stepped, whose next turn is furthest off", async () => {
    expect(await parkedOf([5, 1, 9])).toEqual([1]);
  });

  it("parks one that looks abandoned before that", async () => {
    expect(await parkedOf([5, 1, 400, 900])).toEqual([900]);
  });

  it("never parks one that is being worked on", async () => {
    expect(await parkedOf([undefined, 5, undefined])).toEqual([5]);
  });

  it("parks below its limit when memory is short", async () => {
    expect(await parkedOf([5, 1], 10, true)).toEqual([1]);
  });
});
