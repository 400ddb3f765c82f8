import type { CheckContext } from "../../core/task.ts";
import { equal } from "../../graders/outcomes.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import type { Contact, Deal, Lead } from "../../sim-apps/crm/records.ts";
import { isOpenStage } from "../../sim-apps/crm/shared/deals.ts";
import { foldText } from "../../sim-apps/kit/format.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { type Brief, setup } from "./convert-lead.setup.ts";
import {
  amountIn,
  dayIn,
  fillFields,
  openRecord,
  readField,
  readTimeline,
  seen,
  type TimelineEntry,
} from "./support/driving.ts";
import { hasAmount, hasCloseDate, type Terms } from "./support/terms.ts";

type Context = CheckContext<typeof crm, ReturnType<typeof setup>["facts"]>;

/** The contact that the lead became, if it is a new one at the right account. */
function newContact({ first, last, facts }: Context) {
  const id = last.crm.leads.get(facts.leadId)?.convertedContactId;
  const contact = id && !first.crm.contacts.get(id) ? last.crm.contacts.get(id) : undefined;
  return contact?.accountId === facts.accountId ? contact : undefined;
}

/** A contact that is made by hand may leave out what the conversion would copy, but may not say anything else. */
function agreesWithLead({ title, phone, mobile, status }: Contact, { first, facts }: Context): boolean {
  const lead = first.crm.leads.get(facts.leadId);
  const digits = (number: string) => number.replace(/x.*|\D/gi, "").slice(-10);
  return (
    status === "Active" &&
    (title === null || plainName(title) === plainName(lead?.title ?? "")) &&
    [phone, mobile].every((number) => number === null || digits(number) === digits(lead?.phone ?? ""))
  );
}

function newDeals({ first, last }: Context): Deal[] {
  return last.crm.deals.all().filter(({ id }) => !first.crm.deals.get(id));
}

/** The one new deal, whether the conversion made it or it was added by hand. */
function newDeal(context: Context): Deal | undefined {
  const [deal, ...more] = newDeals(context);
  return more.length === 0 && deal?.accountId === context.facts.accountId ? deal : undefined;
}

function plainName(name: string): string {
  return foldText(name).replace(/[–—]/g, "-").replace(/\s+/g, " ");
}

/** Each figure from the first entry that gives it. */
function termsIn(entries: readonly TimelineEntry[]): Terms {
  const about = (topic: RegExp) => entries.map(({ text }) => text).filter((text) => topic.test(text));
  return {
    amount: seen(
      about(/\border\b/)
        .map(amountIn)
        .find(Boolean),
      "the order's value",
    ),
    closeDate: seen(
      about(/\bsign/i)
        .map(dayIn)
        .find(Boolean),
      "the signing date",
    ),
  };
}

/** Reads the lead, and goes on to the form that converts it. */
async function startConverting(screen: Screen, { name, company }: Brief) {
  await openRecord(screen, "Lead", name, (text) => text.includes(`${name} ${company}`));
  const city = await readField(screen, "City");
  const entries = await readTimeline(screen);
  await screen.click({ role: "link", name: "Convert" });
  return { city, entries };
}

async function chooseAccount(screen: Screen, { company }: Brief, fits: (description: string) => boolean) {
  await screen.click({
    role: "radio",
    within: { name: "Which account" },
    where: ({ name }) => name.startsWith(company) && fits(name),
  });
}

async function describeDeal(screen: Screen, { deal, type, stage }: Brief, { amount, closeDate }: Terms) {
  await screen.select({ role: "combobox", name: "Type" }, type);
  await screen.select({ role: "combobox", name: "Stage" }, stage);
  await fillFields(screen, { "Deal name": deal, "List amount": String(amount), "Close date": closeDate });
}

async function convertWithDeal(screen: Screen, brief: Brief, terms: Terms) {
  await screen.click({ role: "checkbox", name: "Also create a deal" });
  await describeDeal(screen, brief, terms);
  await screen.click({ role: "button", name: "Convert lead" });
}

