import type { Page } from "playwright";
import { afterAll, expect, it } from "vitest";
import { accessibilityFaults, closeAppBrowser, openApp } from "../../../tests/support/app-page.ts";
import { addDays } from "../../kit/days.ts";
import { formatFullDay, formatTimes } from "../shared/when.ts";
import { company, EMPTY_MONDAY, testWorld } from "../testing/test-world.ts";

afterAll(closeAppBrowser);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).first();

it("creates, moves and resizes by dragging, and keeps a form that is refused", async () => {
  const { world, run, db, titled } = testWorld();
  const room = db().rooms.all()[0]!;
  run("createEvent", { title: "Taken", when: { day: EMPTY_MONDAY, minute: 540, minutes: 60 }, roomId: room.id });
  const { page, errors, close } = await openApp(world, `/week/${EMPTY_MONDAY}`);
  const pointAt = async (days: number, hour: number) => {
    const box = (await page.getByRole("region", { name: formatFullDay(addDays(EMPTY_MONDAY, days)) }).boundingBox())!;
    return [box.x + box.width / 4, box.y + (box.height * hour) / 24] as const;
  };
  const drag = async (from: [number, number], to: [number, number]) => {
    await page.mouse.move(...(await pointAt(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await pointAt(...to)), { steps: 2 });
    await page.mouse.up();
  };
  const times = () => titled("Dragged").map(formatTimes);

  await drag([1, 9], [1, 10.5]);
  await page.getByRole("textbox", { name: "Title" }).fill("Dragged");
  await page.getByRole("combobox", { name: "Repeat" }).selectOption("weekly");
  await page.getByRole("textbox", { name: "Until" }).fill(addDays(EMPTY_MONDAY, 8));
  await button(page, "Save").click();
  await button(page, /^Dragged · /).waitFor();
  expect(times()).toEqual(["9:00 AM – 10:30 AM", "9:00 AM – 10:30 AM"]);

  await page.getByRole("dialog").waitFor({ state: "detached" });
  await drag([1, 9.5], [2, 13.5]);
  await button(page, "All events").click();
  await page.getByText("rescheduled").waitFor();
  await drag([2, 14.45], [2, 15]);
  await button(page, "This event").click();
  await button(page, /^Dragged .* 3:00 PM/).click();
  expect(times()).toEqual(["1:00 PM – 3:00 PM", "1:00 PM – 2:30 PM"]);

  await button(page, "Edit").click();
  await page.getByRole("textbox", { name: "Date" }).fill(EMPTY_MONDAY);
  await page.getByRole("textbox", { name: "Start" }).fill("930");
  await page.getByRole("combobox", { name: "Room" }).selectOption(room.id);
  await button(page, "Save").click();
  await button(page, "This event").click();
  expect(await page.getByRole("alert").textContent()).toContain(`${room.name} is already booked`);
  expect(await page.getByRole("textbox", { name: "End" }).inputValue()).toBe("11:30 AM");
  expect(errors).toEqual([]);
  await close();
});

it("has no serious accessibility fault on its main screens, in the default and dark themes", async () => {
  const { page, errors, close } = await openApp(testWorld().world, `/week?with=${company.roles.cfo.id}`);
  const audit = async () => {
    await page.locator("[aria-busy=true]:visible").waitFor({ state: "detached" });
    expect(await accessibilityFaults(page), page.url()).toEqual([]);
    // Only colours differ between themes, and the rest of axe is slow.
    const dim = await page.evaluate<string[]>(`(async () => {
      document.documentElement.dataset.theme = "dark";
      const { violations } = await axe.run({ runOnly: ["color-contrast"], resultTypes: ["violations"] });
      document.documentElement.dataset.theme = "light";
      return violations.flatMap(({ nodes }) => nodes.map(({ html }) => html));
    })()`);
    expect(dim, page.url()).toEqual([]);
  };
  await button(page, /Repeats · Organised by you$/).waitFor();
  await audit();
  for (const name of [/Repeats · Organised by you$/, "Edit"]) {
    await button(page, name).click();
    await audit();
  }
  await page.keyboard.press("Escape");
  for (const name of [/^Month/, /^Agenda/, /^Find a time/, /^Invitations/, /^Rooms/]) {
    const link = page.getByRole("link", { name });
    await link.click();
    await link.and(page.locator("[aria-current]")).waitFor();
    await audit();
  }
  expect(errors).toEqual([]);
  await close();
});
