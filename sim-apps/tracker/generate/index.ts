import { DAY, HOUR } from "../../../core/time.ts";
import { deck } from "../../company/prose.ts";
import type { GenerateContext } from "../../kit/define-app.ts";
import { pointsOf } from "../model/issues.ts";
import type { collections, Issue, Pull } from "../records.ts";
import { isOpen, type Status } from "../vocabulary.ts";
import { Forge } from "./forge.ts";
import { PRICE_LISTS } from "./price-lists.ts";
import { WORK, WORK_REMARK } from "./prose.ts";
import { TEAM_KEYS, type TeamKey, type Topic, topicsOf } from "./topics.ts";
import { Workshop } from "./workshop.ts";
import { addWorkspace } from "./workspace.ts";

const BUG_STATUSES = Object.entries({
  Done: 15,
  Backlog: 7,
  Todo: 3,
  "In progress": 2,
  "In review": 2,
  Canceled: 2,
}).flatMap(([status, count]) => Array<Status>(count).fill(status as Status));
const WORK_STATUSES: readonly Status[] = ["Done", "Done", "Backlog", "Backlog", "Backlog", "Todo", "In progress"];
const REPORTS_IN_TRIAGE = 2;

/** Leaves an open pull request in one of the states that people find them in. */
function progress(shop: Workshop, forge: Forge, topic: Topic, pull: Pull): void {
  const at = shop.after(pull.createdAt, 2);
  const [reviewerId = ""] = pull.reviewerIds;
  const approve = () => {
    for (const id of pull.reviewerIds) forge.review(pull, id, "Approved", shop.after(at, 1));
  };
  if (shop.random.chance(0.5)) forge.remarkOnLine(pull, reviewerId, at);
  shop.random.pick([
    approve,
    approve,
    () => forge.review(pull, reviewerId, "Changes requested", at),
    () => forge.spoilCheck(pull, "Failed"),
    () => forge.spoilCheck(pull, "Running"),
    () => forge.overtake(topic, at),
  ])();
}

function addFix(shop: Workshop, forge: Forge, topic: Topic, issue: Issue): void {
  const { random } = shop;
  if (issue.status === "In review") {
    progress(shop, forge, topic, forge.fix(topic, { state: "Open", issue, createdAt: shop.daysAgo(9, 1) }));
  } else if (issue.status === "In progress" && random.chance(0.4)) {
    forge.fix(topic, { state: "Draft", issue, createdAt: shop.daysAgo(5, 0), reviewerIds: [] });
  } else if (issue.status === "Canceled" && random.chance(0.5)) {
    forge.fix(topic, { state: "Closed", issue, createdAt: shop.after(issue.createdAt, 4, issue.updatedAt) });
  } else if (issue.status === "Done" && random.chance(0.8)) {
    const mergedAt = issue.updatedAt;
    const createdAt = shop.after(Math.max(issue.createdAt, mergedAt - 4 * DAY), 4, mergedAt);
    const fix = forge.fix(topic, { state: "Merged", issue, createdAt, mergedAt });
    if (random.chance(0.06)) forge.revert(topic, fix, shop.after(mergedAt, 2));
  }
}

function addBugs(shop: Workshop, forge: Forge, key: TeamKey): Issue[] {
  const { db, random, company } = shop;
  const topics = random.shuffle(topicsOf(company).used.filter(({ team }) => team === key));
  const customer = () => random.pick(db.customers.all());
  for (const topic of topics.splice(0, REPORTS_IN_TRIAGE)) shop.report(topic, customer(), { status: "Triage" });
  const nextStatus = deck(random, BUG_STATUSES);
  return topics.map((topic) => {
    const issue = shop.bug(topic, { status: nextStatus() });
    addFix(shop, forge, topic, issue);
    if (issue.status !== "Canceled" && random.chance(0.14)) {
      const from = customer();
      const createdAt = shop.after(issue.createdAt, 20, issue.updatedAt + HOUR);
      shop.report(topic, from, { status: "Duplicate", duplicateOfId: issue.id, createdAt });
      db.issues.update(issue.id, { customerIds: [...issue.customerIds, from.id] });
    }
    return issue;
  });
}

function addWork(shop: Workshop, key: TeamKey): Issue[] {
  let parent: Issue | undefined;
  const lines = WORK[key].split("\n");
  return lines.map((line, index) => {
    const [label = "", title = "", description = ""] = line.replace(/^- /, "").split(" | ");
    const above = line.startsWith("-") ? parent : undefined;
    const isParent = !above && lines[index + 1]?.startsWith("-");
    const issue = shop.issue(key, {
      ...{ title, description, labels: [label] },
      status: isParent ? "In progress" : shop.random.pick(WORK_STATUSES),
      ...(isParent && { estimate: null, cycleId: null }),
      ...(above && { parentId: above.id, createdAt: shop.after(above.createdAt, 2) }),
    });
    if (!above) parent = issue;
    return shop.discuss(issue, WORK_REMARK);
  });
}

function addPriceChanges(shop: Workshop, forge: Forge): void {
  const { random, company } = shop;
  for (const [index, name] of [...random.shuffle(PRICE_LISTS), ...random.shuffle(PRICE_LISTS)].entries()) {
    const filedAt = shop.daysAgo(200 - index * 21, 190 - index * 21);
    const createdAt = shop.after(filedAt, 4);
    const mergedAt = shop.after(createdAt, 3);
    const wanted = random
      .sample(forge.prices(name), random.int(2, 5))
      .map((row) => ({ ...row, price: row.price + random.int(2, 18) * 5 }));
    const issue = forge.priceRequest(name, wanted, { status: "Done", createdAt: filedAt, since: mergedAt });
    forge.reprice(name, wanted, { state: "Merged", issue, createdAt, mergedAt, reviewerIds: [company.user.id] });
  }
}

/** A team whose cycles held little had little to give them. */
function fitCapacities({ db, random }: Workshop): void {
  for (const { id } of db.cycles.all()) {
    const planned = pointsOf(db.issues.where("cycleId", id));
    db.cycles.update(id, { capacity: Math.max(random.int(14, 24), planned + random.int(-3, 6)) });
  }
}

export function generate(context: GenerateContext<typeof collections>): void {
  addWorkspace(context);
  const shop = new Workshop(context.db, context.company, context.random.stream("history"));
  const forge = new Forge(shop);
  const issues = TEAM_KEYS.flatMap((key) => [...addBugs(shop, forge, key), ...addWork(shop, key)]);
  addPriceChanges(shop, forge);
  fitCapacities(shop);
  // Each issue is in one pair at most, so no blocks form a circle.
  const unlinked = shop.random.shuffle(issues.filter(({ status }) => isOpen(status) || shop.random.chance(0.2)));
  for (let pairs = 0; pairs < 24; pairs++) {
    const [from, to] = unlinked.splice(0, 2) as [Issue, Issue];
    shop.relate(to.status === "Backlog" || to.status === "Todo" ? "blocks" : "related", from, to);
  }
}
