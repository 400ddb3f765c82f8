import { readFileSync } from "node:fs";
import { afterAll, expect, it, onTestFinished } from "vitest";
import type { Look } from "../../../core/contracts/look.ts";
import { accessibilityFaults, closeAppBrowser, openApp } from "../../../tests/support/app-page.ts";
import { SALES, sample } from "../testing/sample.ts";

afterAll(closeAppBrowser);

async function start(look: Look) {
  const { page, errors, close } = await openApp(sample(...SALES).world, "/", { look });
  page.setDefaultTimeout(20_000);
  onTestFinished(async () => {
    await close();
    expect(errors).toEqual([]);
  });
  const the = (role: Parameters<typeof page.getByRole>[0], name: string | RegExp) =>
    page.getByRole(role, { name, exact: true });
  const goTo = async (range: string) => {
    await the("textbox", "Name box").fill(range);
    await page.keyboard.press("Enter");
  };
  return { page, the, goTo, shows: (cell: string | RegExp) => the("gridcell", cell).waitFor() };
}

it("types, fills and undoes by keyboard, gives a bad formula back, pivots, and takes CSV out and in", async () => {
  const { page, the, goTo, shows } = await start("compact");
  const { keyboard } = page;
  await the("link", "Sample").click();
  await goTo("D2:D5");
  await keyboard.type("=C2*");
  await keyboard.press("Control+Enter");
  await page.getByText("The formula in D2 has a mistake.").first().waitFor();
  await keyboard.type("2");
  await keyboard.press("Control+Enter");
  await shows("D5: -20");
  await page.getByText("Sum: 761").waitFor();
  await keyboard.press("Control+z");
  await shows("D5");

  await the("button", "Pivot table").click();
  await the("combobox", "Rows").selectOption("Rep");
  await the("combobox", "Values").selectOption("Amount");
  expect(await accessibilityFaults(page)).toEqual([]);
  await the("button", "Create").click();
  await shows("B2: 140");

  await the("button", "File").click();
  const [download] = await Promise.all([page.waitForEvent("download"), the("menuitem", /^Download/).click()]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toContain("Ann,140\r\n");
  await the("button", "File").click();
  await the("menuitem", "Import CSV…").click();
  await page
    .getByLabel("File")
    .setInputFiles({ name: "back.csv", mimeType: "text/csv", buffer: Buffer.from(`${csv}<b>x</b>,1`) });
  await the("button", "Import").click();
  await shows("A6: <b>x</b>");
});

it("shows a screenful of the ledger at any row, filters it, and has nothing serious for axe", async () => {
  const { page, the, goTo, shows } = await start("dark");
  await the("link", "Sales ledger").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await the("link", "Sales ledger").click();
  await goTo("B9900");
  await shows(/^B9900: (INV|CRN)-/);
  expect(await page.locator("[role=row]").count()).toBeLessThan(60);

  await the("button", "Filter").click();
  await the("combobox", "Column").selectOption("Status");
  await the("textbox", "Value").fill("Void");
  await the("button", "Apply").click();
  await page.getByText(/Only you see this view: \d{3} of/).waitFor();
  await the("button", "Find").click();
  expect(await accessibilityFaults(page)).toEqual([]);
});
