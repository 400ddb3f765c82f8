import { afterAll, describe, expect, it } from "vitest";
import { accessibilityFaults, closeAppBrowser } from "../../../tests/support/app-page.ts";
import { openCrm } from "../testing/test-page.ts";
import { crmWorld } from "../testing/test-world.ts";

afterAll(closeAppBrowser);

function furnishedWorld() {
  return crmWorld((plant) => {
    const [account, twin] = [plant.account(), plant.account()];
    const contact = plant.contact({ accountId: account.id, status: "Do not contact" });
    const deal = plant.deal({ accountId: account.id, contactId: contact.id });
    plant.request(deal.id);
    const ids = { account, twin, contact, deal, lead: plant.lead(), task: plant.task("deal", deal.id) };
    return (path: string) => path.replace(/:(\w+)/g, (_, name: keyof typeof ids) => ids[name].id);
  });
}

describe("screens", () => {
  it.each(["default", "dark"] as const)(
    "each has a title, fits a small window, passes axe and runs no command: %s",
    async (look) => {
      const { world, planted: resolve } = furnishedWorld();
      const { page } = await openCrm(world, "/", look);
      await page.setViewportSize({ width: 1024, height: 700 });
      const titles = {
        "/": "Home",
        "/activities?q=zyzzyva": "Filtered activities",
        "/board?q=zyzzyva": "Deal board",
        "/approvals": "Approvals",
        "/search?q=zyzzyva": "Search: zyzzyva",
        "/duplicates": "Duplicate accounts",
        "/duplicates/accounts/:account/:twin": "Merge accounts",
        "/accounts/:account?tab=deals": "Zyzzyva Freight",
        "/contacts/:contact": "Ysolde Quibble",
        "/deals/:deal?tab=approvals": "Zyzzyva hoists",
        "/leads/:lead": "Ysolde Quibble",
        "/leads/:lead/convert": "Convert lead",
        "/activities/:task": "Send the Zyzzyva quote",
        "/deals/gone": "Not found",
      };
      for (const [path, title] of Object.entries(titles)) {
        await page.goto(new URL(resolve(path), page.url()).href);
        await expect.poll(() => page.title()).toBe(`${title} · Keelson`);
        await expect.poll(() => page.getByRole("status", { name: "Loading" }).count()).toBe(0);
        expect(await page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth), path).toBe(0);
        expect(await accessibilityFaults(page), path).toEqual([]);
      }
      expect(world.audit).toEqual([]);
    },
  );

  it.each(["default", "wide"] as const)("passes axe with dialogs, popups and menus open: %s", async (look) => {
    const { world, planted: resolve } = furnishedWorld();
    const { page, control, press } = await openCrm(world, resolve("/deals/:deal"), look);
    const openers = [
      () => press("Edit").then(() => press("Calendar for Close date")),
      () =>
        press("New call")
          .then(() => control("combobox", "Related to").fill("zyz"))
          .then(() => control("option", /^Zyzzyva hoists/).waitFor()),
      () => press(/^Reject/).then(() => press("Reject")),
      () => press("More actions"),
    ];
    for (const open of openers) {
      await open();
      expect(await accessibilityFaults(page), String(open)).toEqual([]);
      await page.reload();
    }
  });

  it("offers a retry when the server cannot be reached", async () => {
    const { page, control, press, see } = await openCrm(crmWorld().world, "/nowhere");
    await see("Page not found");
    await page.route("**/api/queries", (route) => route.abort());
    await control("link", "Leads").click();
    await see("We couldn’t reach the server.");
    await page.unrouteAll();
    await press("Retry");
    await expect.poll(() => page.getByRole("row").count()).toBeGreaterThan(1);
  });
});
