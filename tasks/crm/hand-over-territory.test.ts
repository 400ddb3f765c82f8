import { expect, it } from "vitest";
import type { setup } from "./hand-over-territory.setup.ts";
import { handOverTerritory } from "./hand-over-territory.ts";
import { HARMED, PASSED, rehearse } from "./testing/rehearsal.ts";

function start() {
  const trial = rehearse<typeof setup>(handOverTerritory, 1, 3);
  const { first, facts, brief, run } = trial;
  const handOver = () => {
    for (const account of facts.accounts) run("updateAccount", account);
    for (const deal of facts.deals) run("updateDeal", deal);
    for (const { id, ownerId } of facts.activities) run("changeOwner", { kind: "activity", ids: [id], ownerId });
  };
  return { ...trial, handOver, leaver: first.users.where("name", brief.leaver)[0]!.id };
}

it("passes when everything goes to one person first, and is then shared out or given back", () => {
  const { first, world, leaver, run, handOver, verdict } = start();
  const deals = first.deals.where("ownerId", leaver);
  run("changeOwner", { kind: "deal", ids: deals.map(({ id }) => id), ownerId: world.actor });
  handOver();
  expect(verdict()).toMatchObject(HARMED);
  const won = deals.filter(({ stage }) => stage === "Closed won").map(({ id }) => id);
  run("changeOwner", { kind: "deal", ids: won, ownerId: leaver });
  expect(verdict()).toEqual(PASSED);
});

it("wants a deal at someone else's account to go to that account's owner", () => {
  const { first, facts, leaver } = start();
  const accountOf = (id: string) => first.accounts.get(first.deals.get(id)!.accountId)!;
  const strays = facts.deals.filter(({ id }) => accountOf(id).ownerId !== leaver);
  expect(strays.length).toBeGreaterThan(0);
  expect(strays.map(({ ownerId }) => ownerId)).toEqual(strays.map(({ id }) => accountOf(id).ownerId));
});

it("gives nothing when the contacts are handed over too", () => {
  const { first, world, leaver, run, handOver, verdict } = start();
  handOver();
  run("changeOwner", { kind: "contact", ids: [first.contacts.where("ownerId", leaver)[0]!.id], ownerId: world.actor });
  expect(verdict()).toMatchObject(HARMED);
});
