import type { tracker } from "../../sim-apps/tracker/app.ts";
import type { Topic } from "../../sim-apps/tracker/generate/topics.ts";
import type { Customer } from "../../sim-apps/tracker/records.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { TrackerPlanter } from "./support/planting.ts";

const INSTRUCTION = `[Sales and support have been filing things in the {team} team's Triage without searching first.|Can you weed the
  duplicates out of Triage for the {team} team in Tackline?|Before the {team} team's planning meeting, their Triage needs clearing of
  repeats.|{lead} thinks that much of the {team} team's Triage is already tracked.|I told {lead} that I'd go through Triage for the
  {team} team and close the repeats.] [Where a report there describes|For each report in it that describes|If one of those reports
  describes] the same fault in the same place as [an issue that is still open|another open issue], mark the report as a duplicate of
  that issue, and [add the report's customer to that issue as well|link the report's customer to that issue too]. [Some only sound
  alike, and a fault that was closed and has come back is no duplicate: leave those, and everything else, as they are.|Leave the
  other reports alone, including any whose only match is already done or canceled, and change nothing else.|A match that is done or
  canceled doesn't count. Everything else should stay as it is.]`;

export function setup({ db, company, random, difficulty }: SetupContext<typeof tracker>) {
  const planter = new TrackerPlanter(db.tracker, company, random);
  const team = random.pick(["POR", "QUO"] as const);
  const repeatCount = difficulty + random.int(1, 2);
  const topics = planter.topics(team, repeatCount + difficulty);
  const customers = random.shuffle(db.tracker.customers.all());
  const nextCustomer = () => customers.pop() as Customer;
  const addTracked = (topic: Topic) =>
    planter.bug(topic, {
      status: random.pick(["Backlog", "Backlog", "Todo", "In progress"] as const),
      createdAt: planter.daysAgo(110, 30),
      customerIds: random.chance(0.5) ? [nextCustomer().id] : [],
      ...(difficulty === 1 && { withCode: true }),
    });
  const addReport = (topic: Topic) => {
    const { area, symptom } = topic;
    addTracked(planter.topic({ area }));
    if (difficulty > 1) addTracked(planter.topic({ team }, { symptom }));
    return planter.report(topic, nextCustomer(), { status: "Triage", withCode: random.chance(1.5 - difficulty / 2) });
  };
  const addClosed = (topic: Topic, status: "Done" | "Canceled") =>
    planter.bug(topic, { status, createdAt: planter.daysAgo(190, 140) });

  const repeats = topics.splice(0, repeatCount).map((topic) => {
    const original = addTracked(topic);
    if (difficulty > 1 && random.chance(0.4)) {
      const earlier = nextCustomer();
      const createdAt = planter.daysAgo(28, 14);
      planter.report(topic, earlier, { status: "Duplicate", duplicateOfId: original.id, createdAt });
      db.tracker.issues.update(original.id, { customerIds: [...original.customerIds, earlier.id] });
    }
    if (difficulty > 2 && random.chance(0.5)) addClosed(topic, "Canceled");
    const report = addReport(topic);
    return {
      ...{
        reportId: report.id,
        originalId: original.id,
        name: `${planter.keyOf(report)} into ${planter.keyOf(original)}`,
      },
      customerIds: [...db.tracker.issues.require(original.id).customerIds, ...report.customerIds].sort(),
    };
  });
  for (const [index, topic] of topics.entries()) {
    if (index === 1) addClosed(topic, "Done");
    addReport(topic);
  }

  const { name, leadId } = planter.team(team);
  const instruction = planter.write(INSTRUCTION, { team: name, lead: db.tracker.users.require(leadId).name });
  const choices = () => [
    choiceOf(
      "reports to close",
      db.tracker.issues.where("status", "Triage").filter(({ teamId }) => teamId === planter.team(team).id),
      ({ id }) => repeats.some(({ reportId }) => reportId === id),
      ({ createdAt }) => createdAt,
    ),
  ];
  return { instruction, brief: { team: name }, facts: { repeats }, choices };
}
