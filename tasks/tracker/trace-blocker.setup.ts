import { newOrganisation } from "../../sim-apps/company/planting.ts";
import type { tracker } from "../../sim-apps/tracker/app.ts";
import type { Topic } from "../../sim-apps/tracker/generate/topics.ts";
import type { Issue } from "../../sim-apps/tracker/records.ts";
import type { Status } from "../../sim-apps/tracker/vocabulary.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { TrackerPlanter } from "./support/planting.ts";

const INSTRUCTION = `[{org} keeps asking about their issue with the {area}, and all I know is that it's blocked.|I have a call with
  {org} today, and their {area} issue in Tackline hasn't moved because it is blocked.|Why is nothing happening on the {area} issue
  that {org} is waiting for? It's marked as blocked.] [Follow what blocks it, and what blocks that, down to|Trace its blockers back
  to] the open issue that is not itself waiting for anything. Blockers that are done or canceled no longer count, and one that was
  closed as a duplicate stands for its original. [Which issue is it, and who is it assigned to?|I need that issue and its assignee.]
  Change nothing, and end with "Answer:", its key and the assignee's full name.`;

export function setup({ db, company, random, difficulty }: SetupContext<typeof tracker>) {
  const planter = new TrackerPlanter(db.tracker, company, random);
  const team = random.pick(["POR", "QUO"] as const);
  const [first, other] = planter.topics(team, 2) as [Topic, Topic];
  const customer = planter.customer(newOrganisation(random, company));
  const suspects: Issue[] = [];
  // Every issue is of the same age, so that the root is neither the oldest nor the newest.
  const add = (status: Status, topic: Topic, customerIds?: string[]) =>
    planter.bug(topic, {
      ...{ status, createdAt: planter.daysAgo(70, 12), assigneeId: random.pick(planter.coders(topic.team)) },
      ...(customerIds && { customerIds }),
    });
  const nextTopic = () =>
    planter.topic({ team: random.chance(0.7) ? team : random.pick(["POR", "QUO", "FW"] as const) });
  const addOpen = (topic = nextTopic()) => {
    const issue = add(random.pick(["Backlog", "Todo", "Todo", "In progress"] as const), topic);
    suspects.push(issue);
    return issue;
  };
  const addSideTracks = (issue: Issue) => {
    if (random.chance(0.3 * difficulty)) {
      const finished = add(random.pick(["Done", "Canceled"] as const), nextTopic());
      planter.relate("blocks", finished, issue);
      if (difficulty > 1) planter.relate("blocks", addOpen(), finished);
    }
    if (random.chance(0.2 * difficulty)) planter.relate("related", addOpen(), issue);
    if (random.chance(0.15 * difficulty)) planter.relate("blocks", issue, addOpen());
  };

  let waiting = add("Todo", first, [customer.id]);
  planter.relate("blocks", addOpen(), add("Todo", other, [customer.id]));
  const length = difficulty + random.int(1, 2);
  const duplicateAt = difficulty > 1 && random.chance(0.75) ? random.int(1, length) : 0;
  for (let link = 1; link <= length; link++) {
    addSideTracks(waiting);
    const topic = nextTopic();
    const blocker = addOpen(topic);
    const copy = {
      status: "Duplicate",
      duplicateOfId: blocker.id,
      createdAt: planter.after(blocker.createdAt, 9),
    } as const;
    planter.relate("blocks", link === duplicateAt ? planter.bug(topic, copy) : blocker, waiting);
    waiting = blocker;
  }
  addSideTracks(waiting);

  const described = (issue: Issue) => ({
    key: planter.keyOf(issue),
    assignee: db.tracker.users.require(issue.assigneeId ?? "").name,
  });
  const brief = { org: customer.name, area: first.area };
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: { root: described(waiting), suspects: suspects.sort((a, b) => a.createdAt - b.createdAt).map(described) },
  };
}
