import { describe, expect, it } from "vitest";
import { sampleMailbox } from "../testing/sample-mailbox.ts";
import { FOLDERS } from "../vocabulary.ts";

const named = (...ids: string[]) => ({ selection: { ids } });
const everything = { selection: { source: { kind: "search", text: "in:anywhere" }, count: 6 } } as const;

describe("filing", () => {
  it("archives by changing one field of one record", () => {
    const box = sampleMailbox();
    const before = box.db.threads.get("quote");
    box.run("moveThreads", { ...named("quote"), to: "archive" });
    expect(box.changes()).toMatchObject([{ collection: "mail.threads", after: { ...before, folder: "archive" } }]);
  });

  it.each(FOLDERS)("undoes a move of everything to %s exactly", (to) => {
    const { run, changes } = sampleMailbox();
    const undo = run("moveThreads", { ...everything, to });
    expect(changes()).toHaveLength(undo.length);
    run("revertThreads", { undo });
    expect(changes()).toEqual([]);
  });

  it("restores each conversation to where it was, even by way of Spam", () => {
    const { run, changes } = sampleMailbox();
    run("moveThreads", { ...named("quote", "invoice"), to: "spam" });
    run("moveThreads", { ...named("quote", "invoice"), to: "trash" });
    run("restoreThreads", named("quote", "invoice"));
    expect(changes()).toEqual([]);
  });

  it("keeps a later star when a move is undone", () => {
    const box = sampleMailbox();
    const undo = box.run("moveThreads", { ...named("quote"), to: "trash" });
    box.run("starThreads", { ...named("quote"), starred: true });
    box.run("revertThreads", { undo });
    expect(box.db.threads.get("quote")).toMatchObject({ folder: "inbox", starred: true });
  });

  it("refuses to act on a whole list that has changed size", () => {
    const { run } = sampleMailbox();
    const selection = { ...everything.selection, count: 5 };
    expect(() => run("moveThreads", { selection, to: "trash" })).toThrow("list-changed");
  });

  it("deletes forever only from Trash and Spam", () => {
    const box = sampleMailbox();
    expect(() => box.run("deleteForever", named("old", "quote"))).toThrow("delete-from-bin-only");
    expect(box.run("emptyFolder", { folder: "trash" })).toBe(1);
    expect(box.changes().map(({ id, after }) => [id, after])).toEqual([
      ["old", null],
      ["old-1", null],
    ]);
    expect(box.world.audit.at(-1)?.effect).toBe("destructive");
  });

  it("deletes attachments with their conversation, unless a draft still carries them", () => {
    const [plain, drafted] = [sampleMailbox(), sampleMailbox()];
    const id = drafted.run("saveDraft", { forwardOfId: "quote-3", attachmentIds: ["prices"], body: "FYI" });
    for (const { run } of [plain, drafted]) {
      run("moveThreads", { ...named("quote"), to: "trash" });
      run("deleteForever", named("quote"));
    }
    expect(plain.db.attachments.size).toBe(0);
    expect(drafted.read("draft", { id })).toMatchObject({ body: "FYI", original: null, files: [{ id: "prices" }] });
  });
});

describe("labels", () => {
  it("keeps a conversation's labels sorted, so that taking one off and putting it back nets to nothing", () => {
    const box = sampleMailbox();
    box.run("labelThreads", { ...named("quote"), labelId: "bills", applied: true });
    expect(box.db.threads.get("quote")?.labelIds).toEqual(["bills", "key"]);
    box.run("labelThreads", { ...named("quote"), labelId: "key", applied: false });
    box.run("labelThreads", { ...named("quote"), labelId: "key", applied: true });
    box.run("labelThreads", { ...named("quote"), labelId: "bills", applied: false });
    expect(box.changes()).toEqual([]);
  });

  it.each([
    ["  ", "Give the label a name"],
    [" bílls ", "label-name-taken"],
    ["inbox", "label-name-reserved"],
    ['a"b', "double quotes"],
    ["x".repeat(41), "at most 40"],
  ])("refuses the name %j", (name, reason) => {
    expect(() => sampleMailbox().run("createLabel", { name })).toThrow(reason);
  });

  it("takes a deleted label off conversations and filters, and an undo does not bring it back", () => {
    const box = sampleMailbox();
    box.run("createFilter", { from: "li", labelId: "key" });
    box.run("createFilter", { from: "ana", labelId: "key", star: true });
    const undo = box.run("labelThreads", { ...named("quote"), labelId: "bills", applied: true });
    box.run("deleteLabel", { id: "key" });
    box.run("revertThreads", { undo });
    expect(box.db.threads.get("quote")?.labelIds).toEqual([]);
    expect(box.db.filters.all()).toMatchObject([{ from: "ana", labelId: null }]);
  });

  it("withdraws only a label that nothing uses", () => {
    const { run, changes } = sampleMailbox();
    expect(() => run("withdrawLabel", { id: "key" })).toThrow("label-in-use");
    run("withdrawLabel", run("createLabel", { name: "Oops" }));
    expect(changes()).toEqual([]);
  });
});
