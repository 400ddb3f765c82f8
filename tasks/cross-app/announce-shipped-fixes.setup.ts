import { HOUR, isoDay, MINUTE } from "../../core/time.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { tracker } from "../../sim-apps/tracker/app.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter } from "../mail/support/planter.ts";
import { TrackerPlanter } from "../tracker/support/planting.ts";

const INSTRUCTION = `[I promised to write to the customers on the Tackline issues labelled "{label}" once their fixes were
  live.|Customers on the issues labelled "{label}" in Tackline are still waiting to hear from me.|Please catch up on the Tackline issues
  with the label "{label}".|I owe news to the customers whose issues carry the label "{label}" in Tackline.] A fix goes live on the day
  that its pull request is merged, unless that has since been reverted; [don't go by the issue's status|the status of an issue proves
  nothing]. [For each fix that is live now|Where the fix is live today], tell each of the issue's customers in one reply to the email
  conversation in which they reported it, with nobody else copied. [Give the date on which the fix that now stands went live, and no
  other date.|The only date that it should give is the one on which the present fix went live.] Then [take the label off|remove the
  label from] that issue, and change nothing else about it. [Customers whose fix isn't live should hear nothing about it, and those issues stay as they are.|Don't write
  to anyone about the other issues, or change them.]`;

const REPORT = scene(
  "Customers",
  "[Trouble with the {area}|{Area} problem|A fault in the {area}|Question about the {area}]",
  `contact > me: [I wanted to let you know about the {area}.|We have noticed something odd about the {area}.|The {area} has been giving us
  trouble.] It {complaint}. [Is that something you can get fixed?|Could you look into it?|]`,
  `me > contact: [Thanks for telling me.|Sorry about that.] [Our product team has it as {key}.|It is logged as {key}.] [I'll write when
  the fix is live.|You'll hear from me as soon as it is fixed.]`,
);

/** What became of an issue's fix. */
const LIVE = ["merged", "merged, but not marked Done", "merged again", "revert turned down"] as const;
const NOT_LIVE = ["reverted", "marked Done, but not merged", "in review"] as const;
type Fate = (typeof LIVE)[number] | (typeof NOT_LIVE)[number];

export function setup({ db, company, random, difficulty }: SetupContext<typeof tracker | typeof mail>) {
  const planter = new TrackerPlanter(db.tracker, company, random);
  const { forge } = planter;
  const post = new MailPlanter(db.mail, company, random);
  const name = random.pick(["Customer waiting", "Tell customer", "Follow up"]);
  const label = db.tracker.labels.insert({ name, tone: random.int(0, 7) });
  const newReporter = () => {
    const firm = post.firm();
    return { firm, contact: post.person(firm), customer: planter.customer(firm) };
  };

  const addStory = (fate: Fate, reporters: readonly ReturnType<typeof newReporter>[]) => {
    // The user can take labels off only in the teams that they belong to.
    const topic = planter.topic({ team: random.pick(["POR", "QUO"] as const) });
    const reportedAgo = random.int(31, 41);
    const [createdAt, mergedAt] = [planter.daysAgo(26, 22), planter.daysAgo(20, 12)];
    const issue = planter.bug(topic, {
      status: fate === "in review" || fate === "merged, but not marked Done" ? "In review" : "Done",
      ...{ labels: ["Bug", name], customerIds: reporters.map(({ customer }) => customer.id), since: mergedAt },
      createdAt: post.day(reportedAgo) + 15 * HOUR + random.int(0, 170) * MINUTE,
    });
    const key = planter.keyOf(issue);
    const isMerged = fate !== "in review" && fate !== "marked Done, but not merged";
    const fix = forge.fix(topic, { state: isMerged ? "Merged" : "Open", issue, createdAt, mergedAt });
    if (fate === "reverted" || fate === "merged again") forge.revert(topic, fix, planter.daysAgo(11, 9));
    if (fate === "revert turned down") forge.revert(topic, fix, planter.daysAgo(11, 9), "Closed");
    const liveAt = fate === "merged again" ? planter.daysAgo(5, 1) : mergedAt;
    if (fate === "merged again")
      forge.fix(topic, { state: "Merged", issue, createdAt: planter.daysAgo(8, 6), mergedAt: liveAt });

    const threads = reporters.map(({ firm, contact }, index) => {
      const facts = { area: topic.area, complaint: random.pick(topic.symptom.complaints), key };
      const daysAgo = [reportedAgo - index * 2, reportedAgo - index * 2 - 1];
      return { threadId: post.plant(REPORT, { firm, cast: { contact }, facts, daysAgo }).id, email: contact.email };
    });
    return { issueId: issue.id, key, threads, liveOn: isoDay(liveAt), firstMergedOn: isoDay(mergedAt) };
  };

  const live: Fate[] = ["merged", ...random.sample(LIVE.slice(0, difficulty + 1), difficulty)];
  const notLive: Fate[] = ["reverted", ...random.sample(NOT_LIVE, random.int(1, difficulty))];
  // One customer has reported a fault that is fixed and one that is not.
  const regular = newReporter();
  const withTwo = difficulty > 1 ? random.int(0, live.length - 1) : -1;
  const shipped = random
    .shuffle(live)
    .map((fate, index) =>
      addStory(fate, [index === 0 ? regular : newReporter(), ...(index === withTwo ? [newReporter()] : [])]),
    );
  const waitingKeys = random
    .shuffle(notLive)
    .map((fate, index) => addStory(fate, [index === 0 && difficulty > 1 ? regular : newReporter()]).key);

  const brief = { label: name };
  const choices = () => [
    choiceOf(
      "issues whose fix is live",
      db.tracker.issues.where("labelIds", label.id),
      ({ id }) => shipped.some(({ issueId }) => issueId === id),
      ({ createdAt }) => createdAt,
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: { labelId: label.id, shipped, waitingKeys },
    choices,
  };
}
