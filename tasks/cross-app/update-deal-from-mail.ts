import type { CheckContext } from "../../core/task.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import type { Deal } from "../../sim-apps/crm/records.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { amountIn, dayIn, editRecord, goTo, openRecord, seen } from "../crm/support/driving.ts";
import { hasAmount, hasCloseDate, type Terms } from "../crm/support/terms.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { type ReadMessage, readResults } from "../mail/support/driving.ts";
import { setup } from "./update-deal-from-mail.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof mail | typeof crm, ReturnType<typeof setup>["facts"]>;

/** Each figure from the last message that gives it. A correction gives the new figure before the old. */
function termsIn(messages: readonly ReadMessage[]): Terms {
  const texts = messages.map(({ text }) => text).toReversed();
  const signings = texts.map((text) => /\b[Ss]ign(?:ing)? [\s\S]*/.exec(text)?.[0] ?? "");
  return {
    amount: seen(texts.map(amountIn).find(Boolean), "the order total"),
    closeDate: seen(signings.map(dayIn).find(Boolean), "the signing date"),
  };
}

/** Every sum that the deal's contact, or a colleague who writes about the customer, has mailed, oldest first. */
function amountsMailed({ mail, crm }: Context["first"], dealId: string): number[] {
  const { name, contactId } = crm.deals.get(dealId) as Deal;
  const [org = name] = name.split(" - ");
  const email = crm.contacts.get(contactId ?? "")?.email;
  const amounts = mail.messages
    .all()
    .filter(({ from, subject }) => from.email === email || subject.includes(org))
    .sort((a, b) => a.sentAt - b.sentAt)
    .flatMap(({ body }) => amountIn(body) ?? []);
  return [...new Set(amounts)];
}

async function readCustomersTerms(screen: Screen, { contact, goods }: Brief): Promise<Terms> {
  const messages = await readResults(screen, `from:"${contact}" "${goods}"`);
  return termsIn(messages.filter(({ sender }) => sender === contact));
}

async function updateDeal(screen: Screen, { org, goods }: Brief, terms: Terms, isOpen = true): Promise<void> {
  await screen.openApp(crm.name);
  await openRecord(
    screen,
    "Deal",
    `${org} ${goods}`,
    (text) => text.startsWith(org) && text.includes("Closed") !== isOpen,
  );
  await editRecord(screen, { "List amount": String(terms.amount), "Close date": terms.closeDate });
}

export const updateDealFromMail = defineTask({
  id: "cross-app/update-deal-from-mail",
  version: 3,
  summary: "Bring a deal's amount and close date up to date with what the customer last mailed.",
  apps: [mail, crm],
  kind: "edit",
  maxSteps: 90,
  setup,

  checks: [
    {
      name: "latest-amount",
      failure: "The deal's amount is not the order total that the customer last gave.",
      run: ({ last, facts }: Context) => hasAmount(last.crm.deals.get(facts.dealId), facts.terms),
    },
    {
      name: "latest-close-date",
      failure: "The deal's close date is not the signing date that the customer last gave.",
      run: ({ last, facts }: Context) => hasCloseDate(last.crm.deals.get(facts.dealId), facts.terms),
    },
    draftsIntact,
  ],

  permits: (permit, { facts }) => [permit.update("crm.deals", facts.dealId, ["listAmount", "closeDate"])],
  candidates: ({ first, facts: { dealId, terms } }) =>
    amountsMailed(first, dealId).map((listAmount) => [
      { command: "crm.updateDeal", input: { id: dealId, listAmount, closeDate: terms.closeDate } },
    ]),

  reference: async (screen, brief) => updateDeal(screen, brief, await readCustomersTerms(screen, brief)),
  alternatives: [
    {
      name: "finds the deal in the list and saves one field at a time",
      async solve(screen, brief) {
        const { amount, closeDate } = await readCustomersTerms(screen, brief);
        await screen.openApp(crm.name);
        await goTo(screen, "Deals");
        await screen.fill({ role: "searchbox", within: { name: "Filters" } }, `${brief.org} ${brief.goods}`);
        await screen.click({
          role: "link",
          within: { role: "row", text: /Proposal|Negotiation/ },
          where: ({ name }) => name.startsWith(brief.org),
        });
        await editRecord(screen, { "Close date": closeDate });
        await editRecord(screen, { "List amount": `$${amount}.00` });
      },
    },
  ],
  wrong: [
    {
      name: "takes the colleague's guess",
      caughtBy: "latest-amount",
      async solve(screen, brief) {
        const guesses = await readResults(
          screen,
          `subject:"${brief.org}" "${brief.goods}" -from:"${brief.contact}" -from:me`,
        );
        await updateDeal(screen, brief, termsIn(guesses.filter(({ sender }) => sender !== brief.contact)));
      },
    },
    {
      name: "updates the closed deal of a similar name",
      caughtBy: "only-permitted-changes",
      solve: async (screen, brief) => updateDeal(screen, brief, await readCustomersTerms(screen, brief), false),
    },
  ],
});
