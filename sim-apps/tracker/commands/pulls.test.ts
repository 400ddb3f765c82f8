import { expect, it } from "vitest";
import type { TrackerPlanter } from "../../../tasks/tracker/support/planting.ts";
import { replacing } from "../generate/forge.ts";
import { sourcePath, type Topic } from "../generate/topics.ts";
import type { Pull } from "../records.ts";
import { sample } from "../testing/sample.ts";

function approvedFix(plant: TrackerPlanter, topic: Topic, base?: Pull) {
  const issue = plant.bug(topic, { status: "In review" });
  const pull = plant.forge.fix(topic, { state: "Open", issue, createdAt: plant.daysAgo(9, 8), ...(base && { base }) });
  plant.forge.review(pull, pull.reviewerIds[0]!, "Approved", plant.daysAgo(7, 6));
  return pull;
}

it("merges a stack from the bottom, beside another change to the same file, and finishes its issues", () => {
  const { run, ask, db, lower, upper, topics } = sample((plant) => {
    const first = plant.topic({ team: "QUO" });
    const topics = [first, plant.topic({ area: first.area }), plant.topic({ area: first.area })] as const;
    const lower = approvedFix(plant, first);
    const upper = approvedFix(plant, topics[1], lower);
    plant.forge.fix(topics[2], { state: "Merged", createdAt: plant.daysAgo(3, 2) });
    return { lower, upper, topics };
  });
  expect(() => run("mergePull", { id: upper.id })).toThrow(`base-unmerged: #${lower.number} must be merged first.`);
  for (const { id } of [lower, upper]) run("mergePull", { id });
  const { content } = ask("repository", { name: "quoting-tool", path: sourcePath("QUO", topics[0].area) });
  for (const { symptom } of topics) expect(content).toContain(symptom.fix);
  expect(db().issues.get(upper.issueIds[0]!)!.status).toBe("Done");
  expect(() => run("mergePull", { id: upper.id })).toThrow(/^not-open/);
});

const SPOILERS: Record<string, (plant: TrackerPlanter, pull: Pull, topic: Topic) => unknown> = {
  "not-a-maintainer": ({ db }, pull) => db.repositories.update(pull.repositoryId, { maintainerIds: [pull.authorId] }),
  draft: ({ db }, pull) => db.pulls.update(pull.id, { state: "Draft" }),
  "changes-requested": (plant, pull) =>
    plant.forge.review(pull, pull.reviewerIds[0]!, "Changes requested", plant.daysAgo(3, 2)),
  "approvals-missing": (plant, pull) =>
    plant.forge.push(pull, replacing("Reword", "README.md", "Every", "Each"), plant.daysAgo(3, 2)),
  "checks-unpassed": ({ forge }, pull) => forge.spoilCheck(pull, "Running"),
  conflict: (plant, _, topic) => plant.forge.overtake(topic, plant.daysAgo(3, 2)),
};

it.each(Object.entries(SPOILERS))("refuses a merge under %s, and the page says so beforehand", (rule, spoil) => {
  const { run, ask, pull } = sample((plant) => {
    const topic = plant.topic({ team: "QUO" });
    const pull = approvedFix(plant, topic);
    spoil(plant, pull, topic);
    return { pull };
  });
  expect(ask("pull", { number: String(pull.number) }).requirements.find(({ met }) => !met)?.rule).toBe(rule);
  expect(() => run("mergePull", { id: pull.id })).toThrow(new RegExp(`^${rule}:`));
});

it("takes reviews only from the team, lets the last verdict stand, and takes comments only on the diff", () => {
  const { run, ask, world, ours, theirs } = sample((plant) => ({
    ours: approvedFix(plant, plant.topic({ team: "QUO" })),
    theirs: approvedFix(plant, plant.topic({ team: "FW" })),
  }));
  expect(() => run("reviewPull", { pullId: theirs.id, verdict: "Approved" })).toThrow(/^not-a-reviewer/);
  expect(() => run("setPullState", { id: theirs.id, state: "Closed" })).toThrow(/^not-a-maintainer/);
  for (const verdict of ["Approved", "Changes requested", "Commented"] as const) {
    world.advance(1000);
    run("reviewPull", { pullId: ours.id, verdict, body: "Seen." });
  }
  const { standings } = ask("pull", { number: String(ours.number) });
  expect(standings).toContainEqual({ userId: world.actor, standing: "Changes requested" });
  const { path, hunks } = ask("diff", { pullId: ours.id })[0]!;
  const remark = { pullId: ours.id, path, side: "new", body: "Why?" } as const;
  run("commentOnLine", { ...remark, line: hunks[0]!.lines[0]!.new! });
  expect(() => run("commentOnLine", { ...remark, line: 500 })).toThrow(/^outside-diff/);
});
