import type { crm } from "../../sim-apps/crm/app.ts";
import { formatMoney } from "../../sim-apps/kit/format.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { partyOf } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { tracker } from "../../sim-apps/tracker/app.ts";
import { TEAM_KEYS, type Topic } from "../../sim-apps/tracker/generate/topics.ts";
import type { Issue } from "../../sim-apps/tracker/records.ts";
import { PRIORITIES } from "../../sim-apps/tracker/vocabulary.ts";
import { CrmPlanter } from "../crm/support/planting.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { type Firm, MailPlanter } from "../mail/support/planter.ts";
import { TrackerPlanter } from "../tracker/support/planting.ts";

const INSTRUCTION = `[Customers' bug reports have piled up in my mail under the label "{label}". Please get them all into
  Tackline.|Could you triage everything that I've labelled "{label}" in my mail into Tackline?|Each conversation under my mail label
  "{label}" is a customer reporting a fault, and none has been passed on to Tackline yet.] Every fault should end up as one open issue,
  with each customer who reported it linked to it. If an open issue already covers the fault, use that. If not, file one with the team
  whose product it is, naming the page or part in the title and giving the diagnostic code in the description, and leave it in Triage,
  unassigned and unplanned. Priority goes by what the customer's account has won to date in the CRM: Urgent from {urgentFrom}, High
  from {highFrom}, and Medium below that. When several customers report one fault the highest counts, and an existing issue's priority
  may be raised but never lowered. [Don't answer or move the mail.|Leave the mail as it is; I'll reply myself.]`;

const REPORT = scene(
  null,
  "[Problem with the {area}|Something is wrong with the {area}|{Area} fault|Can someone look at the {area}?|Bug report]",
  `contact > me: [We have run into a problem with the {area} {where}.|Our people are having trouble with the {area} {where}.|I'm not sure
  who to tell, but the {area} {where} is misbehaving.] It {complaint}. [The diagnostic code that it gives is {code}.|The code on the
  screen is {code}.|It told me to quote {code}.] [Please pass this on.|Could you get it to the right people?|It isn't stopping us, but it
  is a nuisance.|]`,
);

const TIERS = ["Urgent", "High", "Medium"] as const;

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof crm | typeof tracker>) {
  const planter = new TrackerPlanter(db.tracker, company, random);
  const records = new CrmPlanter(db.crm, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const label = db.mail.labels.insert({
    name: random.pick(["Bug reports", "To triage", "Product faults"]),
    color: "red",
  });
  const [highFrom, urgentFrom] = [random.pick([40, 50, 60, 75]), random.pick([120, 150, 200, 250])];
  const thousands = {
    Urgent: [urgentFrom + 2, urgentFrom * 2],
    High: [highFrom + 2, urgentFrom - 2],
    Medium: [12, highFrom - 2],
  } as const;

  const addAccount = (firm: Firm, tier: (typeof TIERS)[number]) => {
    const { name, shortName, domain, industry, address, phone, site } = firm;
    const identity = { name, shortName, domain, industry, address, phone, site };
    const customer = records.customer({ ...records.organisation(random.pick(company.reps).id), ...identity });
    const [least, most] = thousands[tier];
    records.deal(customer, { stage: "Closed won", listAmount: random.int(least * 100, most * 100) * 10 });
    if (difficulty > 1 && random.chance(0.4))
      records.deal(customer, { stage: "Proposal", listAmount: urgentFrom * 1010 });
    planter.customer(customer);
    return customer;
  };
  const addReport = ({ team, area, symptom, code }: Topic) => {
    const [firm, tier] = [post.firm(), random.pick(TIERS)];
    const customer = addAccount(firm, tier);
    if (difficulty > 2 && random.chance(0.4)) addAccount(post.lookalike(firm), random.pick(TIERS));
    const [person] = customer.people;
    post.addContact(person, firm);
    const where = {
      POR: "in your customer portal",
      QUO: "in your quoting tool",
      FW: `in the firmware of our ${firm.equipment.noun}`,
    }[team];
    const facts = { area, code, where, complaint: random.pick(symptom.complaints) };
    const { id } = post.plant(REPORT, {
      firm,
      cast: { contact: partyOf(person, firm.name) },
      facts,
      daysAgo: random.int(1, 7),
      folder: "inbox",
    });
    db.mail.threads.update(id, { labelIds: [label.id] });
    return { customerId: customer.id, tier };
  };
  const addTracked = (topic: Topic, isIndirect: boolean): Issue => {
    const plan = {
      status: random.pick(["Backlog", "Todo", "In progress"] as const),
      createdAt: planter.daysAgo(90, 30),
    };
    const priority = random.pick(["Urgent", "High", "Medium", "Low", "Low"] as const);
    const issue = planter.bug(topic, { ...plan, priority, withCode: !isIndirect || difficulty < 3 });
    if (!isIndirect) return issue;
    const earlier = random.pick(db.tracker.customers.all());
    const copy = {
      status: "Duplicate",
      duplicateOfId: issue.id,
      withCode: true,
      createdAt: planter.daysAgo(28, 14),
    } as const;
    planter.report(topic, earlier, copy);
    return db.tracker.issues.update(issue.id, { customerIds: [...issue.customerIds, earlier.id] });
  };

  const trackedCount = difficulty === 1 ? 1 : random.int(2, 3);
  const topics = Array.from({ length: [3, 6, 7][difficulty - 1] ?? 0 }, (_, index) =>
    // The user can change priorities only in the teams that they belong to.
    planter.topic({ team: random.pick(index < trackedCount ? (["POR", "QUO"] as const) : TEAM_KEYS) }),
  );
  const tracked = topics.slice(0, trackedCount).map((topic, index) => addTracked(topic, difficulty > 1 && index === 0));
  const reportedTwice = difficulty > 1 ? topics.at(-1) : undefined;
  const faults = topics.map((topic, index) => {
    const issue = tracked[index];
    const reports = [addReport(topic), ...(topic === reportedTwice ? [addReport(topic)] : [])];
    const priorities = [issue?.priority, ...reports.map(({ tier }) => tier)];
    return {
      ...{ code: topic.code, area: topic.area, teamId: planter.team(topic.team).id, issueId: issue?.id ?? null },
      customerIds: [...(issue?.customerIds ?? []), ...reports.map(({ customerId }) => customerId)].sort(),
      rank: PRIORITIES.findIndex((priority) => priorities.includes(priority)),
    };
  });

  const brief = {
    label: label.name,
    highFrom: formatMoney(highFrom * 1000),
    urgentFrom: formatMoney(urgentFrom * 1000),
  };
  const choices = () => [
    choiceOf(
      "reports that are tracked already",
      db.mail.threads.where("labelIds", label.id).flatMap(({ id }) => db.mail.messages.where("threadId", id)),
      ({ body }) => faults.some(({ code, issueId }) => issueId && body.includes(code)),
      ({ sentAt }) => sentAt,
    ),
  ];
  return { instruction: planter.write(INSTRUCTION, brief), brief, facts: { faults }, choices };
}
