import { afterAll, expect, it, onTestFinished } from "vitest";
import type { Look } from "../../../core/contracts/look.ts";
import { accessibilityFaults, closeAppBrowser, openApp } from "../../../tests/support/app-page.ts";
import { sample } from "../testing/sample.ts";

afterAll(closeAppBrowser);

async function start(look: Look, path: string) {
  const tracker = sample((plant) => {
    const { id: customerId } = plant.customer({ name: "Zyzzyva", domain: "zyzzyva.example" });
    const topic = plant.topic({ team: "QUO" });
    const issue = plant.bug(topic, { status: "In review", customerIds: [customerId] });
    const other = plant.bug(plant.topic({ team: "QUO" }), { status: "Todo", customerIds: [customerId] });
    plant.relate("blocks", issue, other);
    const pull = plant.forge.fix(topic, { state: "Open", issue, createdAt: plant.daysAgo(3, 1) });
    plant.forge.remarkOnLine(pull, pull.authorId, pull.createdAt);
    return { issue, other, pull, key: plant.keyOf(issue), otherKey: plant.keyOf(other) };
  });
  const { page, errors, close } = await openApp(tracker.world, path, { look });
  page.setDefaultTimeout(20_000);
  onTestFinished(async () => {
    await close();
    expect(errors).toEqual([]);
  });
  const the = (role: Parameters<typeof page.getByRole>[0], name: string | RegExp) =>
    page.getByRole(role, { name, exact: true });
  return { ...tracker, page, the, press: (name: string | RegExp) => the("button", name).last().click() };
}

it("files an issue, edits in bulk with undo, drags a card, and reviews and merges a pull request", async () => {
  const { page, the, press, db, issue, other, pull, key, otherKey } = await start(
    "compact",
    "/teams/QUO/issues?q=zyzzyva",
  );
  await the("checkbox", "Select all on this page").check();
  await page.keyboard.press("e");
  await page.keyboard.type("13");
  await page.keyboard.press("Enter");
  await page.getByText("2 selected · 26 points").waitFor();
  await press("Undo");
  await page.getByText("Undone.").waitFor();
  expect(db().issues.get(other.id)!.estimate).toBe(other.estimate);

  await page.keyboard.press("c");
  await the("textbox", "Description").fill(`<b>Like ${key}</b>`);
  await press("Create issue");
  await page.getByRole("alert").getByText("Give the issue a title.").waitFor();
  await the("textbox", "Title").fill("Zyzzyva cannot print");
  await press("Customers");
  await page.keyboard.press("Escape");
  await the("textbox", "Title").press("Control+Enter");
  await press("View");
  await page.getByText(`<b>Like ${key}</b>`).waitFor();

  await the("navigation", "Quoting").getByText("Board").click();
  await the("searchbox", "Search this list").fill("zyzzyva");
  await expect.poll(() => page.getByRole("listitem").count(), { timeout: 20_000 }).toBe(2);
  await the("listitem", otherKey).dragTo(the("region", "In progress"));
  await the("region", "In progress").getByText(otherKey).waitFor();

  await the("searchbox", "Search Tackline").fill(String(pull.number));
  await page.keyboard.press("Enter");
  await the("link", new RegExp(`^pull request #${pull.number},`)).click();
  expect(await the("button", "Merge").isDisabled()).toBe(true);
  await the("link", /^Files changed/).click();
  await press(/^Comment on removed line/);
  await page.keyboard.type("Good riddance");
  await press("Add comment");
  await page.getByRole("article").getByText("Good riddance").waitFor();
  await press("Review changes");
  await the("radio", /^Approve/).check();
  await press("Submit review");
  await the("link", "Conversation").click();
  await press("Merge");
  await press("Confirm merge");
  await page.getByText(/^Merged by/).waitFor();
  expect(db().issues.get(issue.id)!.status).toBe("Done");
});

it("passes axe on every screen, light and dark, and runs no command by going there", async () => {
  const { page, world, key, pull } = await start("default", "/nowhere");
  const paths = [
    ...["/issues?q=zyzzyva", "/teams/QUO/board?q=zyzzyva", `/issues/${key}`, "/teams/FW", "/teams/FW/cycles"],
    ...[
      "/pulls?q=list",
      `/pulls/${pull.number}`,
      `/pulls/${pull.number}?tab=files`,
      "/repositories",
      "/customers?q=zy",
    ],
  ];
  for (const path of paths) {
    // Within the page, which costs far less than loading it again.
    await page.evaluate((to) => {
      history.pushState(null, "", to);
      dispatchEvent(new PopStateEvent("popstate"));
    }, path);
    await page.locator("main:not(:has([aria-busy])) :is(.scroll, .board)").first().waitFor();
    for (const theme of ["light", "dark"]) {
      await page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);
      expect(await accessibilityFaults(page), `${path} in ${theme}`).toEqual([]);
    }
  }
  expect(world.audit).toEqual([]);
});
