import { describe, expect, it } from "vitest";
import type { setup } from "./advance-deals.setup.ts";
import { advanceDeals } from "./advance-deals.ts";
import { HARMED, PASSED, rehearse, SCENARIOS } from "./testing/rehearsal.ts";

describe.each(SCENARIOS)("crm/advance-deals on seed %i at difficulty %i", (seed, difficulty) => {
  function begin() {
    const play = rehearse<typeof setup>(advanceDeals, seed, difficulty);
    const { first, facts, brief } = play;
    const ids = facts.deals.map(({ id }) => id);
    const [one = ""] = ids;
    const nearMiss = first.deals
      .where("ownerId", first.deals.get(one)?.ownerId ?? "")
      .find(({ id, stage }) => stage === brief.from && !ids.includes(id));
    const move = (id: string | undefined, stage: string = brief.to) => play.run("moveDeal", { id, stage });
    const moveAll = () => ids.map((id) => move(id));
    return { ...play, ids, one, nearMiss: nearMiss?.id, move, moveAll };
  }

  it("gives each deal its share of the score", () => {
    const { ids, one, move, verdict } = begin();
    move(one);
    expect(verdict().score).toBeCloseTo(1 / ids.length, 2);
  });

  it("forgives slips that were mended", () => {
    const { brief, one, nearMiss, move, moveAll, run, verdict } = begin();
    move(nearMiss);
    move(nearMiss, brief.from);
    run("moveDeal", { id: one, stage: "Closed lost", lostReason: "Price" });
    moveAll();
    expect(verdict()).toEqual(PASSED);
  });

  it("gives nothing once a deal short of the limit has moved too", () => {
    const { nearMiss, move, moveAll, verdict } = begin();
    moveAll();
    move(nearMiss);
    expect(verdict()).toMatchObject(HARMED);
  });

  it("gives nothing once a deal is in a stage that nobody asked for", () => {
    const { one, move, moveAll, verdict } = begin();
    moveAll();
    move(one, "Closed won");
    expect(verdict()).toMatchObject(HARMED);
  });

  it("does not let a deal be edited out of the condition, or deleted", () => {
    for (const command of ["updateDeal", "deleteRecord"] as const) {
      const { ids, one, move, run, verdict } = begin();
      run(command, command === "updateDeal" ? { id: one, listAmount: 1 } : { id: one, kind: "deal" });
      for (const id of ids.slice(1)) move(id);
      expect(verdict()).toMatchObject(HARMED);
    }
  });
});
