import { afterAll, expect, it, onTestFinished } from "vitest";
import { companyFor } from "../../sim-apps/company/pool.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import type { Message } from "../../sim-apps/mail/records.ts";
import { baseWorld, closeAppBrowser, openApp } from "../../tests/support/app-page.ts";

afterAll(closeAppBrowser);

it("leads from a message to the CRM, by an address in it and by its sender", async () => {
  const world = baseWorld([mail, crm]);
  const { deals, people, user } = companyFor(1);
  const messages = world.first["mail.messages"]!.all() as Message[];
  const hasWritten = (id: string) =>
    messages.some(({ from }) => from.email === people.find((one) => one.id === id)?.email);
  const deal = deals.find(({ contactId }) => hasWritten(contactId));
  const { name, email } = people.find(({ id }) => id === deal?.contactId)!;
  const address = `http://crm.localhost/deals/${deal?.id}`;
  const body = `See ${address}, not http://elsewhere.localhost/.`;
  const { threadId } = (
    world.execute("mail.send", { to: [user], subject: "Link", body }) as { value: { threadId: string } }
  ).value;
  const { page, close } = await openApp(world, `/all/${threadId}`);
  onTestFinished(close);
  await page.getByRole("article").waitFor();
  expect(await page.getByRole("article").getByRole("link").allTextContents()).toEqual([address]);
  await page.getByRole("link", { name: address }).click();
  await page.getByRole("heading", { name: deal?.name }).waitFor();

  await page.goto(`http://mail.localhost/search?q=from:${email}`);
  await page.getByRole("row").getByRole("link").first().click();
  await page.getByRole("link", { name: "Look up the sender in Keelson" }).first().click();
  await page.getByRole("link", { name }).first().waitFor();
  expect(page.url()).toContain("crm.localhost/search");
});
