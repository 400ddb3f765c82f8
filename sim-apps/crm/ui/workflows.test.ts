import { afterAll, describe, expect, it } from "vitest";
import { closeAppBrowser } from "../../../tests/support/app-page.ts";
import { openCrm } from "../testing/test-page.ts";
import { crmWorld } from "../testing/test-world.ts";

afterAll(closeAppBrowser);

describe("the board", () => {
  it.each([1, 6])("moves a deal by a drag of %i moves, and back by Undo", async (steps) => {
    const { world, planted, db, gradedChanges } = crmWorld((plant) => plant.deal());
    const { page, control, see } = await openCrm(world, "/board?q=zyzzyva");
    const from = (await control("link", planted.name).boundingBox())!;
    const to = (await control("region", "Negotiation").boundingBox())!;
    await page.mouse.move(from.x + 20, from.y + 8);
    await page.mouse.down();
    await page.mouse.move(to.x + to.width / 2, to.y + 300, { steps });
    await page.mouse.up();
    await control("region", "Negotiation").getByRole("link", { name: planted.name }).waitFor();
    expect(db().deals.get(planted.id)!.stage).toBe("Negotiation");
    // By keyboard, since dnd-kit swallows clicks for a moment after a drop.
    await control("button", "Undo").press("Enter");
    await see("Undone.");
    expect(gradedChanges()).toEqual([]);
  });

  it("moves by menu: a loss asks why, and a pending discount blocks a win", async () => {
    const { world, planted, db } = crmWorld((plant) => plant.request(plant.deal().id));
    const { control, press, choose, see, confirm } = await openCrm(world, "/board?q=zyzzyva");
    await press(/^Move to stage/);
    await control("menuitem", "Closed won").click();
    await see("can’t be won while a 15% discount");
    await press(/^Move to stage/);
    await control("menuitem", "Closed lost").click();
    await choose("Lost reason", "Price");
    await confirm("Close as lost");
    expect(db().deals.get(planted.dealId)).toMatchObject({ stage: "Closed lost", lostReason: "Price" });
  });
});

describe("discounts", () => {
  it("applies a small one, and sends a large one for approval", async () => {
    const { world, planted, db } = crmWorld((plant) => plant.deal());
    const { press, fill, see, confirm } = await openCrm(world, `/deals/${planted.id}`);
    await press("Set discount");
    await fill("Discount", "12.5");
    await confirm("Apply discount");
    await press("Set discount");
    await fill("Discount", "25%");
    await fill("Reason for the request", "Three sites");
    await confirm("Request approval");
    await see("awaiting approval from Bea Overstreet");
    expect(db().deals.get(planted.id)!.discountPercent).toBe(12.5);
    expect(db().approvals.where("dealId", planted.id)).toMatchObject([{ percent: 25, reason: "Three sites" }]);
  });

  it("approves within authority, and shows the refusal above it", async () => {
    const { world, planted, db } = crmWorld((plant) =>
      [15, 25].map((percent) => plant.request(plant.deal().id, { percent })),
    );
    const { press, fill, see, confirm } = await openCrm(world, "/approvals");
    await press("Approve 15% on Zyzzyva hoists");
    await fill("Comment", "Fine");
    await confirm("Approve");
    await press("Approve 25% on Zyzzyva hoists");
    await press("Approve");
    await see("25% is above your authority of 20%.");
    expect(planted.map(({ id }) => db().approvals.get(id)!.status)).toEqual(["Approved", "Pending"]);
  });
});

describe("one-way workflows", () => {
  it("converts a lead to a suggested account, with a new contact and a deal", async () => {
    const { world, planted, db } = crmWorld((plant) => ({ lead: plant.lead(), accountId: plant.account().id }));
    const { control, press, fill, choose, see } = await openCrm(world, `/leads/${planted.lead.id}`);
    await control("link", "Convert").click();
    await control("radio", /^Zyzzyva Freight/).check();
    await control("checkbox", "Also create a deal").check();
    await fill("Deal name", "Hoists");
    await choose("Type", "Upgrade");
    await fill("List amount", "9k");
    await fill("Close date", "1/1/1980");
    await press("Convert lead");
    await see("Enter a date from 1990");
    await fill("Close date", "today");
    await press("Convert lead");
    await see("Converted to the account");
    const { convertedDealId, convertedContactId } = db().leads.get(planted.lead.id)!;
    expect(db().deals.get(convertedDealId!)).toMatchObject({
      accountId: planted.accountId,
      contactId: convertedContactId,
      listAmount: 9000,
    });
  });

  it("merges into the chosen survivor, with picked values and its gaps filled", async () => {
    const { world, planted, db } = crmWorld((plant) => ({
      old: plant.account({ city: "Reno", country: "US", region: "NV" }),
      kept: plant.account({ name: "Zyzzyva Freight LLC", city: "Tulsa", country: "United States" }),
    }));
    const { page, control, press, confirm } = await openCrm(world, `/accounts/${planted.old.id}`);
    await press("Find duplicates");
    await control("link", /^Compare with Zyzzyva/).click();
    await control("radio", "City from the left: Reno").click();
    await control("radio", /^Keep the right record/).check();
    await press("Merge accounts");
    await confirm("Merge");
    await page.waitForURL(`**/accounts/${planted.kept.id}`);
    expect(db().accounts.get(planted.old.id)).toBeUndefined();
    expect(db().accounts.get(planted.kept.id)).toMatchObject({
      name: planted.kept.name,
      city: "Reno",
      country: "United States",
      region: "NV",
    });
  });
});
