import type { chat } from "../../sim-apps/chat/app.ts";
import { placeName } from "../../sim-apps/company/naming.ts";
import { callName, phoneNumber } from "../../sim-apps/company/planting.ts";
import { STREET_KINDS } from "../../sim-apps/company/vocabulary/organisation-names.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { colleague, partyOf } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import { ChatPlanter } from "../chat/support/planting.ts";
import { CrmPlanter } from "../crm/support/planting.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter } from "../mail/support/planter.ts";

const INSTRUCTION = `[{org} is moving, and {contact} emailed us the new details.|{contact} wrote by email that {org} has new premises.|There's
  an email from {contact} about {org}'s move.] [Please put the new street, postal code and main phone on their account in
  Keelson.|Update the street, postal code and phone of their Keelson account to match.] [I believe it came up in Natterby too, so
  use whatever is most recent for each.|Some of it may have been corrected since, by mail or in Natterby: the latest word
  counts.] [Change nothing else.|Leave the rest of the record as it is.]`;

const NOTICE = `contact > me: [We are moving across town at the end of the month.|Please note that we have new premises.] Our new street address
  is {street}, and the postal code is {postalCode}. The main phone becomes {phone}. [My own line stays the same.|Please update your records.]`;
const BY_MAIL =
  "contact > me: [One more change about our move, I'm afraid.|A correction about our move.] The {label} is {value}. [This is final.|Sorry for the trouble.]";
const BY_CHAT = `[Just spoke to {first} at {org}.|{first} from {org} rang.|Heard from {org} today.] [There was a slip in the mail about the move:|One
  detail of their move has changed:] the {label} is {value}.`;
const IN_THREAD =
  "[Careful, {first} called me afterwards:|I've just had {first} on the phone, and] the {label} is {value}.";
const RUMOUR =
  "[Nothing official yet, but|Early word, to be confirmed by mail:] {org} is moving, and the {label} is {value}.";

export const LABELS = { street: "street address", postalCode: "postal code", phone: "main phone" } as const;
export type Detail = keyof typeof LABELS;
export const DETAILS = Object.keys(LABELS) as Detail[];

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof chat | typeof crm>) {
  const records = new CrmPlanter(db.crm, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const talk = new ChatPlanter(db.chat, company, random);

  const addMove = (corrected: readonly Detail[], recorrected: readonly Detail[]) => {
    const rep = random.pick(company.reps);
    const customer = records.customer({ ...records.organisation(rep.id), ...talk.firm() });
    const [person] = customer.people;
    const firm = { ...customer, equipment: random.pick(records.machines), rep: colleague(company, rep) };
    post.addContact(person, firm);
    const used = new Set([customer.address.postalCode, customer.phone, ...customer.people.map(({ phone }) => phone)]);
    const draw = (detail: Detail): string => {
      const value = {
        street: `${random.int(12, 9800)} ${placeName(random)} ${random.pick(STREET_KINDS)}`,
        postalCode: `${customer.address.postalCode?.slice(0, 3)}${random.int(10, 89)}`,
        phone: phoneNumber(random, customer.phone),
      }[detail];
      if (used.has(value)) return draw(detail);
      used.add(value);
      return value;
    };
    const details = { street: draw("street"), postalCode: draw("postalCode"), phone: draw("phone") };
    const names = { org: customer.shortName, first: callName(person) };
    const about = (detail: Detail, value: string) => ({ ...names, label: LABELS[detail], value });
    const correct = (detail: Detail) => {
      details[detail] = draw(detail);
      return about(detail, details[detail]);
    };
    const mailed = (subject: string, line: string, facts: Record<string, string>, daysAgo: number) =>
      post.plant(scene("Customers", subject, line), {
        firm,
        cast: { contact: partyOf(person, customer.name) },
        facts,
        daysAgo,
      });

    mailed("[Our new address|{org} is moving|Change of premises]", NOTICE, { ...details }, random.int(9, 12));
    for (const detail of corrected) {
      const from = random.pick([rep, company.roles.shipping, company.roles.receivables]);
      const at = talk.daysAgo(random.int(4, 8));
      if (difficulty > 1 && random.chance(0.4)) {
        const opening = talk.write(
          "[Has everyone seen that {org} is moving?|Reminder that {org} is moving soon.]",
          names,
        );
        talk.exchange("sales", at, [company.roles.salesOps, opening], [from, talk.write(IN_THREAD, correct(detail))]);
      } else
        talk.post(
          random.pick([talk.direct(from), "sales", "logistics"]),
          [from, talk.write(BY_CHAT, correct(detail))],
          at,
        );
    }
    for (const detail of recorrected)
      mailed("[About our move|Correction to our details]", BY_MAIL, correct(detail), random.int(1, 3));
    // Older than the mail, so that the chat is not always right.
    for (const detail of DETAILS.filter((one) => difficulty > 1 && !corrected.includes(one)).slice(0, 1)) {
      talk.post("sales", [rep, talk.write(RUMOUR, about(detail, draw(detail)))], talk.daysAgo(random.int(14, 22)));
    }
    return { customer, person, details };
  };

  const corrected = random.sample(DETAILS, difficulty === 3 ? 2 : random.int(1, difficulty));
  const { customer, person, details } = addMove(corrected, corrected.slice(0, difficulty === 3 ? 1 : 0));
  if (difficulty > 1) addMove([random.pick(DETAILS)], []);

  // As a place in the list, since the instruction names every detail.
  const lastInChat = DETAILS.indexOf(corrected.at(-1) as Detail);
  const brief = { org: customer.shortName, contact: person.name };
  return {
    instruction: talk.write(INSTRUCTION, brief),
    brief,
    facts: { accountId: customer.id, city: customer.address.city, details, lastInChat },
  };
}
