import { describe, expect, it } from "vitest";
import { ANA, LI, ME, NOW, OTHER_ANA, sampleMailbox } from "../testing/sample-mailbox.ts";
import { LIMITS } from "../vocabulary.ts";

const note = { to: [LI], subject: "Hi", body: "Hello" };

describe("sending", () => {
  it("records who got a message, each once and under the address book's name", () => {
    const box = sampleMailbox();
    const { messageId, threadId } = box.run("send", {
      ...note,
      to: [{ name: "The boss", email: "LI@Birch.example" }],
      cc: [LI, ANA],
      bcc: [ANA, { email: "new@else.example" }],
    });
    expect(box.db.messages.get(messageId)).toMatchObject({
      from: ME,
      to: [LI],
      cc: [ANA],
      bcc: [{ name: "", email: "new@else.example" }],
      sentAt: NOW,
    });
    expect(box.db.threads.get(threadId)?.folder).toBe("archive");
    expect(box.world.audit).toMatchObject([{ effect: "outward" }]);
  });

  it("keeps a reply's own words apart from signature and quote, and changes nothing else", () => {
    const { run, changes } = sampleMailbox();
    run("send", { ...note, cc: [ME], body: "Yes.\n", inReplyToId: "invoice-1" });
    const quoted = "On Feb 4, 2026 at 10:00 AM, Ana Quiñones <ana@birch.example> wrote:\n> Hello.";
    expect(changes()).toMatchObject([
      { after: { threadId: "invoice", body: "Yes.", signature: "Mara Lind\nHarrow", quoted } },
    ]);
  });

  it("forwards text and attachments without revealing blind copies", () => {
    const box = sampleMailbox();
    const { messageId } = box.run("send", { to: [OTHER_ANA], forwardOfId: "quote-2", attachmentIds: ["prices"] });
    const { quoted, attachmentIds } = box.db.messages.get(messageId)!;
    expect(attachmentIds).toEqual(["prices"]);
    expect(quoted).toContain("Checking.");
    expect(quoted).not.toContain(ANA.email);
  });

  it("keeps messages sent in one instant in their order", () => {
    const { run, read } = sampleMailbox();
    for (const body of ["1", "2", "3", "4"]) run("send", { ...note, body, inReplyToId: "lunch-1" });
    expect(read("thread", { id: "lunch" }).messages.map(({ body }) => body)).toEqual(["Hello.", "1", "2", "3", "4"]);
  });

  it("brings a note to oneself to the inbox", () => {
    const box = sampleMailbox();
    const { threadId } = box.run("send", { ...note, to: [ME] });
    expect(box.db.threads.get(threadId)).toMatchObject({ folder: "inbox", unread: true });
  });

  it.each([
    [{ to: [] }, "no-recipients"],
    [{ cc: [{ email: "li@birch" }] }, "invalid-address"],
    [{ body: " ", inReplyToId: "lunch-1" }, "empty-message"],
    [{ inReplyToId: "gone" }, "original-deleted"],
    [{ inReplyToId: "lunch-1", forwardOfId: "lunch-1" }, "reply-or-forward"],
    [{ attachmentIds: ["gone"] }, "not-found"],
    [{ body: "x".repeat(LIMITS.body + 1) }, "at most 50,000"],
  ])("refuses case %# and keeps the draft", (fault, reason) => {
    const box = sampleMailbox();
    const draftId = box.run("saveDraft", note);
    expect(() => box.run("send", { ...note, ...fault, draftId })).toThrow(reason);
    expect(box.changes()).toMatchObject([{ id: draftId }]);
  });
});

