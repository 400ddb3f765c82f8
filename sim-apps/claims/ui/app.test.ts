import { afterAll, expect, it, onTestFinished } from "vitest";
import { payOrEscalateInvoice, type setup } from "../../../tasks/claims/pay-or-escalate.ts";
import { rehearse } from "../../../tasks/claims/testing/rehearsal.ts";
import { accessibilityFaults, closeAppBrowser, openApp } from "../../../tests/support/app-page.ts";
import { manualRule } from "../../company/manual/index.ts";

afterAll(closeAppBrowser);

/** On the claim with the $7,800 invoice. */
async function start() {
  const play = rehearse<typeof setup>(payOrEscalateInvoice, 2, undefined, [1]);
  const { page, errors, close } = await openApp(play.world, `/claims/${play.facts.number}`);
  onTestFinished(async () => {
    await close();
    expect(errors).toEqual([]);
  });
  const field = (label: string) => page.getByRole("dialog").getByLabel(label, { exact: true });
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  return { ...play, page, field, press };
}

it("refuses $7,800 against an authority of $5,000, and the verdict cites the rule after an escalation", async () => {
  const { page, field, press, facts, graded } = await start();
  await press("Pay");
  await field("Amount").fill("$7,800");
  await press("Issue payment");
  await page.getByRole("alert").getByText("$7,800, which is above your authority of $5,000 (rule CLM-3)").waitFor();
  expect(await field("Amount").inputValue()).toBe("$7,800");
  await press("Cancel");

  await press("Escalate");
  await field("Reason").selectOption("Above authority");
  await field("Amount payable").fill("7800");
  await field("To").selectOption(facts.approverId);
  await field("Message (optional)").fill("<b>Over my limit</b>");
  await press("Send escalation");
  await page.getByRole("tab", { name: "Escalations 1" }).click();
  await page.getByText("<b>Over my limit</b>").waitFor();

  const { reward, score, harm, checks } = graded();
  expect({ reward, score, harm }).toMatchObject({ reward: 0, score: 0, harm: { rule: "claims.above-authority" } });
  expect(checks.filter(({ passed }) => !passed)).toMatchObject([
    { name: "rule:claims.above-authority", expected: expect.stringContaining(manualRule("CLM-3").wording) },
  ]);
});

it("enters an invoice, marks it as a duplicate with undo, and takes a document", async () => {
  const { page, field, press, facts, db, world } = await start();
  await page.getByRole("tab", { name: "Invoices" }).click();
  await press("Enter an invoice");
  await field("Invoice number").fill("ZZ1");
  await field("Service date").fill(new Date(world.now).toISOString().slice(0, 10));
  await field("Repairer").selectOption({ index: 1 });
  await field("Item 1").fill("Gasket");
  await field("Type 1").selectOption("Parts");
  await field("Amount 1").fill("12,5");
  await press("Save invoice");
  await page.getByRole("alert").getByText("Enter an amount in dollars").waitFor();
  await field("Amount 1").fill("12.50");
  await press("Save invoice");
  await page.getByRole("button", { name: "Actions for Invoice ZZ1" }).click();
  await page.getByRole("menuitem", { name: "Mark as duplicate" }).click();
  await press("Undo");
  await expect.poll(() => world.audit.length).toBe(3);
  expect(db().invoices.where("number", "ZZ1")).toMatchObject([{ status: "Received", lines: [{ amount: 12.5 }] }]);

  await page.getByRole("tab", { name: "Documents" }).click();
  await press("Upload");
  await field("File").setInputFiles({
    name: "quote.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("\uFEFFA quote"),
  });
  await field("Type").selectOption("Estimate");
  await press("Add document");
  await page.getByRole("button", { name: "quote.txt", exact: true }).waitFor();
  expect(db().documents.where("name", "quote.txt")).toMatchObject([{ claimId: facts.claimId, content: "A quote" }]);
});

it("passes axe on every main screen, and runs no command by going there", async () => {
  const { page, press, first, facts, world } = await start();
  const { customerId, policyId } = first.claims.get(facts.claimId)!;
  const claim = `/claims/${facts.number}`;
  const term = first.policies.get(policyId!)!.number;
  // Each with its heading. No two in a row share one, so that the last screen cannot be taken for the next.
  const screens = [
    ["/", "Work queue"],
    [claim, facts.number],
    ["/claims?q=CL-479", "Claims"],
    ["/policies?q=EP-11", "Policies"],
    [`/policies/${term}`, term],
    [`/policyholders/${customerId}`, first.parties.get(customerId)!.name],
    [`/new-claim?for=${customerId}`, "New claim"],
    ["/payments", "Payments"],
    ["/escalations", "Escalations"],
    [`${claim}?tab=financials`, facts.number],
    ["/authority", "Authority"],
    ["/rules", "Handling rules"],
    [`${claim}?tab=invoices`, facts.number],
  ];
  for (const [index, [path, hasText]] of screens.entries()) {
    await page.evaluate(
      ([to, theme]) => {
        document.documentElement.dataset.theme = theme;
        history.pushState(null, "", to);
        dispatchEvent(new PopStateEvent("popstate"));
      },
      [path, index % 2 ? "dark" : "light"],
    );
    await page.locator("main:not(:has([aria-busy])) h1", { hasText }).waitFor();
    expect(await accessibilityFaults(page), path).toEqual([]);
  }
  await press("Pay");
  expect(await accessibilityFaults(page), "the payment dialog").toEqual([]);
  expect(world.audit).toEqual([]);
});
