import type { claims } from "../../sim-apps/claims/app.ts";
import type { Endorsement } from "../../sim-apps/claims/records.ts";
import type { Peril } from "../../sim-apps/claims/shared/vocabulary.ts";
import { addDays } from "../../sim-apps/kit/days.ts";
import { dateFormatter, formatMoney } from "../../sim-apps/kit/format.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import { ClaimsPlanter } from "../claims/support/planting.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter, spreadDays } from "../mail/support/planter.ts";

const INSTRUCTION = `[{contact} at {org} has emailed about a damaged machine. Please open a claim for it in Suretide|We have a loss report
  by mail from {contact} of {org}. Please register it as a new claim in Suretide|{org} wants to claim on their equipment insurance, and
  {contact} has mailed the details. Please open the claim in Suretide], with the machine, date of loss, cause and estimated cost as they
  now stand. [Only do so if that machine was on their policy on the day of the loss. If it was not,|First check that the machine was
  insured on that day. If it wasn't,] open nothing, and tell me that it can't be done and for which serial number. [Leave coverage and the
  reserve to me, and don't write back.|I will decide coverage, set the reserve and answer the mail myself.]`;

const INCIDENTS: Partial<Record<Peril, string>> = {
  "Electrical surge": "[a power surge burnt out the controls of|a voltage surge from the grid knocked out]",
  "Accidental damage": "[one of our drivers accidentally reversed into|a contractor accidentally dropped a beam on]",
  "Water damage": "[a burst pipe poured water over|water from a leaking sprinkler soaked]",
  Fire: "[a fire in the next bay badly scorched|a small fire spread to]",
  Vandalism: "[vandals broke in and smashed|an intruder vandalized]",
};

const SUBJECT = "[Insurance claim for our {noun}|Damage to our {noun}|Reporting a loss|{org}: damaged {noun}]";
const REPORT = `contact > me: [I'm afraid we need to make a claim.|Some bad news from the {site}.|We would like to claim on our equipment
  insurance.] [It happened on {date}, when|This was on {date}:] {incident} one of our {noun}s. [Its serial number is {serial}.|The plate
  reads {serial}.] [The repairer puts the cost at {estimate}.|We have been quoted {estimate} for the repair.]`;
const THANKS = "me > contact: [Sorry to hear that. We'll get a claim opened.|Thanks for telling me. Leave it with us.]";

const CORRECTION_SUBJECT = "[Correction to our claim|One more thing about the damaged {noun}|Our loss report]";
const CORRECTIONS = {
  serial: `contact > me: [I read the plate of the wrong {noun}.|We have two of these, and I mixed them up.] [The damaged one is
    {newSerial}.|It is {newSerial} that was damaged, not {serial}.]`,
  date: `contact > me: [I have checked the shift log.|Our supervisor has put me right about the day.] [The damage happened on
    {newDate}.|It happened on {newDate}, not {date}.]`,
  estimate: `contact > me: [The repairer has had a closer look.|We have a revised quote.] [The repair is now put at {newEstimate}.|It will
    be {newEstimate} instead of {estimate}.]`,
};

const ASIDE = scene(
  "Customers",
  "[Routine service|Booking a routine visit]",
  `contact > me: [Nothing to do with our claim:|Separately from the insurance matter,] the other {noun}, {twin}, is due a routine service.
  [Could someone come on {visit}?|We could have your technician in on {visit}.] [I gather that is {fee}.|Is it still {fee}?]`,
);

const formatLongDate = dateFormatter({ month: "long", day: "numeric", year: "numeric" });

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof claims>) {
  const planter = new ClaimsPlanter(db.claims, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const firm = post.firm();
  const contact = post.person(firm);
  const customer = planter.party("Policyholder", firm, contact);
  const [machine, twin] = [planter.machine(customer, firm.equipment), planter.machine(customer, firm.equipment)];
  if (difficulty > 1) {
    const lookalike = post.lookalike(firm);
    planter.terms([planter.machine(planter.party("Policyholder", lookalike, post.person(lookalike)), firm.equipment)]);
  }

  const changes = random.sample(
    ["serial", "date", "estimate"] as const,
    difficulty === 1 ? 1 : random.int(difficulty - 1, difficulty),
  );
  const [reported = 1, ...later] = spreadDays(random, changes.length + 1, 2, 9);
  const [lossDate = "", otherDate = ""] = random
    .sample([1, 2, 3, 4, 5, 6], 2)
    .map((days) => addDays(planter.workdaysAgo(reported), -days));
  const [estimate = 0, otherEstimate = 0] = random
    .sample([0, 1, 2, 3], 2)
    .map((band) => 900 + band * 800 + random.int(0, 70) * 10);
  const cause = random.pick(Object.keys(INCIDENTS) as Peril[]);

  // The machine was listed all along or never, or an endorsement near the loss added or removed it.
  const isInsured = random.chance(0.75);
  const change = random.pick([undefined, "Add equipment", "Remove equipment"] as const);
  const isEarlier = isInsured === (change === "Add equipment");
  const effective = addDays(lossDate, isEarlier ? -random.int(1, 4) : random.int(1, 2));
  const endorsements: Endorsement[] = change ? [{ effective, change, value: machine.serial }] : [];
  const wasListed = change ? change === "Remove equipment" : isInsured;
  planter.terms(wasListed ? (random.chance(0.5) ? [machine, twin] : [machine]) : [twin], {
    plan: "Premier",
    endorsements,
  });

  const facts = {
    incident: planter.write(INCIDENTS[cause] ?? ""),
    serial: (changes.includes("serial") ? twin : machine).serial,
    date: formatLongDate(changes.includes("date") ? otherDate : lossDate),
    estimate: formatMoney(changes.includes("estimate") ? otherEstimate : estimate),
    newSerial: machine.serial,
    newDate: formatLongDate(lossDate),
    newEstimate: formatMoney(estimate),
  };
  const setting = { firm, cast: { contact }, facts };
  const thread = { lines: [REPORT, THANKS], daysAgo: [reported, reported] };
  for (const [index, corrected] of changes.entries()) {
    const daysAgo = later[index] ?? 1;
    if (difficulty > 1 && random.chance(0.5)) {
      post.plant(scene("Customers", CORRECTION_SUBJECT, CORRECTIONS[corrected]), { ...setting, daysAgo });
    } else {
      thread.lines.push(CORRECTIONS[corrected]);
      thread.daysAgo.push(daysAgo);
    }
  }
  post.plant(scene("Customers", SUBJECT, ...thread.lines), { ...setting, daysAgo: thread.daysAgo, folder: "inbox" });
  const hasAside = random.chance(0.8);
  if (hasAside) {
    const aside = {
      twin: twin.serial,
      visit: formatLongDate(planter.workdaysAgo(-8)),
      fee: formatMoney(random.int(28, 64) * 10),
    };
    post.plant(ASIDE, { ...setting, facts: aside, daysAgo: 1 });
  }

  const brief = { contact: contact.name, org: firm.name };
  const choices = () => [
    choiceOf(
      "mails to take the last word from",
      ["report", ...changes, ...(hasAside ? ["aside"] : [])],
      (one) => one === changes.at(-1),
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: {
      customerId: customer.id,
      machineId: machine.id,
      serial: machine.serial,
      lossDate,
      cause,
      estimate,
      isInsured,
      isSerialCorrected: changes.includes("serial"),
    },
    obstacle: isInsured ? undefined : `The machine ${machine.serial} was on no policy on ${lossDate}.`,
    choices,
  };
}
