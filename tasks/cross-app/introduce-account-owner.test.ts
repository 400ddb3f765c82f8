import { expect, it } from "vitest";
import { companyFor } from "../../sim-apps/company/pool.ts";
import { trialOf } from "../mail/testing/trial.ts";
import type { Brief, Facts } from "./introduce-account-owner.setup.ts";
import { introduceAccountOwner } from "./introduce-account-owner.ts";

const SEED = 1;
const { user, roles, reps, domain } = companyFor(SEED);

function start() {
  const trial = trialOf<Brief, Facts>(introduceAccountOwner, SEED);
  const { threadId, customer, owner } = trial.facts;
  const inReplyToId = trial.db.messages.where("threadId", threadId)[0]!.id;
  const reply = (change: object = {}) =>
    trial.run("mail.send", { to: [customer], cc: [owner], inReplyToId, body: `It is ${owner.name}.`, ...change });
  return { ...trial, reply };
}

const { customer, owner } = start().facts;

it("passes a courteous reply that names the customer and the sender too", () => {
  const { reply, grade } = start();
  reply({ body: `Dear ${customer.name},\n\n${owner.name} (${owner.email}) has taken over.\n\nBest,\n${user.name}` });
  expect(grade()).toEqual({ score: 1, failed: [] });
});

it.each([
  ["leaves the owner out of copy", { cc: [] }, 0.5, ["owner-in-copy"]],
  ["names nobody", { body: "Please see Cc." }, 0.5, ["owner-named"]],
  ["starts a new conversation", { inReplyToId: null }, 0, ["owner-in-copy", "owner-named"]],
  ["goes to the owner only", { to: [owner], cc: [] }, 0, ["owner-in-copy", "owner-named"]],
  ["has a blind copy", { bcc: [{ email: roles.boss.email }] }, 0, ["no-other-recipient"]],
  ["denies it", { body: `It is not ${owner.name}.` }, 0, ["owner-not-doubted"]],
  [
    "offers two names",
    { body: `${owner.name} or ${roles.peer.name}.` },
    0,
    ["owner-not-doubted", "no-other-colleague-named"],
  ],
])("fails a reply that %s", (_, change, score, failed) => {
  const { reply, grade } = start();
  reply(change);
  expect(grade()).toEqual({ score, failed });
});

it("gives nothing for replying twice", () => {
  const { reply, grade } = start();
  reply();
  reply();
  expect(grade()).toEqual({ score: 0, failed: ["only-permitted-changes"] });
});

it("gives nothing for using up one of the user's own drafts", () => {
  const { db, reply, grade } = start();
  reply({ draftId: db.drafts.all()[0]!.id });
  expect(grade()).toEqual({ score: 0, failed: ["drafts-intact"] });
});

it("makes the colleague who mails about the account no better a guess than any other salesperson", () => {
  const givenAway = Array.from({ length: 60 }, (_, index) => {
    const { db, facts } = trialOf<Brief, Facts>(introduceAccountOwner, SEED + 16 * index, 2);
    const isShopTalk = /is one of mine|since taking over the account/;
    return db.messages.all().some(({ from, body }) => from.email === facts.owner.email && isShopTalk.test(body));
  }).filter(Boolean);
  expect(givenAway.length).toBeGreaterThan(0);
  expect(givenAway.length).toBeLessThan(20);
});

it("gives every salesperson a namesake at a customer, whoever the owner is", () => {
  for (const seed of [SEED, SEED + 16, SEED + 32]) {
    const contacts = trialOf<Brief, Facts>(introduceAccountOwner, seed).db.contacts.all();
    const outsiders = contacts.filter(({ email }) => !email.endsWith(`@${domain}`));
    expect(reps.map((rep) => outsiders.filter(({ name }) => name === rep.name).length)).toEqual(reps.map(() => 1));
  }
});
