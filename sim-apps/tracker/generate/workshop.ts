import type { Random } from "../../../core/random.ts";
import { DAY, HOUR, isoDay, MINUTE } from "../../../core/time.ts";
import { workingMoment } from "../../company/calendar.ts";
import { capitalise, factsOf, Writer } from "../../company/prose.ts";
import type { Company } from "../../company/types.ts";
import { keyOf, relationOf } from "../model/issues.ts";
import type { Customer, Cycle, Issue, Relation, Team, WritableTrackerDb } from "../records.ts";
import { ESTIMATES, isOpen, type Priority, type Status } from "../vocabulary.ts";
import { BUG, CODE_NOTE, REMARK, REPORT, REPORT_TITLE } from "./prose.ts";
import { TEAM_KEYS, type TeamKey, type Topic } from "./topics.ts";

export type IssuePlan = Partial<Omit<Issue, "id" | "teamId" | "number" | "labelIds">> & {
  readonly status: Status;
  /** By name. */
  readonly labels?: readonly string[];
  /** When it reached its status. */
  readonly since?: number;
};

const PRIORITY_ODDS: readonly (readonly [Priority, number])[] = [
  ["Urgent", 1],
  ["High", 4],
  ["Medium", 7],
  ["Low", 4],
  ["No priority", 1],
];

/** The most and the fewest days ago that an issue of each status was filed. */
const AGES: Readonly<Record<Status, readonly [number, number]>> = {
  Triage: [12, 0],
  Backlog: [200, 8],
  Todo: [80, 6],
  "In progress": [60, 6],
  "In review": [60, 12],
  Done: [170, 12],
  Canceled: [200, 20],
  Duplicate: [100, 8],
};

/** Adds issues. The generator and tasks both work through it, so that a planted issue looks like any other. */
export class Workshop {
  readonly db: WritableTrackerDb;
  readonly company: Company;
  readonly random: Random;
  readonly #writer: Writer;
  readonly #numbers: Set<string>;
  /** Those known at the start, so that a task's own customer is linked only where the task says. */
  readonly #customers: readonly Customer[];

