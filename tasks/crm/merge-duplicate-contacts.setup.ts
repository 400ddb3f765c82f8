import type { Random } from "../../core/random.ts";
import { slug } from "../../sim-apps/company/naming.ts";
import { callName, personName } from "../../sim-apps/company/planting.ts";
import type { CustomerPerson, Organisation } from "../../sim-apps/company/types.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import type { Script } from "../../sim-apps/crm/generate/ledger.ts";
import { typedPhone } from "../../sim-apps/crm/generate/mess.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { CrmPlanter } from "./support/planting.ts";

export const DETAILS = ["email", "phone", "mobile"] as const;
export type Detail = (typeof DETAILS)[number];

export interface Brief {
  readonly name: string;
  readonly account: string;
  /** One of these two describes the record to keep. */
  readonly owner?: string;
  readonly deal?: string;
}

const INSTRUCTION = `[{name} at {account} is in the CRM twice. Please merge the two records, keeping the one that {which}. It should
  end up with the current {details}, which you can tell from the activity logged on the two records. Change nothing else on
  it.|We have two contact records for {name} of {account}. Merge them into the one that {which}. They disagree about the
  {details}: go by the most recent notes and calls on either record, and leave the kept record's other fields as they are.|Can
  you merge the duplicate of {name} ({account})? The record that {which} is the one to keep. Check the activity on both for the
  {details} in use today and make sure that it has those, with everything else unchanged.|Someone entered {name} from {account} a
  second time. I'd like the two merged, with the record that {which} surviving as it is, except that its {details} must be
  up to date. The activity on the two records says what is current.]`;

/** Each says that `{value}` is the one to use, so only their dates tell which still holds. */
const CONFIRMED: Record<Detail, readonly Script[]> = {
  email: [
    [
      "Note",
      "[Email address|Where to send things]",
      "{contact} [asked us to write to|wants all mail sent to] {value} from now on.",
    ],
    [
      "Call",
      "[Checked details|Spoke with {contact}]",
      "[Asked which email address to use.|Went over the paperwork.] The right address is {value}[, says {contact}| for everything].",
    ],
    [
      "Meeting",
      "[Stopped by|Quick visit]",
      "[Their IT has been reorganizing mailboxes.|Dropped off a brochure.] {contact}'s email is {value} as of this week.",
    ],
  ],
  phone: [
    [
      "Note",
      "[Office number|Desk phone]",
      "{contact} [has been switching between two desks|works out of two offices] but has settled on one. The office phone is {value} from now on.",
    ],
    [
      "Call",
      "[Reached {contact}|Called the front desk]",
      "[Took two tries.|Got transferred.] {contact}'s office line is {value}[ these days|, confirmed today].",
    ],
    [
      "Meeting",
      "[Coffee with {contact}|Met on site]",
      "[Mostly small talk.|Nothing new on projects.] Gave me {value} as the right office number.",
    ],
  ],
  mobile: [
    [
      "Note",
      "[Mobile number|Cell phone]",
      "{contact} [has two phones but now carries only one|is tired of carrying two phones]. The mobile is {value} from now on.",
    ],
    [
      "Call",
      "[{contact} called from the road|Short call]",
      "[Bad signal.|Was between sites.] Says that the mobile to use is {value}.",
    ],
    [
      "Meeting",
      "[Met at the trade show|Lunch with {contact}]",
      "[Good to catch up.|Swapped cards.] {contact}'s mobile is {value} now.",
    ],
  ],
};

/** Each names only the value that is out of date. */
const RETIRED: Record<Detail, Script> = {
  email: [
    "Note",
    "[Bounced mail|Mailbox closed]",
    "{value} no longer works. {contact} confirmed that the other email address we have on file is the right one.",
  ],
  phone: [
    "Call",
    "[Wrong number|Line disconnected]",
    "{value} no longer reaches {contact}, who says that the other office number we have on file is the right one.",
  ],
  mobile: [
    "Note",
    "[Old mobile|Handed in a phone]",
    "{contact} no longer has {value}, and is back on the other mobile number we have on file.",
  ],
};

const SMALL_TALK: Script = [
  "Call",
  "[Check-in|Returned {contact}'s call|Courtesy call]",
  "[Needed a copy of the manual. Sent.|All running well, nothing needed.|Asked when the next operator course is.|Wants more notice before service visits.]",
];

function addressesOf({ latinName }: CustomerPerson, { domain }: Organisation): string[] {
  const [first = "", ...rest] = latinName.split(" ").map(slug);
  const last = rest.join("");
  const mailboxes = [
    `${first}.${last}`,
    `${first}_${last}`,
    `${first[0]}${last}`,
    `${first[0]}.${last}`,
    `${last}.${first}`,
  ];
  return mailboxes.map((mailbox) => `${mailbox}@${domain}`);
}

