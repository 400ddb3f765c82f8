import fc from "fast-check";
import { expect, it } from "vitest";
import { APP_FAULT_RULE } from "../../core/world/world.ts";
import { api } from "./api.ts";
import { LI, ME, sampleMailbox } from "./testing/sample-mailbox.ts";
import { FOLDERS, VIEWS } from "./vocabulary.ts";

const threadId = fc.constantFrom("quote", "lunch", "old", "prize", "gone");
const messageId = fc.constantFrom(null, null, "quote-3", "old-1", "gone");
const words = fc.constantFrom("", "li", "Bills", "in:drafts", "-(", "is:odd", "\ud800");
const source = fc.oneof(
  fc.record({ kind: fc.constant("view"), view: fc.constantFrom(...VIEWS) }),
  fc.record({ kind: fc.constant("search"), text: words }),
);
const content = {
  id: fc.constantFrom("key", "bills", "quote", "prices", "draft"),
  body: words,
  inReplyToId: messageId,
  forwardOfId: messageId,
  attachmentIds: fc.subarray(["prices"]),
};

// One object with the fields of every operation, each of which ignores those that it does not know.
const input = fc.record({
  ...content,
  source,
  selection: fc.oneof(fc.record({ ids: fc.array(threadId) }), fc.record({ source, count: fc.nat(3) })),
  to: fc.constantFrom<unknown>(...FOLDERS, [LI], [ME], [LI], "me", ""),
  folder: fc.constantFrom("trash", "spam"),
  labelId: fc.constantFrom("key", "bills", null),
  ...Object.fromEntries(["name", "hasWords", "signature", "type", "content"].map((field) => [field, words])),
  ...Object.fromEntries(
    ["applied", "starred", "unread", "trash", "alsoExisting"].map((field) => [field, fc.boolean()]),
  ),
  undo: fc.array(
    fc.record({ id: threadId, folder: fc.constantFrom(...FOLDERS), labelIds: fc.subarray(["key", "bills"]) }),
  ),
  drafts: fc.array(fc.record({ ...content, updatedAt: fc.nat() }), { maxLength: 2 }),
});

it("neither faults nor leaves a dangling reference, whatever commands come in whatever order", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(api.commands)), input), {
    minLength: 40,
    maxLength: 40,
  });
  fc.assert(
    fc.property(steps, (commands) => {
      const box = sampleMailbox();
      for (const [name, given] of commands) {
        const outcomes = [
          box.world.execute(`mail.${name}`, given),
          ...Object.keys(api.queries).map((query) => box.world.query(`mail.${query}`, given)),
        ];
        expect(outcomes.filter((outcome) => !outcome.ok && outcome.refusal.rule === APP_FAULT_RULE)).toEqual([]);
      }
      const { threads, messages, drafts, labels, attachments, filters } = box.db;
      const mail = [...messages.all(), ...drafts.all()];
      const dangling = [
        ...[
          ...threads.all().flatMap((one) => one.labelIds),
          ...filters.all().flatMap((one) => one.labelId ?? []),
        ].filter((id) => !labels.get(id)),
        ...mail.flatMap((one) => one.attachmentIds).filter((id) => !attachments.get(id)),
        ...mail.flatMap((one) => one.inReplyToId ?? one.forwardOfId ?? []).filter((id) => !messages.get(id)),
        ...messages.all().filter((one) => !threads.get(one.threadId)),
      ];
      expect(dangling).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it("lets only read state, drafts and uploads change incidentally", () => {
  const incidental = Object.entries(api.commands).filter(([, { effect }]) => effect === "incidental");
  expect(incidental.map(([name]) => name).sort()).toEqual(["markThreads", "saveDraft", "upload"]);
});