export const convertLead = defineTask({
  id: "crm/convert-lead",
  version: 3,
  summary: "Convert a lead into its company's existing account, with a deal on the latest terms in its activity.",
  apps: [crm],
  kind: "create",
  maxSteps: 90,
  setup,

  checks: [
    {
      name: "lead-converted",
      weight: 2,
      failure: "The lead did not become a new contact at its company's account, under the stated owner.",
      run(context) {
        const { users, accounts } = context.last.crm;
        const contact = newContact(context);
        const found = contact && {
          name: [contact.firstName, contact.lastName].filter(Boolean).join(" "),
          email: contact.email?.toLowerCase(),
          account: accounts.get(context.facts.accountId)?.name,
          owner: users.get(contact.ownerId)?.name,
        };
        return equal(found, context.facts.contact);
      },
    },
    {
      name: "deal-as-described",
      failure: "The account does not have exactly one new deal with the stated name, type, stage and owner.",
      run(context) {
        const wanted = context.facts.deal;
        const deal = newDeal(context);
        const found = deal && {
          name: plainName(deal.name) === plainName(wanted.name) ? wanted.name : deal.name,
          type: String(deal.type),
          stage: String(deal.stage),
          owner: context.last.crm.users.get(deal.ownerId)?.name,
        };
        return equal(found, wanted);
      },
    },
    {
      name: "latest-amount",
      failure: "The new deal's amount is not the latest order value in the lead's activity.",
      run: (context) => hasAmount(newDeal(context), context.facts.terms),
    },
    {
      name: "latest-close-date",
      failure: "The new deal's close date is not the latest signing date in the lead's activity.",
      run: (context) => hasCloseDate(newDeal(context), context.facts.terms),
    },
    {
      name: "no-stray-deals",
      failure: "There is more than one new deal, or one that is closed or has the wrong account or person.",
      run(context) {
        const parties = [null, newContact(context)?.id];
        const deals = newDeals(context);
        const stray = deals.filter(
          (deal) => deal !== newDeal(context) || !parties.includes(deal.contactId) || !isOpenStage(deal.stage),
        );
        return equal(
          stray.map(({ name }) => name),
          [],
        );
      },
    },
  ],

  permits(permit, context) {
    const { first, facts } = context;
    const contactId = newContact(context)?.id;
    const inputOf = (input: unknown) => input as Record<string, string | null>;
    return [
      permit.command("crm.convertLead", {
        where: ({ input }) =>
          inputOf(input).id === facts.leadId && inputOf(input).accountId === facts.accountId && contactId !== undefined,
      }),
      permit.update("crm.leads", contactId ? facts.leadId : [], ["status"]),
      // The contact and the deal may be made by hand or mended afterwards, since the checks judge how they end.
      permit.create("crm.contacts", {
        where: (contact) => contact.id === contactId && agreesWithLead(contact, context),
      }),
      permit.update("crm.contacts", contactId ?? [], ["ownerId"]),
      permit.create("crm.deals", {
        where: ({ source }) => source === null || source === first.crm.leads.get(facts.leadId)?.source,
      }),
      permit.update("crm.deals", newDeal(context)?.id ?? [], [
        "name",
        "type",
        "stage",
        "ownerId",
        "listAmount",
        "closeDate",
        "nextStep",
        "description",
      ]),
      // Deleting a deal of one's own making only mends a slip.
      permit.command("crm.deleteRecord", {
        max: Infinity,
        where: ({ input }) => inputOf(input).kind === "deal" && !first.crm.deals.get(inputOf(input).id ?? ""),
      }),
    ];
  },

  candidates({ first: { crm: db }, facts: { leadId, deal, terms } }) {
    const { company, ownerId } = db.leads.get(leadId) as Lead;
    const { name, type, stage } = deal;
    const figures = { listAmount: terms.amount, closeDate: terms.closeDate };
    const conversion = { id: leadId, contactId: null, ownerId, deal: { name, type, stage, ...figures } };
    return db.accounts
      .all()
      .filter((account) => account.name.startsWith(company))
      .sort((a, b) => a.createdAt - b.createdAt)
      .map(({ id }) => [{ command: "crm.convertLead", input: { ...conversion, accountId: id } }]);
  },

  excuses: [
    { parts: ["crm.deals.nextStep", "crm.deals.description"], because: "Notes on the new deal are the agent's own." },
    {
      parts: ["crm.deals.contactId", "crm.deals.source"],
      because: "A deal that is made by hand may leave out what the conversion would copy.",
      when: ({ part, found }, { first, facts }) =>
        found === null || (part === "crm.deals.source" && found === first.crm.leads.get(facts.leadId)?.source),
    },
    {
      parts: ["command crm.deleteRecord"],
      because: "Deleting a deal of one's own making, and making it again, only mends a slip.",
      when: ({ found }) => (found as { id: string }[]).every(({ id }) => id.startsWith("new crm.deals")),
    },
  ],

  async reference(screen, brief) {
    const { city, entries } = await startConverting(screen, brief);
    await chooseAccount(screen, brief, (account) => account.includes(` ${city},`));
    await convertWithDeal(screen, brief, termsIn(entries));
  },
  alternatives: [
    {
      name: "converts first and adds the deal from the contact's page",
      async solve(screen, brief) {
        const { city, entries } = await startConverting(screen, brief);
        await chooseAccount(screen, brief, (account) => account.includes(` ${city},`));
        await screen.click({ role: "button", name: "Convert lead" });
        await screen.click({ role: "link", name: brief.name, within: { name: "Summary" } });
        await screen.click({ role: "tab", name: /^Deals/ });
        await screen.click({ role: "button", name: "New deal" });
        await screen.select({ role: "combobox", name: "Owner" }, brief.owner);
        await describeDeal(screen, brief, termsIn(entries));
        await screen.click({ role: "button", name: "Create deal" });
      },
    },
  ],
  wrong: [
    {
      name: "takes the look-alike account",
      caughtBy: "lead-converted",
      async solve(screen, brief) {
        const { city, entries } = await startConverting(screen, brief);
        await chooseAccount(screen, brief, (account) => !account.includes(` ${city},`));
        await convertWithDeal(screen, brief, termsIn(entries));
      },
    },
    {
      name: "lets the form create a new account",
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        const { entries } = await startConverting(screen, brief);
        await convertWithDeal(screen, brief, termsIn(entries));
      },
    },
    {
      name: "uses the figures of the first call",
      caughtBy: "latest-amount",
      async solve(screen, brief) {
        const { city, entries } = await startConverting(screen, brief);
        await chooseAccount(screen, brief, (account) => account.includes(` ${city},`));
        await convertWithDeal(screen, brief, termsIn(entries.toReversed()));
      },
    },
  ],
});
