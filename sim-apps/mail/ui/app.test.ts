import { readFile } from "node:fs/promises";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import type { Look } from "../../../core/contracts/look.ts";
import { WORLD_CHANGED_EVENT } from "../../../core/page-events.ts";
import { accessibilityFaults, baseWorld, closeAppBrowser, openApp } from "../../../tests/support/app-page.ts";
import { mail } from "../app.ts";
import { ANA, addThread, LI, mailboxIn, OTHER_ANA, PRICES, sampleMailbox } from "../testing/sample-mailbox.ts";
import { LIMITS } from "../vocabulary.ts";

afterAll(closeAppBrowser);

async function open(path: string, box = sampleMailbox(), look?: Look) {
  const { page, errors, close } = await openApp(box.world, path, { look });
  page.setDefaultTimeout(20_000);
  onTestFinished(async () => {
    await close();
    expect(errors).toEqual([]);
  });
  await page.getByRole("heading").first().waitFor();
  const named = (role: Parameters<typeof page.getByRole>[0]) => (name: string | RegExp) =>
    page.getByRole(role, { name, exact: true });
  return {
    page,
    box,
    button: named("button"),
    link: named("link"),
    checkbox: named("checkbox"),
    textbox: named("textbox"),
    combobox: named("combobox"),
    see: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    sent: () => box.changes().flatMap(({ collection, after }) => (collection === "mail.messages" ? [after] : [])),
  };
}

function withReports(count: number) {
  return sampleMailbox({
    plant(db) {
      for (let n = 1; n <= count; n++)
        addThread(db, { id: `r${n}` }, { from: LI, daysAgo: 10 + n, subject: `Report ${n}` });
    },
  });
}

describe("lists", () => {
  it("trashes a shift-clicked range, and Undo restores it exactly", async () => {
    const { box, button, checkbox, see } = await open("/inbox", withReports(5));
    await checkbox("Select: Report 2").click();
    await checkbox("Select: Report 4").click({ modifiers: ["Shift"] });
    await button("Move to Trash").click();
    await see("3 conversations moved to Trash.");
    expect(
      box
        .changes()
        .map(({ id }) => id)
        .sort(),
    ).toEqual(["r2", "r3", "r4"]);
    await button("Undo").click();
    await see("Undone.");
    expect(box.changes()).toEqual([]);
    expect(await checkbox("Select: Report 2").isChecked()).toBe(false);
  });

  it("labels and archives all that match, beyond the page", async () => {
    const { box, button, checkbox, textbox, see, press } = await open("/inbox", withReports(60));
    await press("/", ..."report", "Enter");
    await see("1–50 of 60");
    await checkbox("Select all on this page").click();
    await button("Select all 60 conversations that match").click();
    await button("Label").click();
    await textbox("Find a label").fill("bil");
    await press("Enter");
    await see("60 conversations labeled “Bills”.");
    await button("Archive").click();
    await see("60 conversations archived.");
    const filed = { after: { folder: "archive", labelIds: ["bills"] } };
    expect(box.changes()).toMatchObject(Array(60).fill(filed));
  });

  it("keeps its page through a reload, and its scroll position through a conversation", async () => {
    const { page, button, link, see } = await open("/inbox", withReports(90));
    await button("Next page").click();
    await see("51–92 of 92");
    await page.reload();
    await link("Report 88").click();
    await see("90 of 92");
    expect(await page.title()).toBe("Report 88 – Postwick");
    await page.goBack();
    await see("51–92 of 92");
    expect((await link("Report 88").boundingBox())?.y).toBeLessThan(800);
  });

  it("is worked by keyboard alone", async () => {
    const { page, box, see, press } = await open("/inbox");
    await see("1–2 of 2");
    await press("j", "s");
    await see("Conversation starred.");
    await press("e");
    await see("Conversation archived.");
    await press("#");
    await see("You’re all caught up");
    await see("Conversation moved to Trash.");
    await press("z");
    await see("Undone.");
    expect(box.changes()).toMatchObject([{ id: "quote", after: { folder: "archive", starred: true } }]);
    await press("g", "t");
    await page.getByRole("heading", { name: "Sent" }).waitFor();
    await press("j", "o");
    await expect.poll(() => box.db.threads.get("quote")?.unread).toBe(false);
    await press("Shift+U");
    await page.waitForURL(/\/sent$/);
    expect(box.db.threads.get("quote")?.unread).toBe(true);
  });

  it("restores from a row's hover action, and empties Trash only once confirmed", async () => {
    const box = sampleMailbox();
    box.run("moveThreads", { selection: { ids: ["lunch"] }, to: "trash" });
    const { button, link, see } = await open("/trash", box);
    await link("Café on Friday").hover();
    await button("Restore: Café on Friday").click();
    await see("Conversation restored.");
    await button("Empty Trash").click();
    await button("Cancel").click();
    expect(box.changes()).toEqual([]);
    await button("Empty Trash").click();
    await button("Delete forever").click();
    await see("Trash is empty");
    expect(box.changes().map(({ id }) => id)).toEqual(["old", "old-1"]);
  });

  it("builds a search from the advanced form, and explains a bad date", async () => {
    const { page, button, textbox, see, press } = await open("/inbox");
    await button("Advanced search").click();
    await textbox("From").fill("Ana Quinones");
    await textbox("Before").fill("someday");
    await press("Enter");
    await see("Enter a date such as");
    await button("Calendar for Before").click();
    await button("Sunday, March 1, 2026").click();
    await page.getByRole("dialog").getByRole("button", { name: "Search" }).click();
    await see("1–1 of 1");
    expect(await page.getByRole("searchbox").inputValue()).toBe('before:2026-03-01 from:"Ana Quinones"');
  });

  it("shows mail as it arrives, offers a retry when the server fails, and has a not-found page", async () => {
    const box = sampleMailbox({ incoming: [{ from: LI, subject: "<b>News</b>" }] });
    const { page, button, link, see } = await open("/inbox", box);
    await see("1–2 of 2");
    box.world.advance(1000);
    await page.evaluate((name) => window.dispatchEvent(new Event(name)), WORLD_CHANGED_EVENT);
    await see("<b>News</b>");
    await page.route("**/api/queries", (route) => route.abort(), { times: 1 });
    await link("Archive").click();
    await button("Try again").click();
    await see("Invoice 7");
    await page.goto(new URL("/nowhere", page.url()).href);
    await expect.poll(() => page.title()).toBe("Page not found – Postwick");
  });
});

