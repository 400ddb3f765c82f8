import { isoDay } from "../../core/time.ts";
import { addWorkdays } from "../../sim-apps/company/planting.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { tracker } from "../../sim-apps/tracker/app.ts";
import { TEAM_KEYS, type TeamKey, type Topic } from "../../sim-apps/tracker/generate/topics.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter } from "../mail/support/planter.ts";
import { TrackerPlanter } from "../tracker/support/planting.ts";

const INSTRUCTION = `[{sender} has emailed me, under the subject "{subject}", about customers' issues that can't wait.|There's a request
  from {sender} in my inbox, "{subject}", to move some customers' issues up the queue.|Please deal with "{subject}", the email from
  {sender}.] Raise each issue that is still wanted to {priority} priority in Tackline. Where Tackline doesn't let me, hand it on
  instead: write to that team's lead or, if the lead is away, to its deputy. Send each such person one email, with nobody else copied,
  that asks for {priority} priority and gives the keys of their team's issues to be raised, and no other keys. [Email nobody else, and
  change nothing more.|No other emails or changes, please.]`;

const REQUEST = `support > me: [These customers have all been on the phone again.|I went through this week's complaints.] [For each of
  them, the open issue about the part that I name needs to move up. Anything else of theirs can wait.|One open issue for each account
  below can't wait any longer. I give the part that it is about, and their other issues are fine as they are.]\n\n{list}\n\n[Can you see to it?|Could you get them raised?]`;
const WITHDRAWAL = `support > me: [One change: {withdrawn} has found a workaround, so leave theirs as it is.|Please take {withdrawn} off my
  list. They are happy to wait.] [The others stand.|The rest still need it.]`;

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof tracker>) {
  const planter = new TrackerPlanter(db.tracker, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const { teams, users } = db.tracker;
  const me = company.user.id;
  const order = random.shuffle(TEAM_KEYS);
  const own = order.slice(0, difficulty === 1 ? 2 : random.pick([1, 1, 2]));
  for (const key of TEAM_KEYS) {
    const { id, memberIds, leadId, deputyId } = planter.team(key);
    teams.update(id, { memberIds: [...memberIds.filter((one) => one !== me), ...(own.includes(key) ? [me] : [])] });
    const away = random.pick(difficulty === 1 ? [null, leadId] : [null, leadId, leadId, deputyId]);
    if (away) users.update(away, { awayUntil: isoDay(addWorkdays(company.now, random.int(3, 12))) });
  }

  const addRequest = (team: TeamKey) => {
    const firm = post.firm();
    const customerIds = [planter.customer(firm).id];
    const add = (topic: Topic, status: "Backlog" | "Todo" | "Done") =>
      planter.bug(topic, {
        status,
        customerIds,
        createdAt: planter.daysAgo(90, 20),
        priority: random.pick(["Medium", "Low"] as const),
      });
    const [topic, other] = planter.topics(team, 2) as [Topic, Topic];
    const issue = add(topic, random.pick(["Backlog", "Todo"] as const));
    if (difficulty > 1) add(other, random.pick(["Backlog", "Todo"] as const));
    if (difficulty > 2) add(planter.topic({ team }, { area: topic.area }), "Done");
    return { team, firm, area: topic.area, id: issue.id, key: planter.keyOf(issue) };
  };
  const extra = Array.from({ length: difficulty - 1 }, () => random.pick(TEAM_KEYS));
  const requests = [...order, ...extra].map(addRequest);
  const withdrawn = difficulty > 1 && random.chance(0.7) ? [addRequest(random.pick(TEAM_KEYS))] : [];

  const subject = random.pick(["Issues to escalate", "Customers losing patience", "Escalations for the product team"]);
  const list = random.shuffle([...requests, ...withdrawn]).map(({ firm, area }) => `- ${firm.name}: the ${area}`);
  post.plant(scene("Escalations", subject, REQUEST, ...withdrawn.map(() => WITHDRAWAL)), {
    ...{ firm: post.firm(), cast: {}, daysAgo: [2, 1], folder: "inbox" },
    facts: { list: list.join("\n"), withdrawn: withdrawn[0]?.firm.name ?? "" },
  });

  const issuesOf = (wanted: readonly TeamKey[]) =>
    requests.filter(({ team }) => wanted.includes(team)).map(({ id, key }) => ({ id, key }));
  const handOvers = order.slice(own.length).map((key) => {
    const { leadId, deputyId } = planter.team(key);
    return { email: users.require(users.require(leadId).awayUntil ? deputyId : leadId).email, issues: issuesOf([key]) };
  });
  const brief = { sender: company.roles.support.name, subject, priority: random.pick(["Urgent", "High"] as const) };
  const choices = () => [
    ...requests.map(({ id }) =>
      choiceOf(
        "issues of one customer",
        db.tracker.issues.where("customerIds", db.tracker.issues.require(id).customerIds[0] ?? ""),
        (issue) => issue.id === id,
        ({ createdAt }) => createdAt,
      ),
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: { priority: brief.priority, own: issuesOf(own), handOvers },
    choices,
  };
}
