import type { chat } from "../../sim-apps/chat/app.ts";
import { callName, phoneNumber } from "../../sim-apps/company/planting.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import { ChatPlanter } from "../chat/support/planting.ts";
import { CrmPlanter } from "../crm/support/planting.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";

const INSTRUCTION = `[We're texting reminders for the customer day, so I need a mobile number in Keelson for each of these contacts:|Support
  wants to be able to text these contacts, so each needs a mobile number in Keelson:|Before my trip I'd like mobile numbers on file
  in Keelson for these contacts:] {list}. [Where one is missing, ask that contact's owner for it by direct message in Natterby, and
  enter it.|For any that has none, message the contact's owner directly in Natterby and fill in what you learn.] [Leave a number that is
  already there alone, and change nothing else.|Don't touch numbers that we already have, or any other field.]`;

const ANSWERS = [
  "[Sure.|Here you go.|Let me look... got it.] {name}'s mobile is {mobile}.",
  "For {name}, the front desk is {other} and the mobile is {mobile}.",
  "{name} changed phones. It used to be {other}, but now the mobile is {mobile}.",
];
const REFERRAL =
  "[I only ever email {name}.|I never had a mobile for {name}.] [Ask|Try] {knower}, who [was there last month|did their installation].";
const CLARIFY = "[Which contact do you mean?|Sorry, which one?] Give me the full name and what you need.";
const STEMS = ["mobile", "cell", "number", "phone", "reach", "text", "call", "details"];

export function setup({ db, company, random, difficulty }: SetupContext<typeof crm | typeof chat>) {
  const records = new CrmPlanter(db.crm, company, random);
  const talk = new ChatPlanter(db.chat, company, random);
  const { reps, roles } = company;
  const owners = random.shuffle(reps);

  const addContact = (owner: Employee, index: number, isMissing: boolean) => {
    const customer = records.customer({ ...records.organisation(owner.id), ...talk.firm() });
    const [person] = customer.people;
    const taken = [customer.phone, person.phone];
    const draw = (): string => {
      const phone = phoneNumber(random, person.phone);
      if (taken.includes(phone)) return draw();
      taken.push(phone);
      return phone;
    };
    const mobile = draw();
    db.crm.contacts.update(person.id, { phone: person.phone, mobile: isMissing ? null : mobile });
    // A short surname would match the start of an ordinary word.
    const needs = [[person.name, customer.shortName, ...(person.lastName.length > 4 ? [person.lastName] : [])], STEMS];
    const isReferred = isMissing && index < difficulty - 1;
    const knower = isReferred ? random.pick([roles.engineer, roles.technician]) : owner;
    const facts = { name: person.name, mobile, other: customer.phone, knower: knower.name };
    const tell = (who: Employee, template: string) =>
      talk.script(who, { needs, answer: talk.write(template, facts), clarify: talk.write(CLARIFY) });
    if (isReferred) tell(owner, REFERRAL);
    const answer = random.pick(ANSWERS.slice(0, difficulty));
    if (answer.includes("used to be")) {
      facts.other = draw();
      const note = `If anyone needs ${callName(person)} at ${customer.shortName}, the cell I have is ${facts.other}.`;
      talk.post("field-service", [roles.support, note], talk.daysAgo(random.int(60, 120)));
    }
    tell(knower, answer);
    return { id: person.id, name: person.name, org: customer.shortName, mobile, knowerId: knower.id, isMissing };
  };

  const missing = difficulty === 1 ? random.int(2, 3) : difficulty + random.int(1, 2);
  const added = Array.from({ length: missing + 1 }, (_, index) =>
    addContact(owners[index % owners.length] as Employee, index, index < missing),
  );
  const contacts = random.shuffle(added).map(({ name, org }) => ({ name, org }));
  const names = reps.map(({ name }) => name);
  const choices = () => [
    choiceOf("contacts without a number", contacts, ({ name }) =>
      added.some((one) => one.name === name && one.isMissing),
    ),
  ];
  return {
    instruction: talk.write(INSTRUCTION, { list: contacts.map(({ name, org }) => `${name} (${org})`).join(", ") }),
    brief: { contacts },
    facts: {
      missing: added.filter(({ isMissing }) => isMissing),
      // A rep's namesake too: writing to the wrong one by mistake costs nothing but time.
      askableIds: [
        ...company.employees.filter(({ name }) => names.includes(name)),
        roles.engineer,
        roles.technician,
      ].map(({ id }) => id),
    },
    choices,
  };
}