describe("writing", () => {
  it("tells namesakes apart, refuses a bad address at its field, and sends once", async () => {
    const { page, box, button, combobox, textbox, see, press, sent } = await open("/inbox");
    await button("Compose").click();
    await combobox("To").fill("quinones");
    await page.getByRole("option", { name: /ana@birch/ }).click();
    await button("Add Bcc").click();
    await page.keyboard.type("li@birch");
    await textbox("Message").focus();
    await page.keyboard.type("Some text, #1");
    await button("Send").click();
    await see("“li@birch” isn’t a valid email address.");
    await button("Remove li@birch").click();
    await combobox("Bcc").fill(LI.email);
    await press("Control+Enter", "Control+Enter");
    await see("Message sent.");
    expect(sent()).toMatchObject([{ to: [OTHER_ANA], cc: [], bcc: [LI], body: "Some text, #1" }]);
    expect(box.db.drafts.size).toBe(0);
  });

  it("leaves no draft behind when Send overtakes a slow first save", async () => {
    const { page, box, button, textbox, see, sent } = await open("/inbox/quote");
    await button("Reply all").click();
    const saving = new Promise<() => Promise<void>>((resolve) => {
      void page.route("**/saveDraft", (route) => resolve(() => route.continue()), { times: 1 });
    });
    await textbox("Message").fill("Agreed");
    const release = await saving;
    await page.keyboard.type(", thanks.");
    await button("Send").click();
    await release();
    await see("Message sent.");
    expect(sent()).toMatchObject([{ to: [LI], cc: [ANA], body: "Agreed, thanks.", inReplyToId: "quote-3" }]);
    expect(box.db.drafts.size).toBe(0);
  });

  it("saves a reply on leaving, reopens it after a reload, and undoes its discard", async () => {
    const { page, box, button, link, textbox, see } = await open("/inbox/lunch");
    await button("Reply").click();
    await page.keyboard.type("Count me in");
    await link(/^Drafts/).click();
    await link("Re: Café on Friday").click();
    await page.waitForURL(/#draft=/);
    await page.reload();
    await textbox("Message").waitFor();
    await page.keyboard.type("!");
    await button("Discard").click();
    await see("No drafts");
    await button("Undo").click();
    await see("Undone.");
    expect(box.changes()).toMatchObject([{ after: { body: "Count me in!", to: [ANA], inReplyToId: "lunch-1" } }]);
  });

  it("saves nothing for an untouched reply, and holds on to text that cannot be saved", async () => {
    const { page, box, button, link, textbox, see } = await open("/inbox/lunch");
    await button("Reply").click();
    await button("Save and close").click();
    await button("Reply").click();
    const tooLong = "word ".repeat(LIMITS.body / 5 + 1);
    await textbox("Message").fill(tooLong);
    await link("Sent").click();
    await page.getByRole("dialog", { name: "Reply" }).waitFor();
    await see("at most 50,000 characters");
    expect(await textbox("Message").inputValue()).toBe(tooLong);
    expect(box.changes()).toEqual([]);
  });

  it("turns a reply into a forward that carries the attachment and the chosen files", async () => {
    const { page, box, button, combobox, see, press, sent } = await open("/inbox/quote");
    await button("Reply").click();
    await page.keyboard.type("See these.");
    await button("Kind of response: Reply").click();
    await page.getByRole("menuitem", { name: "Forward" }).click();
    await combobox("To").fill("ana harrow");
    await page.getByRole("option").waitFor();
    await press("Enter");
    const file = (name: string, buffer: Buffer) => ({ name, mimeType: "text/plain", buffer });
    await page
      .locator("input[type=file]")
      .setInputFiles([
        file("logo.bin", Buffer.from([0, 255, 7])),
        file("wrong.txt", Buffer.from("x")),
        file("huge.txt", Buffer.alloc(LIMITS.fileBytes + 1)),
      ]);
    await see("“huge.txt” is larger than 512 KB.");
    await button("Remove attachment wrong.txt").click();
    await button("Send").click();
    await see("Message sent.");
    const logo = box.db.attachments.where("name", "logo.bin")[0];
    expect(logo).toMatchObject({ encoding: "base64", content: "AP8H" });
    const forward = { to: [ANA], body: "See these.", forwardOfId: "quote-3", attachmentIds: ["prices", logo?.id] };
    expect(sent()).toMatchObject([{ ...forward, inReplyToId: null, subject: "Fwd: Re: Stacker quote" }]);
  });
});

describe("reading and settings", () => {
  it("expands earlier messages, previews a CSV as a table and downloads it, changing only read state", async () => {
    const { page, box, button, see } = await open("/inbox/quote");
    await button(/^Mara Lind Checking/).click();
    await see("Bcc");
    await button(/^Preview prices.csv/).click();
    await page.reload();
    await page.getByRole("cell", { name: "Stacker, tall" }).waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
    expect(await readFile(await download.path(), "utf8")).toBe(PRICES);
    expect(box.world.audit).toMatchObject([{ command: "mail.markThreads", effect: "incidental" }]);
  });

  it("creates a label on a conversation, then renames, recolors and deletes it", async () => {
    const { page, box, button, link, textbox, see, press } = await open("/inbox/lunch");
    await button("Label").click();
    await button("New label").click();
    await textbox("Name").fill("bills");
    await press("Enter");
    await see("You already have a label named “Bills”.");
    await textbox("Name").fill("Social");
    await button("Create").click();
    await button("Remove label Social").waitFor();
    await link("Manage labels").click();
    await button("Edit label Social").click();
    await textbox("Name").fill("Fun");
    await page.getByRole("radio", { name: "Green" }).click();
    await button("Save").click();
    await button("Delete label Fun").click();
    expect(box.db.labels.where("name", "Fun")).toMatchObject([{ color: "green" }]);
    await button("Delete label").click();
    await see("Label “Fun” deleted.");
    expect(box.changes()).toEqual([]);
  });

  it("makes a filter from a search, applies it to existing mail, and edits and deletes it", async () => {
    const { page, box, button, link, checkbox, combobox, textbox, see } = await open("/search?q=from:ana");
    await button("Create filter").click();
    await see("2 conversations match now");
    await combobox("Apply label").selectOption({ label: "Bills" });
    await checkbox("Also apply to the conversations that match now").click();
    await page.getByRole("dialog").getByRole("button", { name: "Create filter" }).click();
    await see("Filter created and applied to 2 conversations.");
    await link("Settings").click();
    await button("Edit filter from:ana").click();
    await textbox("Subject").fill("invoice");
    await button("Save filter").click();
    await button("Delete filter from:ana subject:invoice").click();
    await see("Filter deleted.");
    await button("Undo").click();
    await see("Undone.");
    expect(box.db.filters.all()).toMatchObject([{ from: "ana", subject: "invoice", labelId: "bills" }]);
    expect(box.db.threads.where("labelIds", "bills")).toHaveLength(2);
  });
});

it.each(["default", "dark"] as const)(
  "has no serious accessibility fault on any screen or dialog: %s",
  async (look) => {
    const { page, button, link, checkbox, combobox, press } = await open("/inbox/quote", sampleMailbox(), look);
    const faults: string[] = [];
    const check = async (ready: { waitFor(): Promise<void> }) => {
      await ready.waitFor();
      faults.push(...(await accessibilityFaults(page)));
    };
    await button("Forward").click();
    await combobox("To").fill("ana");
    await check(page.getByRole("listbox"));
    await button(/^Preview prices.csv/).click();
    await check(page.getByRole("table"));
    await press("Escape");
    await link("All mail").click();
    await checkbox("Select: Invoice 7").click();
    await button("Label").click();
    await check(checkbox("Bills"));
    await press("Escape");
    await link("Settings").click();
    for (const opener of ["New filter", "Create label", "Advanced search", "Search help", "Keyboard shortcuts"]) {
      await button(opener).click();
      await check(page.getByRole("dialog"));
      await press("Escape");
    }
    await link("Labels").click();
    await button("Compose").click();
    await check(button("Send"));
    expect(faults).toEqual([]);
  },
);

it.each(["default", "compact", "wide"] as const)("fits a generated inbox into a small window: %s", async (look) => {
  const { page, checkbox } = await open("/inbox", mailboxIn(baseWorld([mail])), look);
  await page.setViewportSize({ width: 1024, height: 700 });
  await checkbox("Select all on this page").click();
  const overflowing = await page
    .locator("html, header, main, .page-heading, .toolbar, .scroller")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.className));
  expect(overflowing).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
});
