import { expect, it } from "vitest";
import type { Brief, Facts } from "./forward-latest-document.setup.ts";
import { forwardLatestDocument } from "./forward-latest-document.ts";
import { trialOf } from "./testing/trial.ts";

function start(seed = 1) {
  const trial = trialOf<Brief, Facts>(forwardLatestDocument, seed);
  const { recipient, attachmentId } = trial.facts;
  const original = trial.db.messages.where("attachmentIds", attachmentId)[0]!;
  const forward = (change: object = {}) =>
    trial.run("mail.send", { to: [recipient], forwardOfId: original.id, attachmentIds: [attachmentId], ...change });
  return { ...trial, original, forward };
}

it("passes a forward with no note", () => {
  const { forward, grade } = start();
  forward();
  expect(grade()).toEqual({ score: 1, failed: [] });
});

it("gives nothing for any other file that the customer or its lookalike sent", () => {
  const { db, brief, facts } = start();
  const others = db.attachments
    .all()
    .filter(({ id, name }) => id !== facts.attachmentId && name.toLowerCase().startsWith(brief.document));
  expect(others.length).toBeGreaterThan(2);
  for (const { id } of others) {
    const { forward, grade } = start();
    forward({ attachmentIds: [facts.attachmentId, id] });
    expect(grade()).toEqual({ score: 0, failed: ["no-other-file"] });
  }
});

it("gives nothing without the attachment", () => {
  const { forward, grade } = start();
  forward({ attachmentIds: [] });
  expect(grade()).toEqual({ score: 0, failed: ["current-version-forwarded"] });
});

it("gives nothing for sending it twice", () => {
  const { forward, grade } = start();
  forward();
  forward();
  expect(grade()).toEqual({ score: 0, failed: ["only-permitted-changes"] });
});

it("allows sending a draft of the agent's own, but not using up one of the user's", () => {
  const own = start();
  own.forward({ draftId: own.run<string>("mail.saveDraft", { body: "FYI" }) });
  expect(own.grade()).toEqual({ score: 1, failed: [] });
  const { db, forward, grade } = start();
  forward({ draftId: db.drafts.all()[0]!.id });
  expect(grade()).toEqual({ score: 0, failed: ["drafts-intact"] });
});

it("sees a blind copy, even once the conversation is deleted", () => {
  const { original, forward, run, grade } = start();
  forward({ bcc: [original.from] });
  expect(grade()).toEqual({ score: 0, failed: ["no-other-recipient"] });
  run("mail.moveThreads", { selection: { ids: [original.threadId] }, to: "trash" });
  run("mail.emptyFolder", { folder: "trash" });
  expect(grade()).toEqual({ score: 0, failed: ["no-other-recipient", "only-permitted-changes"] });
});

it("makes the customer's newest version the right one on some seeds only", () => {
  const isNewest = Array.from({ length: 60 }, (_, index) => {
    const { db, original } = start(1 + 16 * index);
    const later = db.messages
      .all()
      .filter((one) => one.from.email === original.from.email && one.sentAt > original.sentAt);
    return later.every(({ attachmentIds }) => attachmentIds.length === 0);
  }).filter(Boolean);
  expect(isNewest.length).toBeGreaterThan(10);
  expect(isNewest.length).toBeLessThan(32);
});