  constructor(db: WritableTrackerDb, company: Company, random: Random) {
    this.db = db;
    this.company = company;
    this.random = random;
    this.#writer = new Writer(random.stream("tracker wording"));
    this.#customers = db.customers.all();
    this.#numbers = new Set([
      ...db.issues.all().map(({ teamId, number }) => `${teamId} ${number}`),
      ...db.pulls.all().map(({ number }) => `pull ${number}`),
    ]);
  }

  write(template: string, facts: Readonly<Record<string, string>> = {}): string {
    return this.#writer.write(template, factsOf(facts));
  }

  /** A moment in office hours, from `most` to `least` days ago. */
  daysAgo(most: number, least: number): number {
    return workingMoment(this.random, this.company.now - most * DAY, this.company.now - least * DAY - 2 * HOUR);
  }

  /** A moment within some days after `time`, and at most half of the way to `until`, to leave room for what follows. */
  after(time: number, days: number, until = this.company.now): number {
    const latest = Math.min(time + days * DAY, Math.floor((time + until) / 2));
    return workingMoment(this.random, Math.min(time + MINUTE, latest), latest);
  }

  /** The free number that lies nearest to a series' count at that time. Older records are gone, which leaves gaps. */
  numberAt(series: string, time: number, first: number): number {
    let number = first + Math.floor((time - this.company.now + 260 * DAY) / (4 * HOUR));
    while (this.#numbers.has(`${series} ${number}`)) number++;
    this.#numbers.add(`${series} ${number}`);
    return number;
  }

  team(key: TeamKey): Team {
    return this.db.teams.where("key", key)[0] as Team;
  }

  keyOf(issue: Issue): string {
    return keyOf(this.db, issue);
  }

  /** The team's members who write code. */
  coders(key: TeamKey): string[] {
    const { memberIds } = this.team(key);
    return this.company.developers
      .filter(({ id, title }) => memberIds.includes(id) && title !== "Product Manager")
      .map(({ id }) => id);
  }

  /** Somebody in sales or support, who hears from customers. */
  reporter(): string {
    const { reps, roles, user } = this.company;
    return this.random.pick([...reps, user, roles.support, roles.support, roles.technician, roles.engineer]).id;
  }

  cycleAt(key: TeamKey, time: number): Cycle | undefined {
    const day = isoDay(time);
    return this.db.cycles.where("teamId", this.team(key).id).find((one) => one.startsOn <= day && day <= one.endsOn);
  }

  /** What the plan leaves out is drawn to suit the status. */
  issue(key: TeamKey, { labels = [], since: reached, ...plan }: IssuePlan & Pick<Issue, "title">): Issue {
    const { db, random } = this;
    const { status } = plan;
    const team = this.team(key);
    const createdAt = plan.createdAt ?? this.daysAgo(...AGES[status]);
    const since = reached ?? (status === "Triage" ? createdAt : this.after(createdAt, 25));
    const isUntouched = status === "Triage" || status === "Duplicate";
    const isWaiting = status === "Backlog" || status === "Canceled";
    const issue = db.issues.insert({
      ...{ teamId: team.id, createdAt, updatedAt: since, description: null, parentId: null, duplicateOfId: null },
      number: this.numberAt(team.id, createdAt, 900 - 400 * TEAM_KEYS.indexOf(key)),
      priority: isUntouched && random.chance(0.7) ? "No priority" : random.weighted(PRIORITY_ODDS),
      assigneeId: isUntouched || (isWaiting && random.chance(0.6)) ? null : random.pick(this.coders(key)),
      estimate: isUntouched || (isWaiting && random.chance(0.4)) ? null : random.pick(ESTIMATES.slice(0, 5)),
      cycleId: isUntouched || isWaiting ? null : (this.#cycleFor(key, status, since)?.id ?? null),
      labelIds: labels.flatMap((name) => db.labels.where("name", name).map(({ id }) => id)),
      customerIds: [],
      creatorId: random.pick(team.memberIds),
      ...plan,
    });
    this.#addHistory(issue, team, since);
    return issue;
  }

  /** A fault as a developer writes it up. */
  bug(topic: Topic, { withCode = this.random.chance(0.7), ...plan }: IssuePlan & { withCode?: boolean }): Issue {
    const { random } = this;
    const { area, symptom } = topic;
    const [title = "", other = ""] = random.shuffle(symptom.titles);
    const facts = { area, title: other, complaint: random.pick(symptom.complaints), cause: symptom.cause };
    const customers = random.sample(this.#customers, random.pick([0, 0, 0, 1, 1, 2]));
    const issue = this.issue(topic.team, {
      title: `${capitalise(area)} ${title}`,
      description: this.#describe(BUG, facts, withCode && topic.code),
      labels: random.chance(0.15) ? ["Bug", "Regression"] : ["Bug"],
      customerIds: customers.map(({ id }) => id),
      creatorId: random.pick(this.coders(topic.team)),
      ...plan,
    });
    return this.discuss(issue, REMARK);
  }

  /** A fault as sales or support pass it on, in the customer's words. */
  report(
    topic: Topic,
    customer: Customer,
    { withCode = this.random.chance(0.3), ...plan }: IssuePlan & { withCode?: boolean },
  ): Issue {
    const facts = { area: topic.area, org: customer.name, complaint: this.random.pick(topic.symptom.complaints) };
    return this.issue(topic.team, {
      title: this.write(REPORT_TITLE, facts),
      description: this.#describe(REPORT, facts, withCode && topic.code),
      labels: this.random.chance(0.6) ? ["Bug"] : [],
      customerIds: [customer.id],
      creatorId: this.reporter(),
      ...plan,
    });
  }

  /** Adds a few remarks, or none. */
  discuss(issue: Issue, template: string): Issue {
    const { memberIds } = this.db.teams.require(issue.teamId);
    const until = isOpen(issue.status) ? this.company.now : issue.updatedAt;
    let at = issue.createdAt;
    for (const authorId of this.random.sample(memberIds, this.random.pick([0, 0, 1, 1, 2, 3]))) {
      at = this.after(at, 6, until);
      this.comment(issue.id, authorId, at, this.write(template));
    }
    return this.db.issues.require(issue.id);
  }

  comment(subjectId: string, authorId: string, at: number, body: string): void {
    this.db.comments.insert({ subjectId, anchor: null, authorId, body, at, edited: false });
    if (at > (this.db.issues.get(subjectId)?.updatedAt ?? at)) this.db.issues.update(subjectId, { updatedAt: at });
  }

  log(subjectId: string, actorId: string, at: number, text: string): void {
    this.db.activity.insert({ subjectId, actorId, at, text });
  }

  relate(kind: Relation["kind"], from: Issue, to: Issue): void {
    this.db.relations.insert(relationOf(kind, from.id, to.id));
  }

  #describe(template: string, facts: Readonly<Record<string, string>>, code: string | false): string {
    return [this.write(template, facts), ...(code ? [this.write(CODE_NOTE, { code })] : [])].join("\n\n");
  }

  #cycleFor(key: TeamKey, status: Status, since: number): Cycle | undefined {
    if (status === "Done") return this.cycleAt(key, since);
    if (this.random.chance(0.15)) return undefined;
    return this.cycleAt(key, this.company.now + (status === "Todo" && this.random.chance(0.4) ? 14 * DAY : 0));
  }

  #addHistory({ id, status, assigneeId, duplicateOfId, createdAt }: Issue, { leadId }: Team, since: number): void {
    if (status === "Triage") return;
    if (duplicateOfId) {
      this.log(id, leadId, since, `marked this as a duplicate of ${this.keyOf(this.db.issues.require(duplicateOfId))}`);
      return;
    }
    const isStarted = status === "In progress" || status === "In review" || status === "Done";
    const triagedAt = this.after(createdAt, 3, since);
    if (assigneeId) this.log(id, leadId, triagedAt, `assigned this to ${this.db.users.require(assigneeId).name}`);
    if (!isStarted) this.log(id, leadId, since, `changed the status from Triage to ${status}`);
    else {
      this.log(id, leadId, triagedAt + MINUTE, "changed the status from Triage to Todo");
      this.log(id, assigneeId ?? leadId, since, `changed the status from Todo to ${status}`);
    }
  }
}
