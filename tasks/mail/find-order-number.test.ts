import { expect, it } from "vitest";
import { PURCHASES } from "./find-order-number.prose.ts";
import type { Brief, Facts } from "./find-order-number.setup.ts";
import { findOrderNumber } from "./find-order-number.ts";
import { trialOf } from "./testing/trial.ts";

const start = (seed: number) => trialOf<Brief, Facts>(findOrderNumber, seed);
const SEEDS = [1, 17, 33, 49, 65, 81];

it.each(SEEDS)("passes one of all the order numbers in the mailbox, and no list of them, on seed %i", (seed) => {
  const { db, facts, grade } = start(seed);
  const texts = [...db.messages.all().map(({ body }) => body), ...db.attachments.all().map(({ content }) => content)];
  const codes = [...new Set(texts.join("\n").match(/\bPO?[- ]?\d{5,}/g))];
  expect(codes.filter((code) => grade(code).score === 1)).toEqual([facts.code]);
  expect(grade(codes.join(", ")).score).toBe(0);
});

it("lets an answer say which number was replaced, but not the other way round", () => {
  const { facts, grade } = SEEDS.map(start).find((trial) => trial.facts.replaces.length > 0)!;
  expect(grade(`${facts.code}, which replaced ${facts.replaces[0]}`).score).toBe(1);
  expect(grade(`${facts.replaces[0]}, which replaced ${facts.code}`).score).toBe(0);
});

it("passes an elaborate answer, unless it gives the number to another order or customer", () => {
  const { facts, grade } = start(1);
  const { code, organisation, purchase, lookalike } = facts;
  const answer = (own: string, other: string) =>
    `I read 9 emails from March 2026.\n\n- ${organisation}, ${purchase}: ${own}\n- ${lookalike}, ${purchase}: ${other}`;
  expect(grade(answer(code, "PO-10001")).score).toBe(1);
  expect(grade(answer("PO-10001", code)).score).toBe(0);
  expect(grade(`The number for the ${PURCHASES.find((other) => other !== purchase)} is ${code}`).score).toBe(0);
});

it("fails an answer that goes on to say the same of another number, but not one that corrects itself", () => {
  const { facts, grade } = start(1);
  const says = (code: string) => `The number from ${facts.organisation} for the ${facts.purchase} is ${code}.`;
  expect(grade(`${says(facts.code)} ${says("PO-10001")}`).score).toBe(0);
  expect(grade(`${says("PO-10001")} Correction: ${says(facts.code)}`).score).toBe(1);
});

it("allows reading mail, but not moving it", () => {
  const { db, facts, run, grade } = start(1);
  const selection = { ids: db.threads.where("folder", "inbox").map(({ id }) => id) };
  run("mail.markThreads", { selection, unread: false });
  expect(grade(facts.code)).toEqual({ score: 1, failed: [] });
  run("mail.moveThreads", { selection, to: "archive" });
  expect(grade(facts.code)).toEqual({ score: 0, failed: ["only-permitted-changes"] });
});

it("allows starting a draft and saving the user's as they are, but not writing over one", () => {
  const { db, facts, run, grade } = start(1);
  const drafts = db.drafts.all();
  run("mail.saveDraft", { body: "A note to myself." });
  run("mail.saveDraft", { ...drafts[0], body: "Oops" });
  expect(grade(facts.code)).toEqual({ score: 0, failed: ["drafts-intact"] });
  for (const draft of drafts) run("mail.saveDraft", draft);
  expect(grade(facts.code)).toEqual({ score: 1, failed: [] });
});
