import { afterAll, expect, it, onTestFinished } from "vitest";
import { accessibilityFaults, closeAppBrowser, openApp } from "../../../tests/support/app-page.ts";
import { plainText } from "../shared/body.ts";
import { sample } from "../testing/sample.ts";

const PATIENCE = { timeout: 30_000 };

afterAll(closeAppBrowser);

async function openSample() {
  const foliary = sample();
  const { page, errors, close } = await openApp(foliary.world, `/documents/${foliary.id}`);
  onTestFinished(() => close().then(() => expect(errors).toEqual([])));
  page.setDefaultTimeout(PATIENCE.timeout);
  const named = (role: Parameters<typeof page.getByRole>[0], name: string | RegExp) =>
    page.getByRole(role, { name, exact: true });
  return { ...foliary, page, named };
}

it("edits through a comment, replaces text, restores a version and invites a guest", async () => {
  const { page, named, document, db, commentId } = await openSample();
  const savedText = () => expect.poll(() => document().body.map(plainText).join("\n"), PATIENCE);

  // The quoted words occur twice, and the comment is on the second.
  await named("button", "ten days").click();
  await page.keyboard.insertText("<b>nine</b> days");
  await savedText().toMatch(/pays in ten days.*ship in <b>nine<\/b> days/s);
  await page.getByText("(since changed)").waitFor();
  await named("button", "Resolve").click();
  await page.getByText("No open comments.").waitFor();
  expect(db().comments.get(commentId)?.resolved).toBe(true);

  await page.keyboard.press("Control+f");
  await named("textbox", "Find").fill("days");
  await named("textbox", "Replace with").fill("working days");
  await named("button", "Replace all").click();
  await savedText().toMatch(/ten working days.*<\/b> working days/s);

  await named("link", "History").click();
  await named("link", /^Version 1 /).click();
  await page.getByText("This is the first.").waitFor();
  await named("button", "Restore this version").click();
  await named("button", "Restore").click();
  await named("textbox", "Document text").getByText("We ship in two days.").waitFor();

  await named("button", "Share").click();
  await named("combobox", "Add a person").fill("pat@zyzzyva.example");
  await named("combobox", "Role to give").selectOption("Editor");
  await named("button", "Invite guest").click();
  await page.getByRole("alert").getByText("never an editor (GEN-4)").waitFor();
  await named("combobox", "Role to give").selectOption("Viewer");
  await named("button", "Invite guest").click();
  await named("combobox", "Role of pat@zyzzyva.example").waitFor();
  expect(document().shares).toEqual([{ email: "pat@zyzzyva.example", role: "viewer" }]);
});

it("passes axe on each main screen, light and dark, and runs no command by showing it", async () => {
  const { page, named, world } = await openSample();
  const audit = async (screen: string, landmark: ReturnType<typeof named>) => {
    await landmark.waitFor();
    for (const theme of ["dark", "light"]) {
      await page.locator("html").evaluate((root, name) => root.setAttribute("data-theme", name), theme);
      expect(await accessibilityFaults(page), `${screen}, ${theme}`).toEqual([]);
    }
  };
  await named("button", "Find").click();
  await audit("document", named("textbox", "Find"));
  await named("button", "Share").click();
  await audit("sharing", named("list", "People with access"));
  await page.keyboard.press("Escape");
  await named("link", "History").click();
  await audit("history", named("navigation", "Versions"));
  await named("searchbox", "Search Foliary").fill("GEN-3");
  await page.keyboard.press("Enter");
  await audit("search", named("region", "Rule GEN-3"));
  await named("link", "Handbook").click();
  await audit("folder", named("link", "Policies"));
  await named("link", "Starred").click();
  await audit("starred", named("heading", "Starred"));
  expect(world.audit).toEqual([]);
});