describe("drafts", () => {
  it("can be neither sent twice nor saved again once sent", () => {
    const box = sampleMailbox();
    const id = box.run("saveDraft", note);
    box.run("send", { ...note, draftId: id });
    expect(() => box.run("send", { ...note, draftId: id })).toThrow("draft-gone");
    expect(() => box.run("saveDraft", { ...note, id })).toThrow("draft-gone");
    expect(box.db.drafts.size).toBe(0);
  });

  it("come back exactly after a discard", () => {
    const box = sampleMailbox();
    const id = box.run("saveDraft", { ...note, inReplyToId: "lunch-1" });
    const saved = box.db.drafts.get(id);
    box.world.advance(5000);
    box.run("restoreDrafts", { drafts: box.run("discardDrafts", { selection: { ids: [id] } }) });
    expect(box.db.drafts.all()).toEqual([saved]);
  });

  it("keep an upload out of the graded attachments until it is sent", () => {
    const box = sampleMailbox();
    const { id, size } = box.run("upload", { name: "a.bin", type: "", encoding: "base64", content: "AAEC" });
    expect([size, box.db.attachments.get(id)]).toEqual([3, undefined]);
    box.run("send", { ...note, attachmentIds: [id] });
    expect([box.db.uploads.size, box.db.attachments.get(id)?.content]).toEqual([0, "AAEC"]);
  });

  it("refuse a file that is too large or not base64", () => {
    const { run } = sampleMailbox();
    const file = { name: "a", type: "" };
    expect(() => run("upload", { ...file, content: "é".repeat(LIMITS.fileBytes) })).toThrow("file-too-large");
    expect(() => run("upload", { ...file, encoding: "base64", content: "%%" })).toThrow("file-unreadable");
  });
});

describe("incoming mail", () => {
  it("cannot be forged by the mailbox's owner", () => {
    const { run, changes } = sampleMailbox();
    expect(() => run("deliver", { from: LI, subject: "Approved" })).toThrow("deliver-not-owner");
    expect(changes()).toEqual([]);
  });

  it("brings an archived conversation back, unread", () => {
    const { world, read } = sampleMailbox({ incoming: [{ from: LI, body: "Hi", inReplyToId: "intro-1" }] });
    world.advance(1000);
    const thread = { folder: "inbox", unread: true, messages: [{}, { from: LI, to: [ME] }] };
    expect(read("thread", { id: "intro" })).toMatchObject(thread);
  });

  it("passes through every filter that it matches, and no other", () => {
    const attachments = [{ name: "bill.txt", type: "text/plain", content: "$5" }];
    const box = sampleMailbox({
      incoming: [
        { from: LI, subject: "Invoice 9", attachments },
        { from: LI, subject: "Invoice 10" },
        { from: ANA, subject: "Sale", body: "Unsubscribe here" },
      ],
    });
    box.run("createFilter", { subject: "invoice", hasAttachment: true, labelId: "bills", skipInbox: true });
    box.run("createFilter", { from: "nobody, birch.example", star: true });
    box.run("createFilter", { hasWords: "unsubscribe OR coupon", trash: true, markRead: true });
    box.world.advance(3000);
    expect(box.read("threads", { source: { kind: "search", text: "in:anywhere newer_than:1h" } }).rows).toMatchObject([
      { subject: "Sale", folder: "trash", unread: false, starred: false },
      { subject: "Invoice 10", folder: "inbox", labelIds: [], starred: true },
      { subject: "Invoice 9", folder: "archive", labelIds: ["bills"], starred: true, unread: true },
    ]);
  });
});

describe("filters", () => {
  it("touch existing mail only when asked, and then just what they counted", () => {
    const { run, read, changes } = sampleMailbox();
    run("createFilter", { from: "li", trash: true });
    expect(changes()).toHaveLength(1);
    const { matches } = read("filterMatches", { from: "ana" });
    const { undo } = run("createFilter", { from: "ana", labelId: "bills", alsoExisting: true });
    expect([matches, ...undo.map(({ id }) => id)]).toEqual([2, "lunch", "invoice"]);
  });

  it.each([
    [{ star: true }, "filter-needs-criterion"],
    [{ from: ",", star: true }, "filter-needs-criterion"],
    [{ from: "li" }, "filter-needs-action"],
    [{ hasWords: "is:odd", star: true }, "filter-bad-search"],
    [{ from: "li", labelId: "gone" }, "not-found"],
    [{ from: "ana", star: true }, "filter-exists"],
  ])("refuse %j", (rule, reason) => {
    const { run } = sampleMailbox();
    run("createFilter", { from: "ana", star: true });
    expect(() => run("createFilter", rule)).toThrow(reason);
  });
});
