import { afterAll, expect, it } from "vitest";
import { accessibilityFaults, baseWorld, closeAppBrowser, openApp } from "../../../tests/support/app-page.ts";
import { companyFor } from "../../company/pool.ts";
import { chat } from "../app.ts";

afterAll(closeAppBrowser);

const { roles } = companyFor(1);

it("creates a channel, and posts, mentions, replies, reacts, edits and deletes in it", async () => {
  const world = baseWorld([chat]);
  const { page, errors, close } = await openApp(world);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).first().click();
  const choose = async (name: string) => {
    await press("More actions");
    await page.getByRole("menuitem", { name }).click();
  };
  const see = (text: string) => page.getByText(text).first().waitFor();

  await press("Create a channel");
  await page.getByLabel("Name").fill("Sales");
  await press("Create");
  await see("Another channel is already called #sales.");
  await page.getByLabel("Name").fill("Zyzzyva plans");
  await press("Create");
  const composer = page.getByRole("textbox", { name: "Message #zyzzyva-plans" });
  await composer.fill(`<b>Hello</b> @${roles.peer.firstName}`);
  await page.keyboard.press("Enter");
  await page.route("**/commands/post", (route) => route.abort(), { times: 1 });
  await press("Send");
  await see("We couldn’t reach the server.");
  await press("Send");
  await page.getByRole("article").getByText(`<b>Hello</b> @${roles.peer.name}`).waitFor();
  await expect.poll(() => composer.inputValue()).toBe("");

  await choose("React with rocket");
  await press("rocket, 1");
  await choose("Edit message");
  await page.getByRole("textbox", { name: "Edit message" }).fill("Reworded");
  await press("Save");
  await page.getByRole("article", { name: /edited/ }).waitFor();
  await press("Reply in thread");
  await page.getByRole("textbox", { name: "Reply" }).fill("In the thread");
  await page.keyboard.press("Enter");
  await see("1 reply");
  await choose("Delete message");
  await press("Delete");
  await see("This message was deleted.");

  await page.getByRole("searchbox").fill('"in the thread" from:me');
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "View in #zyzzyva-plans" }).click();
  await page.getByRole("region", { name: "Replies" }).getByText("In the thread").waitFor();

  const counted = world.audit.filter(({ effect, outcome }) => effect !== "incidental" && outcome === "applied");
  expect(counted.map(({ command }) => command.slice(5)).join()).toBe(
    "createChannel,post,react,react,editMessage,post,deleteMessage",
  );
  expect(errors).toEqual([]);
  await close();
});

it("passes axe on each main screen in every theme, and only marks things read", async () => {
  const world = baseWorld([chat]);
  const { page, errors, close } = await openApp(world, "/channels/sales", { look: "compact" });
  const follow = (name: RegExp) => page.getByRole("link", { name }).first().click();
  const screens = [
    [
      () =>
        page
          .getByRole("button", { name: /replies/ })
          .last()
          .click(),
      "textbox",
      "Reply",
    ],
    [
      () => follow(/^Members/).then(() => page.getByRole("listitem").getByRole("button").first().click()),
      "button",
      "Send a message",
    ],
    [() => follow(/^Mentions/), "region", "Results"],
    [() => follow(/^All channels/), "list", "Channels"],
    [() => page.keyboard.press("Control+k"), "listbox", "Matches"],
  ] as const;
  for (const [index, [open, role, name]] of screens.entries()) {
    await open();
    await page.getByRole(role, { name }).waitFor();
    for (const theme of index === 0 ? ["light", "dark", "alternate"] : ["light", "dark"]) {
      await page.evaluate(`document.documentElement.dataset.theme = "${theme}"`);
      expect(await accessibilityFaults(page), `${name}, ${theme}`).toEqual([]);
    }
  }
  expect(world.audit.filter(({ command }) => command !== "chat.markRead")).toEqual([]);
  expect(errors).toEqual([]);
  await close();
});
