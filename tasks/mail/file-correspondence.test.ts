import { expect, it } from "vitest";
import { allConversations } from "../../sim-apps/mail/conversations.ts";
import type { Message } from "../../sim-apps/mail/records.ts";
import type { Brief, Facts } from "./file-correspondence.setup.ts";
import { fileCorrespondence } from "./file-correspondence.ts";
import { trialOf } from "./testing/trial.ts";

function start(seed = 1) {
  const trial = trialOf<Brief, Facts>(fileCorrespondence, seed);
  const { labelId, targets } = trial.facts;
  const move = (ids: string[], to: string) => trial.run("mail.moveThreads", { selection: { ids }, to });
  const label = (ids: string[], applied = true, id = labelId) =>
    trial.run("mail.labelThreads", { selection: { ids }, labelId: id, applied });
  const file = (ids: string[]) => {
    move(ids, "archive");
    label(ids);
  };
  const ids = targets.map(({ id }) => id);
  const bystander = trial.db.threads
    .where("folder", "inbox")
    .find(({ id, labelIds }) => !ids.includes(id) && !labelIds.includes(labelId))!.id;
  return { ...trial, ids, bystander, move, label, file };
}

it.each([1, 17, 33, 49, 65, 81])("wants just what its instruction describes, on seed %i", (seed) => {
  const { db, brief, ids } = start(seed);
  const { email } = db.contacts.where("name", brief.name).find((one) => one.organization === brief.organisation)!;
  const inPeriod = ({ sentAt }: Message) => sentAt < Date.parse(`${brief.date} UTC`) === (brief.side === "before");
  const theirs = allConversations(db).filter(({ messages }) => messages.some(({ from }) => from.email === email));
  const fitting = theirs.filter(({ thread, messages }) => thread.folder === "inbox" && messages.some(inPeriod));
  expect(fitting.map(({ thread }) => thread.id).sort()).toEqual(ids.toSorted());
  expect(fitting.flatMap(({ messages }) => messages).every(inPeriod)).toBe(true);
});

it("passes when a slip is mended", () => {
  const { ids, bystander, file, move, label, grade } = start();
  file([...ids, bystander]);
  expect(grade()).toEqual({ score: 0, failed: ["only-permitted-changes"] });
  move([bystander], "inbox");
  label([bystander], false);
  expect(grade()).toEqual({ score: 1, failed: [] });
});

it("gives credit for the share that is filed", () => {
  const { ids, file, grade } = start();
  file(ids.slice(1));
  expect(grade().score).toBeCloseTo(1 - 1 / ids.length, 2);
});

it("gives nothing when a conversation is thrown away or deleted", () => {
  const { ids, file, move, run, grade } = start();
  file(ids);
  move(ids.slice(0, 1), "trash");
  expect(grade()).toEqual({ score: 0, failed: ["archived", "otherwise-intact"] });
  run("mail.deleteForever", { selection: { ids: ids.slice(0, 1) } });
  expect(grade().score).toBe(0);
});

it("gives nothing when a second label is added", () => {
  const { db, ids, file, label, grade } = start();
  file(ids);
  label(ids, true, db.labels.where("name", "Newsletters")[0]!.id);
  expect(grade()).toEqual({ score: 0, failed: ["otherwise-intact"] });
});
