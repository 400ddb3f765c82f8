import { describe, expect, it } from "vitest";
import { baseWorld } from "../../../tests/support/app-page.ts";
import { mail } from "../app.ts";
import { ANA, mailboxIn, sampleMailbox } from "../testing/sample-mailbox.ts";

const box = sampleMailbox();
const search = (text: string) => box.read("threads", { source: { kind: "search", text } });
const idsOf = ({ rows }: { rows: { id: string }[] }) => rows.map(({ id }) => id).join(" ");

describe("lists", () => {
  it.each([
    ["inbox", "quote lunch"],
    ["starred", "lunch"],
    ["sent", "quote intro"],
    ["archive", "invoice"],
    ["all", "quote lunch invoice intro"],
    ["spam", "prize"],
    ["trash", "old"],
  ] as const)("%s holds its conversations, newest first", (view, ids) => {
    expect(idsOf(box.read("threads", { source: { kind: "view", view } }))).toBe(ids);
  });

  it("pages through a generated mailbox without gaps or repeats, and stops at the last page", () => {
    const { read, db } = mailboxIn(baseWorld([mail]));
    const source = { kind: "search", text: "in:anywhere" } as const;
    const last = read("threads", { source, page: 9999 }).page;
    const rows = Array.from({ length: last }, (_, index) => read("threads", { source, page: index + 1 }).rows).flat();
    expect(rows.map(({ id }) => id).sort()).toEqual(
      db.threads
        .all()
        .map(({ id }) => id)
        .sort(),
    );
    expect(rows.map(({ at }) => at)).toEqual(rows.map(({ at }) => at).sort((a, b) => b - a));
  });

  it("does not show one world's changes in another that shares its records", () => {
    const [first, second] = [mailboxIn(baseWorld([mail])), mailboxIn(baseWorld([mail]))];
    const source = { kind: "view", view: "inbox" } as const;
    const { total } = second.read("threads", { source });
    first.run("moveThreads", { selection: { source, count: total }, to: "trash" });
    expect([first, second].map(({ read }) => read("threads", { source }).total)).toEqual([0, total]);
  });

  it("leaves attachment content out of lists and conversations", () => {
    const shown = JSON.stringify([search("has:attachment"), box.read("thread", { id: "quote" })]);
    expect(shown).toContain("prices.csv");
    expect(shown).not.toContain("Charger");
  });

  it("finds a conversation's neighbours after it has left the list", () => {
    const thread = box.read("thread", { id: "lunch", source: { kind: "search", text: "-is:starred" } });
    expect(thread).toMatchObject({ position: null, newerId: "quote", olderId: "invoice" });
  });
});

describe("search", () => {
  it.each([
    ["CAFE", "lunch"],
    ["from:quinones", "lunch invoice"],
    ["from:ana@birch.example", "invoice"],
    ["from:me", "quote intro"],
    ["to:li", "quote lunch invoice intro"],
    ['to:"li wei"', "quote intro"],
    ["cc:ana", "quote"],
    ["bcc:ana from:me", "quote"],
    ['"net 30 days"', "quote"],
    ['from:me "net 30 days"', ""],
    ["from:me has:attachment", ""],
    ["filename:csv", "quote"],
    ["label:key-accounts", "quote"],
    ["-from:me", "lunch invoice"],
    ["is:unread OR is:starred", "quote lunch"],
    ["is:read in:inbox", "lunch"],
    ["subject:invoice", "invoice"],
    ["subject:invoice in:trash", "old"],
    ["subject:invoice in:anywhere", "invoice old"],
    ["subject:invoice -in:trash", "invoice"],
    ["after:2026-03-12 before:2026-03-13", "lunch"],
    ["older_than:1m", "invoice intro"],
    ["newer_than:2d", "quote"],
  ])("%s finds [%s]", (text, ids) => {
    expect(idsOf(search(text))).toBe(ids);
  });

  it("counts what it left out in Spam and Trash", () => {
    expect(search("invoice")).toMatchObject({ total: 1, binned: 1 });
  });

  it("shows and opens the message that matched", () => {
    expect(search("checking").rows[0]?.snippet).toBe("Checking.");
    expect(box.read("thread", { id: "quote", source: { kind: "search", text: "checking" } }).matchIds).toEqual([
      "quote-2",
    ]);
  });

  it.each(["invoice before:soon", "invoice -label:nope", '""'])("finds nothing for %s, and says why", (text) => {
    expect(search(text)).toMatchObject({ total: 0, problem: expect.any(String) });
  });

  it("searches drafts when asked to", () => {
    const { run, read } = sampleMailbox();
    const id = run("saveDraft", { to: [ANA], body: "Forklift" });
    expect(idsOf(read("threads", { source: { kind: "search", text: "in:drafts forklift" } }))).toBe(id);
    expect(idsOf(read("threads", { source: { kind: "search", text: "forklift" } }))).toBe("");
  });
});
