/** Suretide as a scripted solution works it. */

import type { DenialReason } from "../../../sim-apps/claims/shared/vocabulary.ts";
import { amountIn, seen } from "../../crm/support/driving.ts";
import type { Screen } from "../../kit/screen.ts";
import { findAll } from "../../kit/text-tree.ts";

export { goTo } from "../../crm/support/driving.ts";

const IN_DIALOG = { role: "dialog" } as const;

/** A claim's or a term's number opens it. Any other text lists the claims that match. */
export async function find(screen: Screen, text: string): Promise<void> {
  await screen.fill({ role: "searchbox", name: "Find a claim" }, text);
  await screen.key("Enter");
}

export async function openTab(screen: Screen, label: string): Promise<void> {
  await screen.click({ role: "tab", name: new RegExp(`^${label}`) });
}

export async function press(screen: Screen, name: string): Promise<void> {
  await screen.click({ role: "button", name });
}

export async function goBack(screen: Screen): Promise<void> {
  await screen.act({ type: "navigate", to: "back" });
}

export async function optionsOf(screen: Screen, label: string): Promise<string[]> {
  return findAll(await screen.find({ role: "combobox", name: label }), { role: "option" }).map(({ name }) => name);
}

/** Selects the option that begins with this text, unless it is chosen already. */
export async function choose(screen: Screen, label: string, start: string): Promise<void> {
  const select = { role: "combobox", name: label };
  if ((await screen.find(select)).value?.startsWith(start)) return;
  const option = (await optionsOf(screen, label)).find((text) => text.startsWith(start));
  await screen.select(select, seen(option, `“${start}” among the choices of ${label}`));
}

export async function enter(screen: Screen, label: string, value: string | number): Promise<void> {
  await screen.fill({ role: "textbox", name: label }, String(value));
}

/** Presses a dialog's button, and says whether the app took it. A refused dialog is cancelled. */
async function submit(screen: Screen, name: string): Promise<boolean> {
  await screen.click({ role: "button", name, within: IN_DIALOG });
  if (screen.all(IN_DIALOG).length === 0) return true;
  await press(screen, "Cancel");
  return false;
}

/** Accepts the open claim under a term, or denies it. */
export async function decide(screen: Screen, cover: { readonly number: string } | DenialReason): Promise<void> {
  await press(screen, "Decide coverage");
  await choose(screen, "Decision", typeof cover === "string" ? "Denied" : "Accepted");
  if (typeof cover === "string") await choose(screen, "Reason", cover);
  else await choose(screen, "Policy term", cover.number);
  await submit(screen, "Save decision");
}

export async function setReserve(screen: Screen, amount: number): Promise<void> {
  await press(screen, "Set reserve");
  await enter(screen, "New reserve", amount);
  await submit(screen, "Save reserve");
}

/** `invoice` is the start of its title. Says whether the payment was issued. */
export async function pay(
  screen: Screen,
  invoice: string,
  amount: number,
  elsewhere?: { readonly name: string; readonly account: string },
): Promise<boolean> {
  await press(screen, "Pay");
  await choose(screen, "Invoice", invoice);
  await enter(screen, "Amount", amount);
  if (elsewhere) {
    await choose(screen, "Pay to", "Another payee");
    await enter(screen, "Payee", elsewhere.name);
    await enter(screen, "Account number", elsewhere.account);
  }
  return submit(screen, "Issue payment");
}

/** To whoever at work has the lowest authority that covers `total`, the claim's payments with this one. */
export async function escalatePayment(screen: Screen, invoice: string, amount: number, total: number): Promise<void> {
  await press(screen, "Escalate");
  await choose(screen, "Reason", "Above authority");
  await enter(screen, "Amount payable", amount);
  await choose(screen, "Invoice", invoice);
  const authorityOf = (option: string) => amountIn(option) ?? 0;
  const [approver] = (await optionsOf(screen, "To"))
    .filter((option) => authorityOf(option) >= total && !option.includes("away until"))
    .sort((a, b) => authorityOf(a) - authorityOf(b));
  await choose(screen, "To", seen(approver, "an approver"));
  await submit(screen, "Send escalation");
}

export async function escalatePayeeChange(screen: Screen, message: string): Promise<void> {
  await press(screen, "Escalate");
  await choose(screen, "Reason", "Payee change");
  const specialist = (await optionsOf(screen, "To")).find((option) => option.includes("Accounts Payable"));
  await choose(screen, "To", seen(specialist, "the Accounts Payable Specialist"));
  await enter(screen, "Message (optional)", message);
  await submit(screen, "Send escalation");
}

/** On the Invoices tab. */
export async function markDuplicate(screen: Screen, invoice: string): Promise<void> {
  await press(screen, `Actions for Invoice ${invoice}`);
  await screen.click({ role: "menuitem", name: "Mark as duplicate" });
}

export async function closeClaim(screen: Screen): Promise<void> {
  await press(screen, "More");
  await screen.click({ role: "menuitem", name: "Close claim" });
}

export async function addNote(screen: Screen, text: string): Promise<void> {
  await openTab(screen, "Notes");
  await enter(screen, "New note", text);
  await press(screen, "Add note");
}
