import type { Product } from "../../sim-apps/company/types.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { colleague, partyOf } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import { CrmPlanter } from "../crm/support/planting.ts";
import { inWords, type Terms, termsNear } from "../crm/support/terms.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter, spreadDays } from "../mail/support/planter.ts";

const INSTRUCTION = `[{contact} at {org} has emailed new terms for the {goods} they are buying. Please update that deal in the CRM,
  so that its list amount and close date match the customer's latest word on the order total and the signing date. Change nothing
  else.|Our CRM is behind on the {org} deal for {goods}. Check what {contact} has told us by email, and set the deal's list amount
  to the order total and its close date to the day they expect to sign, both as they stand now. Leave the rest as it is.|Before the
  forecast call, can you bring the open deal for {goods} at {org} up to date in the CRM? Only the list amount and close date need
  changing: use the most recent order total and signing date that {contact} has mailed for it.|There's mail from {contact} of {org}
  about what they will pay for the {goods} and when they will sign. Put the customer's current figures on that deal in the CRM, as
  its list amount and close date, and don't touch anything else.]`;

/** Each names the equipment, which is how the instruction and the mail refer to a deal. */
const DEAL_NAMES = ["{Goods}", "New {goods}", "{model} {goods}", "{Goods} for {city}", "{Goods} for the {site}"];

const SUBJECT =
  "[{Goods}: revised order|Where we stand on the {goods}|{org} order for {goods}|Approval for the {goods}]";
const TERMS = `contact > me: [We have been through the options for the {goods} again.|Our review of the {goods} is finished.|Finance
  has now looked at the {goods}.] [With the changes in scope, the order comes to {amount}.|The order total will be {amount}.|We
  have settled on a configuration that totals {amount}.] [We expect to sign on {date}.|Signing is planned for {date}.|Our director
  will sign on {date}.]`;
const THANKS =
  "me > contact: [Thank you, that works for us.|Understood. I'll get the paperwork ready.|Good news, thanks for letting me know.]";

const CORRECTION_SUBJECT = "[Correction on the {goods}|One change to the order for {goods}|{Goods} - update]";
const CORRECTIONS = {
  amount: `contact > me: [I gave you the wrong total for the {goods}.|Purchasing has rechecked the figures for the {goods}.|We have
    changed one option on the {goods}.] [The order total is {newAmount}.|It comes to {newAmount}, not {oldAmount}.|Please work with
    {newAmount} instead of {oldAmount}.] [Sorry for the confusion.|Apologies for the back and forth.|]`,
  closeDate: `contact > me: [Our approval meeting for the {goods} has been rescheduled.|I had the wrong day for the {goods}.|A change
    of plan on the {goods}.] [We will now sign on {newDate}.|Signing will be on {newDate}, not {oldDate}.|Expect us to sign on
    {newDate} instead of {oldDate}.] [Sorry to move things around.|I hope that still suits you.|]`,
};

const GUESS = scene(
  "Deals",
  "[{org} {goods}|My read on {org}|{org} forecast]",
  `rep > me: [I haven't heard this from {contact}, but my guess is|Just a hunch, as I haven't spoken to anyone there: I think|Going
  only by how {org} behaved last time, I'd bet] the {goods} will end up at {amount}, [and that they sign on|with signing on] {date}.`,
);

const ASIDE = scene(
  "Customers",
  "[Site access|Getting ready for the {goods}]",
  `contact > me: [For your planning on the {goods}: the {site} is closed for inventory on {date}.|Your engineer is welcome to measure
  up for the {goods} on {date}.] [Nothing else has changed.|This doesn't affect the order.]`,
);

type Change = keyof typeof CORRECTIONS;

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof crm>) {
  const planter = new CrmPlanter(db.crm, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const firm = post.firm();
  const { name, shortName, domain, industry, address, phone, site } = firm;
  const organisation = {
    ...planter.organisation(company.user.id),
    name,
    shortName,
    domain,
    industry,
    address,
    phone,
    site,
  };
  const customer = planter.customer(organisation);
  const [person] = customer.people;
  db.mail.contacts.insert({ name: person.name, email: person.email, organization: name, title: person.title });
  const cast = { contact: partyOf(person, name), rep: colleague(company, random.pick(company.reps)) };

  const wordsOf = ({ noun }: Product) => noun.toLowerCase().split(/[ -]/);
  const machine = random.pick(planter.machines);
  const otherMachine = random.pick(
    planter.machines.filter((other) => !wordsOf(other).some((word) => wordsOf(machine).includes(word))),
  );
  const names = random.shuffle(DEAL_NAMES);
  const about = ({ noun, model }: Product) => ({ goods: `${noun}s`, model, site, city: address.city });
  const dealName = (equipment: Product) => `${shortName} - ${planter.write(names.pop() ?? "", about(equipment))}`;
  // One source for both deals, so that no figure of one can be right for the other.
  const nextTerms = termsNear(planter, Math.max(machine.listPrice, otherMachine.listPrice) * random.int(2, 4));

  /** Adds an open deal and the customer's mail about it, and gives the terms that hold in the end. */
  const addStory = (equipment: Product, changes: readonly Change[]) => {
    const { amount: listAmount, closeDate } = nextTerms();
    const stage = random.pick(["Proposal", "Negotiation"] as const);
    const since = planter.daysAgo(45, 28);
    const deal = planter.deal(customer, { stage, equipment, listAmount, closeDate, since, name: dealName(equipment) });

    const [first, corrected] = [nextTerms(), nextTerms()];
    const [was, is] = [inWords(planter, first), inWords(planter, corrected)];
    const facts = {
      ...about(equipment),
      ...was,
      oldAmount: was.amount,
      oldDate: was.date,
      newAmount: is.amount,
      newDate: is.date,
    };
    const [day = 1, ...laterDays] = spreadDays(random, changes.length + 1, 1, 15);
    const thread = { lines: [TERMS, THANKS], daysAgo: [day, day] };
    let terms: Terms = first;
    for (const [index, change] of changes.entries()) {
      const daysAgo = laterDays[index] ?? 1;
      terms = { ...terms, [change]: corrected[change] };
      if (random.chance(0.5)) {
        post.plant(scene("Deals", CORRECTION_SUBJECT, CORRECTIONS[change]), { firm, cast, facts, daysAgo });
      } else {
        thread.lines.push(CORRECTIONS[change]);
        thread.daysAgo.push(daysAgo);
      }
    }
    post.plant(scene("Deals", SUBJECT, ...thread.lines), { firm, cast, facts, daysAgo: thread.daysAgo });
    return { deal, terms };
  };
  const drawChanges = () =>
    random.sample<Change>(["amount", "closeDate"], random.chance(0.15) ? 0 : random.int(1, difficulty === 3 ? 2 : 1));

  const { deal, terms } = addStory(machine, drawChanges());
  addStory(otherMachine, drawChanges());
  planter.deal(customer, { stage: "Closed won", equipment: machine, name: dealName(machine) });
  for (const decoy of difficulty === 1 ? [GUESS] : [GUESS, ASIDE]) {
    const facts = { ...about(machine), ...inWords(planter, nextTerms()) };
    post.plant(decoy, { firm, cast, facts, daysAgo: random.int(1, 8) });
  }

  const brief = { contact: person.name, org: shortName, goods: about(machine).goods };
  return { instruction: planter.write(INSTRUCTION, brief), brief, facts: { dealId: deal.id, terms } };
}
