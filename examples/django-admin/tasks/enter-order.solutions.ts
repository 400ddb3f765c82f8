import type { Match, Screen } from "workgym/kit";
import { autocomplete, dayIn, openAddPage, save } from "./driving.ts";

export interface Brief {
  readonly name: string;
  readonly town: string;
  readonly email: string;
  readonly day: string;
  readonly time: string;
  readonly items: readonly { readonly plant: string; readonly pot: string; readonly quantity: number }[];
}

/** The times that the admin's clock widget offers. */
export const TIMES: Readonly<Record<string, string>> = { "06:00": "6 a.m.", "12:00": "Noon", "18:00": "6 p.m." };

const LINES: Match = { role: "group", name: "Lines" };
const CUSTOMER: Match = { role: "combobox", within: { role: "main" } };

async function saveCustomer(screen: Screen, { name, town, email }: Brief): Promise<void> {
  await screen.fill({ role: "textbox", name: /^Name/ }, name);
  await screen.fill({ role: "textbox", name: /^Town/ }, town);
  await screen.fill({ role: "textbox", name: /^Email/ }, email);
  await save(screen);
}

export async function addCustomerInPopup(screen: Screen, brief: Brief): Promise<void> {
  await screen.click({ role: "link", name: "Add another customer" });
  await saveCustomer(screen, brief);
}

export async function addCustomerFirst(screen: Screen, brief: Brief): Promise<void> {
  await openAddPage(screen, "Customers");
  await saveCustomer(screen, brief);
}

export const chooseCustomer = (screen: Screen, typed: string) =>
  autocomplete(screen, CUSTOMER, typed, { where: ({ name }) => name.replace(",", "").startsWith(typed) });

/** The admin gives its date and time fields no names. They are the form's only required text boxes. */
export async function typeDelivery(screen: Screen, { day, time }: Brief): Promise<void> {
  const fields = screen.all({ role: "textbox", where: ({ states }) => "required" in states });
  for (const [index, field] of fields.entries()) await screen.fill(field, index === 0 ? dayIn(day) : time);
}

export async function pickDelivery(screen: Screen, { day, time }: Brief): Promise<void> {
  const [month, date, year] = day.split(/,? /);
  await screen.click({ role: "link", name: "Choose a Date" });
  const calendar = { role: "table", name: new RegExp(`${month} ${year}`, "i") };
  if (screen.all(calendar).length === 0) await screen.click({ role: "link", name: ">" });
  await screen.click({ role: "link", name: date, within: calendar });
  await screen.click({ role: "link", name: "Choose a Time" });
  await screen.click({ role: "link", name: TIMES[time] });
}

export const confirmOrder = (screen: Screen) => screen.select({ role: "combobox", name: /^Status/ }, "Confirmed");

export async function addLines(
  screen: Screen,
  { items }: Brief,
  isWanted = (pot: string, asked: string) => pot === asked,
) {
  const lastOf = (role: string) => screen.all({ role, within: LINES }).at(-1) ?? { role, within: LINES };
  for (const [index, { plant, pot, quantity }] of items.entries()) {
    if (index > 0) await screen.click({ name: "Add another Line" });
    await autocomplete(screen, lastOf("combobox"), plant, {
      where: ({ name }) => name.startsWith(`${plant} (`) && isWanted(name.slice(plant.length + 2, -1), pot),
    });
    await screen.fill(lastOf("spinbutton"), String(quantity));
  }
}
