import { afterAll, describe, expect, it } from "vitest";
import { closeAppBrowser } from "../../../tests/support/app-page.ts";
import { openCrm } from "../testing/test-page.ts";
import { crmWorld } from "../testing/test-world.ts";

afterAll(closeAppBrowser);

describe("lists", () => {
  it("keeps search, filters and order through a reload, and in a saved view", async () => {
    const { world, gradedChanges } = crmWorld((plant) => {
      for (const listAmount of [100, 2000, 3000]) plant.deal({ name: `Zyzzyva ${listAmount}`, listAmount });
      plant.deal({ stage: "Discovery" });
    });
    const { page, control, press, fill, see, confirm } = await openCrm(world, "/deals");
    const names = () => page.locator("td[data-column=name]").allTextContents();
    await control("searchbox", "Search deals").fill("zyzzyva");
    await see(/^4 deals/);
    await control("search", "Filters").getByRole("button", { name: "Stage" }).click();
    await control("menuitemcheckbox", "Proposal").click();
    await control("search", "Filters").getByRole("button", { name: "Net amount" }).click();
    await fill("At least", "1k");
    await press("Apply");
    await see(/^2 deals/);
    await page.getByRole("table").getByRole("button", { name: "Net amount" }).click();
    await page.locator("th[aria-sort=ascending] button").click();
    await expect.poll(names).toEqual(["Zyzzyva 3000", "Zyzzyva 2000"]);
    await page.reload();
    await press("Save view");
    await fill("View name", "Big ones");
    await confirm("Save");
    await press("Clear filters");
    await press("View: All deals");
    await control("menuitem", "Big ones").click();
    await expect.poll(names).toEqual(["Zyzzyva 3000", "Zyzzyva 2000"]);
    expect(await control("searchbox", "Search deals").inputValue()).toBe("zyzzyva");
    expect(gradedChanges()).toEqual([]);
  });

  it("changes the owner of rows chosen on two pages", async () => {
    const { world, planted, db } = crmWorld((plant) => plant.rep);
    const { page, press, choose, see, confirm } = await openCrm(world, "/accounts");
    await page.getByRole("checkbox").nth(1).check();
    await press("Next page");
    await see("Page 2 of");
    await page.getByRole("checkbox").nth(1).check();
    await press("Change owner");
    await choose("New owner", planted.name);
    await confirm("Change owner");
    expect(db().accounts.where("ownerId", planted.id)).toHaveLength(2);
  });

  it("opens a record from the global search, or all results on Enter", async () => {
    const { world, planted } = crmWorld((plant) => plant.deal());
    const { page, control, lookUp } = await openCrm(world, "/");
    await lookUp("Search Keelson", "zyzzyva", /^Zyzzyva hoists/);
    await page.waitForURL(`**/deals/${planted.id}`);
    await control("combobox", "Search Keelson").fill("zyzzyva");
    await page.keyboard.press("Enter");
    await control("table", "Accounts").getByRole("link", { name: "Zyzzyva Freight" }).waitFor();
    expect(await page.title()).toBe("Search: zyzzyva · Keelson");
  });
});

describe("forms", () => {
  it("sends only the field that was edited, and keeps a refused form", async () => {
    const { world, planted } = crmWorld((plant) =>
      plant.account({ phone: "ask reception", annualRevenue: 1200.5, description: "One\r\nTwo" }),
    );
    const { control, press, fill, see, confirm } = await openCrm(world, `/accounts/${planted.id}`);
    await press("Edit");
    await fill("Website", "not a site");
    await press("Save");
    await see("Enter a website like");
    expect(await control("textbox", "Website").inputValue()).toBe("not a site");
    await fill("Website", "zyzzyva.example");
    await confirm("Save");
    expect(world.audit.at(-1)!.input).toEqual({ id: planted.id, website: "zyzzyva.example" });
  });

  it("creates a deal for the right one of two namesakes", async () => {
    const { world, planted, db } = crmWorld((plant) => {
      plant.contact({ accountId: plant.account({ city: "Reno" }).id });
      return plant.contact({ accountId: plant.account({ city: "Tulsa" }).id });
    });
    const { page, control, press, fill, choose, lookUp, see, confirm } = await openCrm(world, "/deals");
    await press("New deal");
    await control("combobox", "Account").fill("Zyzzyva");
    await control("option", /Reno/).waitFor();
    await page.keyboard.press("Escape");
    await control("combobox", "Type").click();
    await page.keyboard.press("Escape");
    await press("Create deal");
    await see("Choose a match from the list.");
    await fill("Deal name", "Hoists");
    await lookUp("Account", "Zyzzyva Fr", /Tulsa/);
    await control("combobox", "Primary contact").click();
    await control("option", /Quibble/).waitFor();
    await page.keyboard.press("Enter");
    await choose("Type", "Upgrade");
    await fill("List amount", "$12,500");
    await fill("Close date", "3/1/2031");
    await press("Calendar for Close date");
    await press(/March 14, 2031/);
    await confirm("Create deal");
    expect(db().deals.where("contactId", planted.id)).toMatchObject([
      { accountId: planted.accountId, listAmount: 12500, closeDate: "2031-03-14" },
    ]);
  });

  it("creates, completes, edits and deletes a task", async () => {
    const { world, planted, db } = crmWorld((plant) => plant.contact());
    const { control, press, fill, choose, see, confirm } = await openCrm(world, `/contacts/${planted.id}`);
    const tasks = () => db().activities.where("relatedId", planted.id);
    await press("New task");
    await fill("Subject", "Ring back");
    await fill("Due date", "tomorrow");
    await confirm("Save task");
    await press("Complete task: Ring back");
    await see("Past activity");
    await press("Actions for Ring back");
    await control("menuitem", "Edit").click();
    await choose("Priority", "High");
    await confirm("Save");
    expect(tasks()).toMatchObject([{ done: true, priority: "High" }]);
    await press("Actions for Ring back");
    await control("menuitem", "Delete").click();
    await confirm("Delete activity");
    expect(tasks()).toEqual([]);
  });

  it("explains why an account must stay, and deletes a deal after asking", async () => {
    const { world, planted, gradedChanges } = crmWorld((plant) => plant.deal());
    const { page, control, press, see, confirm } = await openCrm(world, `/accounts/${planted.accountId}?tab=deals`);
    await press("More actions");
    await control("menuitem", "Delete account").click();
    await see("This account still has 1 deal.");
    await confirm("OK");
    await control("link", planted.name).click();
    await control("heading", planted.name).waitFor();
    await press("More actions");
    await control("menuitem", "Delete deal").click();
    await confirm("Delete deal");
    await page.waitForURL("**/deals");
    expect(gradedChanges()).toEqual(["deals removed"]);
  });
});
