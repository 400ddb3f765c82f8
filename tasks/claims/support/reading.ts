/** Reads Suretide's screens, for scripted solutions. */

import type { Wording } from "../../../sim-apps/claims/model/coverage.ts";
import type { Endorsement, Line } from "../../../sim-apps/claims/records.ts";
import { amountIn, dayIn, seen } from "../../crm/support/driving.ts";
import type { Screen } from "../../kit/screen.ts";
import { ancestorsOf, findAll, type TextNode, textOf } from "../../kit/text-tree.ts";

export interface Section {
  readonly facts: Record<string, string>;
  /** The cells of each row of its table. */
  readonly rows: string[][];
}

/** A page's panels by title. What stands in none is under the empty title. */
export class Sheet {
  readonly sections = new Map<string, Section>();

  section(title = ""): Section {
    const section = this.sections.get(title) ?? { facts: {}, rows: [] };
    this.sections.set(title, section);
    return section;
  }

  fact(label: string, title = ""): string {
    return seen(this.section(title).facts[label], `“${label}”`);
  }

  /** Adds what is on screen now. A row or a value that the pane's edge cuts is left for the next screenful. */
  take(screen: Screen): this {
    const within = { role: "main" };
    const sectionOf = (node: TextNode) => this.section(ancestorsOf(node).find(({ role }) => role === "region")?.name);
    for (const term of screen.all({ role: "term", within })) {
      const siblings = term.parent?.children ?? [];
      const value = siblings[siblings.indexOf(term) + 1];
      if (value?.role === "definition" && textOf(value)) sectionOf(term).facts[textOf(term)] = textOf(value);
    }
    for (const row of screen.all({ role: "row", within })) {
      const cells = findAll(row, { role: "cell" }).map(textOf);
      const { rows } = sectionOf(row);
      if (cells.length > 0 && cells.every(Boolean) && !rows.some((known) => String(known) === String(cells)))
        rows.push(cells);
    }
    return this;
  }
}

/** Reads from here to the foot of the page, or until `isEnough`. */
export async function readPage(screen: Screen, isEnough = (_sheet: Sheet) => false): Promise<Sheet> {
  const sheet = new Sheet();
  while (!isEnough(sheet.take(screen)) && (await screen.scroll("below")));
  return sheet;
}

export const dollarsIn = (text = "") => seen(amountIn(text), `an amount in “${text}”`);
export const dateIn = (text = "") => seen(dayIn(text), `a date in “${text}”`);

export interface ShownPolicy extends Wording {
  readonly claims: readonly { number: string; paid: number; outstanding: number }[];
}

/** The policy page that is open. Its claims are read only on request, since they lie further down. */
export async function readPolicy(screen: Screen, { withClaims = false } = {}): Promise<ShownPolicy> {
  const claimsTitle = "Claims accepted under this term";
  const isPastTerms = () => screen.all({ role: "region", name: claimsTitle }).length > 0;
  const sheet = await readPage(screen, () => !withClaims && isPastTerms());
  const fact = (label: string) => sheet.fact(label, "Terms as issued");
  const changes = sheet.section("Endorsements and changes").rows.map(([day, change, detail = ""]) => {
    return { effective: dateIn(day), change, value: amountIn(detail) ?? detail };
  });
  const named = (name: string) => changes.filter(({ change }) => change === name);
  return {
    number: seen(/EP-[\d-]+/.exec(screen.observation.title)?.[0], "a policy"),
    starts: dateIn(fact("First day")),
    ends: dateIn(fact("Last day")),
    cancelledFrom: named("Cancellation")[0]?.effective ?? null,
    lapses: named("Lapse").map(({ effective, value }) => ({ from: effective, to: dateIn(String(value)) })),
    serials: sheet.section("Equipment as issued").rows.map(([serial = ""]) => serial),
    perils: fact("Perils").split(", ") as Wording["perils"],
    exclusions: fact("Exclusions").split(", ") as Wording["exclusions"],
    unpaidCosts: fact("Costs not paid").split(", ") as Wording["unpaidCosts"],
    deductible: dollarsIn(fact("Deductible")),
    claimLimit: dollarsIn(fact("Limit per claim")),
    aggregateLimit: dollarsIn(fact("Aggregate limit")),
    endorsements: changes.filter(({ change }) => change !== "Lapse" && change !== "Cancellation") as Endorsement[],
    claims: sheet.section(claimsTitle).rows.map(([number = "", , , , , paid, outstanding]) => {
      return { number, paid: dollarsIn(paid), outstanding: dollarsIn(outstanding) };
    }),
  };
}

export interface ShownInvoice {
  /** Its panel's title, which begins its entry in a list of choices too. */
  readonly title: string;
  readonly repairer: string;
  readonly serviceDate: string;
  readonly account: string;
  readonly total: number;
  readonly paid: number;
  readonly lines: readonly Line[];
}

/** The Invoices tab that is open, oldest first. */
export async function readInvoices(screen: Screen): Promise<ShownInvoice[]> {
  const sheet = await readPage(screen);
  return [...sheet.sections]
    .filter(([title]) => title.startsWith("Invoice "))
    .map(([title, { rows }]) => ({
      title: title.slice("Invoice ".length),
      repairer: sheet.fact("Repairer", title),
      serviceDate: dateIn(sheet.fact("Service date", title)),
      account: sheet.fact("Payee", title).replace(/.*account /s, ""),
      total: dollarsIn(sheet.fact("Total", title)),
      paid: dollarsIn(sheet.fact("Paid", title)),
      lines: rows.map(([description, type, amount]) => ({ description, type, amount: dollarsIn(amount) }) as Line),
    }));
}

/** As the sidebar of every page gives it. */
export function readAuthority(screen: Screen): number {
  return dollarsIn(textOf(seen(screen.all({ role: "complementary" })[0], "the sidebar")));
}
