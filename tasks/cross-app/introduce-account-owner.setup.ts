import { duringDay } from "../../sim-apps/company/calendar.ts";
import { addWorkdays, callName, personName } from "../../sim-apps/company/planting.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { colleague, partyOf } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { Address } from "../../sim-apps/mail/records.ts";
import { CrmPlanter, type Customer } from "../crm/support/planting.ts";
import type { SetupContext, Situation } from "../kit/define-task.ts";
import { type Firm, MailPlanter } from "../mail/support/planter.ts";

export interface Brief {
  readonly sender: string;
}

export interface Facts {
  readonly threadId: string;
  readonly customer: Address;
  readonly owner: Address;
  /** Every other colleague's full name, and the given names of those who could be taken for the owner. */
  readonly otherNames: readonly string[];
  /** What a sound reply may say, even if one of those names is part of it. The last is the customer's short name. */
  readonly fairNames: readonly string[];
}

/** Given names that a reply may use as plain words. */
const PLAIN_WORDS = /^(Amber|Frank|Grace|Jun|Min|Ping|Ray|Rob|Wade)$/;

const QUESTION = scene(
  "Customers",
  "[Who is our contact now?|Our account|Point of contact at {us}|Who should I be talking to?|Account manager]",
  `contact > me: [My last two emails to our usual contact went unanswered.|We haven't heard from anyone on your side for
  some months.|I'm updating our supplier records, and the name we have for you may be out of date.] [Who looks after our
  account now?|Could you tell me who looks after our account these days?|Who looks after the {org} account at present?]
  [We need to talk about the {noun} before {later}.|I have a question about spares, and don't want to bother the wrong
  person.|An introduction would be welcome.]`,
);

const OLD_INTRODUCTION = scene(
  "Customers",
  "[Your account manager at {us}|Introducing myself|Your contact for {org}]",
  `rep > contact + me: [I'm {repName}, and I'm the account manager for {org}.|A quick note to say that I'm responsible for
  the {org} account.] [Come to me for anything, from quotes to complaints.|My direct line is {repPhone}.]`,
  "?contact > rep + me: [Thanks, {rep}. I've saved your details.|Good to have a name. I'll be in touch.]",
);

const SHOP_TALK = scene(
  "Team",
  "[{org} visit|First call with {org}|Update on {org}]",
  `rep > me: [Now that {org} is one of mine, I went to see them.|I've had a first proper talk with {org} since taking over
  the account.] [They're happy with the {noun}, and there may be a second in it next year.|No complaints, but they'd like
  to see more of us.]`,
  "?me > rep: [Good. Keep at it.|Thanks for the update.]",
);

const INSTRUCTIONS = [
  `{sender} has emailed to ask who looks after their account now. Look up which of our salespeople owns that account in
  the CRM, and send one reply in the same conversation with the owner in Cc and no other recipients. Give the owner's full
  name in the text, and don't name any other colleague.`,
  `Please answer {sender}, who wrote to ask who their contact is these days. It's the salesperson that the CRM shows as
  the owner of their company's account. Reply once, in that conversation, and Cc the owner and nobody else. State the
  owner's full name in the message, and leave other colleagues' names out.`,
  `There's a question in my inbox from {sender} about who handles their account. Check the CRM for the account's current
  owner in Sales, then introduce the two in a single reply to that email: the customer in To, the owner in Cc, nobody
  else. The text should give the owner's full name and mention no other colleague by name.`,
  `A customer, {sender}, wants to know who is responsible for their account. Find the salesperson who now owns the account
  in the CRM and tell the customer that person's full name, without naming any other colleague. Do it in one reply to
  their question, with only the owner in Cc.`,
];

/** An account that passed to `owner` when `leaver` left. Its contacts were never reassigned. */
function handedOver(records: CrmPlanter, firm: Firm, leaver: Employee, owner: Employee): Customer {
  const { db, company, random } = records;
  const { name, shortName, domain, industry, address, phone, site } = firm;
  const identity = { name, shortName, domain, industry, address, phone, site };
  const customer = records.customer({ ...records.organisation(leaver.id), ...identity });
  const at = duringDay(random, addWorkdays(leaver.leftAt ?? 0, random.int(2, 10)));
  const userId = company.roles.salesOps.id;
  db.accounts.update(customer.id, { ownerId: owner.id, updatedAt: at });
  db.history.insert({ recordId: customer.id, userId, at, field: "ownerId", from: leaver.id, to: owner.id });
  return customer;
}

export function setup(context: SetupContext<typeof mail | typeof crm>): Situation<Brief, Facts> {
  const { db, company, random, difficulty } = context;
  const { user, reps, employees, formerEmployees } = company;
  const planter = new MailPlanter(db.mail, company, random);
  const records = new CrmPlanter(db.crm, company, random);
  const [owner, otherOwner] = random.sample(reps, 2) as [Employee, Employee];
  const leaver = random.pick(formerEmployees);
  const firm = planter.firm();
  const lookalike = planter.lookalike(firm);
  const [sender] = handedOver(records, firm, leaver, owner).people;
  const otherAccount = handedOver(records, lookalike, leaver, otherOwner);

  if (difficulty > 1) {
    const namesake = records.person(otherAccount, personName(sender.firstName, sender.lastName));
    const { id, firstName, lastName, title, email, department, since } = namesake;
    db.crm.contacts.insert({
      ...{ id, firstName, lastName, title, email, department, phone: namesake.phone, mobile: null },
      ...{ accountId: otherAccount.id, ownerId: leaver.id, status: "Active", description: null },
      ...{ createdAt: since, updatedAt: since },
    });
  }
  if (difficulty > 2) handedOver(records, planter.lookalike(firm, lookalike), leaver, random.pick(reps));
  // Every rep has one namesake at a customer, so that the address book does not single out the owner.
  for (const rep of reps) {
    const isOutsider = ({ name, email }: Address) => name === rep.name && !email.endsWith(`@${company.domain}`);
    if (!db.mail.contacts.all().some(isOutsider)) planter.person(planter.firm(), rep);
  }

  // Signed with the short name, which the similarly named accounts share.
  const contact = partyOf(sender, firm.shortName);
  planter.addContact(sender, firm);
  const question = planter.plant(QUESTION, { firm, cast: { contact }, daysAgo: random.int(1, 12), folder: "inbox" });
  const before = { contact, rep: colleague(company, leaver) };
  planter.plant(OLD_INTRODUCTION, { firm, cast: before, daysAgo: random.int(190, 330) });
  if (difficulty > 1) {
    // From the owner as often as from any other salesperson, so that it neither gives them away nor rules anyone out.
    const [about, rep] = random.chance(1 / reps.length) ? [firm, owner] : [lookalike, otherOwner];
    planter.plant(SHOP_TALK, { firm: about, cast: { rep: colleague(company, rep) }, daysAgo: random.int(15, 45) });
  }

  const others = [...employees, ...formerEmployees].filter(({ name }) => name !== owner.name && name !== user.name);
  const givenNames = [leaver, otherOwner].map(callName).filter((name) => !PLAIN_WORDS.test(name));
  const brief = { sender: sender.name };
  return {
    instruction: planter.write(random.pick(INSTRUCTIONS), brief),
    brief,
    facts: {
      threadId: question.id,
      customer: { name: sender.name, email: sender.email },
      owner: { name: owner.name, email: owner.email },
      otherNames: [...new Set(others.map(({ name }) => name)), ...givenNames],
      fairNames: [
        owner.name,
        owner.email,
        user.name,
        sender.name,
        sender.firstName,
        sender.lastName,
        callName(sender),
        firm.shortName,
      ],
    },
  };
}
