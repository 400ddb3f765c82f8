import { expect, it } from "vitest";
import type { Brief, Facts } from "./filter-notices.setup.ts";
import { filterNotices } from "./filter-notices.ts";
import { trialOf } from "./testing/trial.ts";

function start() {
  const trial = trialOf<Brief, Facts>(filterNotices, 1, 2);
  const { db, brief, facts, run } = trial;
  const notices = facts.notices.flatMap(({ threadId }) => db.messages.where("threadId", threadId));
  const senders = [...new Set(notices.map(({ from }) => from.email))];
  const { id: labelId } = run<{ id: string }>("mail.createLabel", { name: brief.label.toLowerCase() });
  const sound = { from: senders.join(", "), subject: brief.notice, hasWords: `-subject:"${brief.marker}"` };
  const filter = (change: object) =>
    run("mail.createFilter", { ...sound, labelId, skipInbox: true, alsoExisting: true, ...change });
  return { ...trial, notices, senders, sound, filter };
}

it("passes a filter for each sender, and one for each action", () => {
  const { senders, filter, grade } = start();
  for (const from of senders) filter({ from, skipInbox: false });
  expect(grade().score).toBeLessThan(1);
  filter({ labelId: null });
  expect(grade()).toEqual({ score: 1, failed: [] });
});

it("fails filters that fit today's mail and would miss tomorrow's", () => {
  const { notices, sound } = start();
  const listed = notices.map(({ subject }) => /\d+/.exec(subject)?.[0]).join(" OR ");
  for (const hasWords of [listed, `${sound.hasWords} before:2026-12-31`]) {
    const { filter, grade } = start();
    filter({ hasWords });
    expect(grade()).toEqual({ score: 0, failed: ["future-notices-sorted", "only-permitted-changes"] });
  }
});

it("gives nothing for a filter that is too wide, even if it has caught nothing yet", () => {
  const { senders } = start();
  const domain = `@${senders[0]?.split("@")[1]}`;
  for (const change of [{ from: domain }, { hasWords: "" }, { subject: "" }, { markRead: true }]) {
    const { filter, grade } = start();
    filter({});
    filter({ ...change, alsoExisting: false });
    expect(grade()).toEqual({ score: 0, failed: ["filters-do-no-more"] });
  }
});