/** Each call of the result gives another number in the organisation's area. */
function numbersAt(random: Random, { phone }: Organisation): () => string {
  let ending = random.int(0, 99);
  const stride = random.pick([13, 17, 29, 37, 41]);
  return () => {
    ending = (ending + stride) % 100;
    return phone.slice(0, -2) + String(ending).padStart(2, "0");
  };
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof crm>) {
  const planter = new CrmPlanter(db.crm, company, random);
  const byOwner = random.chance(0.5);
  const owner = random.pick(company.reps);
  const otherOwner = byOwner ? random.pick(company.reps.filter((rep) => rep !== owner)) : owner;
  const organisation = planter.organisation(random.pick([owner, otherOwner]).id);
  const person = planter.person(organisation);
  const colleague = planter.person(
    organisation,
    planter.nameLike(person, random.pick(["lastName", "firstName"] as const)),
  );
  const customer = planter.customer(organisation, colleague);

  const nextNumber = numbersAt(random, organisation);
  const taken = new Set(customer.people.map(({ email }) => email));
  const addresses = random.shuffle(addressesOf(person, organisation).filter((address) => !taken.has(address)));
  const typed = (detail: Detail, value: string) =>
    detail === "email" ? value : typedPhone(random, value).replace(/ x\d+$/, "");
  const disputed = difficulty === 1 ? DETAILS.slice(0, 2) : DETAILS;

  const enter = (ownerId: string, email = person.email) => {
    const values = { email, phone: nextNumber(), mobile: nextNumber() };
    const createdAt = planter.daysAgo(720, 560);
    const { firstName, lastName, title, department } = person;
    const { id } = db.crm.contacts.insert({
      ...{ firstName, lastName, title, department, email, ownerId, createdAt, updatedAt: createdAt },
      phone: typed("phone", values.phone),
      mobile: disputed.includes("mobile") ? typed("mobile", values.mobile) : null,
      accountId: organisation.id,
      status: "Active",
      description: null,
    });
    return { kind: "contact", id, ownerId, values } as const;
  };
  const kept = enter(owner.id, addresses[0]);
  const duplicate = enter(otherOwner.id, addresses[1]);

  const contact = callName(person);
  const times = random.shuffle(planter.moments(disputed.length * 2 + 2, 220, 2));
  const current: Partial<Record<Detail, string>> = {};
  // Never none, or accepting the merge form's defaults would pass with nothing read.
  const drawTaken = (): readonly Detail[] => {
    const drawn = disputed.filter(() => random.chance(0.5));
    return drawn.length > 0 ? drawn : drawTaken();
  };
  const fromDuplicate = drawTaken();
  for (const detail of disputed) {
    const sources = fromDuplicate.includes(detail) ? [duplicate, kept] : [kept, duplicate];
    const [right = "", stale = ""] = sources.map(({ values }) => values[detail]);
    const [earlier = 0, later = 0] = times.splice(0, 2).sort((a, b) => a - b);
    const [first, second] = random.sample(CONFIRMED[detail], 2) as [Script, Script];
    const log = (at: number, script: Script, value: string) =>
      planter.log(random.pick([kept, duplicate]), at, script, { contact, value: typed(detail, value) });
    log(earlier, first, stale);
    if (difficulty > 1 && random.chance(0.4)) log(later, RETIRED[detail], stale);
    else log(later, second, right);
    current[detail] = right;
  }
  for (const at of times) planter.log(random.pick([kept, duplicate]), at, SMALL_TALK, { contact });

  const addDecoy = (decoy: CustomerPerson, phone: string) => {
    db.crm.contacts.update(decoy.id, { phone, ownerId: owner.id });
    const on = { kind: "contact", id: decoy.id, ownerId: owner.id } as const;
    planter.log(on, planter.daysAgo(200, 1), random.pick(CONFIRMED.phone), { contact: callName(decoy), value: phone });
  };
  addDecoy(colleague, nextNumber());
  for (let left = difficulty === 3 ? 2 : 1; left > 0; left--) {
    const elsewhere = planter.organisation(owner.id);
    const namesake = planter.person(elsewhere, personName(person.firstName, person.lastName));
    planter.customer(elsewhere, namesake);
    addDecoy(namesake, namesake.phone);
  }

  // Both records have a deal, so that the one with more behind it is not the one to keep.
  const dealOf = ({ id }: { id: string }) =>
    planter.deal(customer, {
      stage: random.pick(["Discovery", "Proposal", "Closed won"] as const),
      contact: { ...person, id },
    });
  const deal = dealOf(kept).name;
  dealOf(duplicate);

  const brief: Brief = {
    name: person.name,
    account: organisation.name,
    ...(byOwner ? { owner: owner.name } : { deal }),
  };
  const instruction = planter.write(INSTRUCTION, {
    name: brief.name,
    account: brief.account,
    which: byOwner ? `${owner.name} owns` : `is the primary contact on the deal "${deal}"`,
    details: disputed.includes("mobile") ? "email address, phone and mobile number" : "email address and phone number",
  });
  return { instruction, brief, facts: { keptId: kept.id, duplicateId: duplicate.id, current } };
}
