import { expect, it } from "vitest";
import { sample } from "../testing/sample.ts";

const start = () =>
  sample((plant) => {
    const bug = (team: "POR" | "FW") => plant.bug(plant.topic({ team }), { status: "Todo", priority: "Low" });
    const [a, b, c, foreign] = [bug("POR"), bug("POR"), bug("POR"), bug("FW")];
    const labelId = plant.db.labels.where("name", "Docs")[0]!.id;
    return { a, b, c, foreign, labelId, customerId: plant.customer({ name: "Zyzzyva", domain: "z.example" }).id };
  });

it("undoes a bulk edit, a duplicate's closing and a link with no net change", () => {
  const { run, a, b, c, labelId, netChanges, db } = start();
  const folding = run("updateIssues", { ids: [a.id], duplicateOfId: c.id });
  const editing = run("updateIssues", { ids: [a.id, b.id], status: "Done", estimate: 13, addLabelId: labelId });
  expect(db().issues.get(a.id)).toMatchObject({ status: "Done", duplicateOfId: null, estimate: 13 });
  for (const update of [...editing, ...folding]) run("updateIssues", update);
  run("linkIssues", { kind: "related", fromId: a.id, toId: b.id, linked: true });
  run("linkIssues", { kind: "related", fromId: b.id, toId: a.id, linked: false });
  expect(netChanges()).toEqual([]);
});

it("refuses a whole bulk edit that reaches another team's issue, but takes a customer or a comment there", () => {
  const { run, a, foreign, customerId, netChanges } = start();
  expect(() => run("updateIssues", { ids: [a.id, foreign.id], priority: "High" })).toThrow(/^not-a-member.*Firmware/);
  expect(() => run("rewordIssue", { id: foreign.id, title: "Mine", description: "" })).toThrow(/^not-a-member/);
  expect(netChanges()).toEqual([]);
  run("linkCustomer", { issueId: foreign.id, customerId, linked: true });
  run("addComment", { subjectId: foreign.id, body: "Any news?" });
  expect(netChanges()).toHaveLength(2);
});

it("lets an outsider file into Triage, correct the priority and delete the issue, and no more", () => {
  const { run, foreign, a, netChanges } = start();
  const filing = { teamId: foreign.teamId, title: "It hums" };
  expect(() => run("createIssue", { ...filing, status: "Todo" })).toThrow(/^not-a-member/);
  expect(() => run("createIssue", { ...filing, title: "  " })).toThrow(/Give the issue a title/);
  const { id, key } = run("createIssue", filing);
  expect(key).toMatch(/^FW-\d+$/);
  run("updateIssues", { ids: [id], priority: "Urgent" });
  expect(() => run("updateIssues", { ids: [id], estimate: 1 })).toThrow(/^not-a-member/);
  run("addComment", { subjectId: id, body: "Never mind." });
  run("deleteIssue", { id });
  expect(() => run("deleteIssue", { id: a.id })).toThrow(/^not-deletable/);
  expect(netChanges()).toEqual([]);
});

it("refuses circles, a duplicate of a duplicate and another team's cycle", () => {
  const { run, a, b, c, foreign, db } = start();
  const block = (fromId: string, toId: string) => run("linkIssues", { kind: "blocks", fromId, toId, linked: true });
  block(a.id, b.id);
  block(b.id, c.id);
  expect(() => block(c.id, a.id)).toThrow(/^circular/);
  run("updateIssues", { ids: [a.id], parentId: b.id });
  expect(() => run("updateIssues", { ids: [b.id], parentId: a.id })).toThrow(/^circular/);
  run("updateIssues", { ids: [a.id], duplicateOfId: b.id });
  expect(() => run("updateIssues", { ids: [c.id], duplicateOfId: a.id })).toThrow(/^duplicate-of-duplicate/);
  const cycleId = db().cycles.where("teamId", foreign.teamId)[0]!.id;
  expect(() => run("updateIssues", { ids: [b.id], cycleId })).toThrow(/^foreign-cycle/);
});

it("finds issues by filter, customer's name, phrase and key, and shows which are blocked", () => {
  const { run, ask, a, b, customerId } = start();
  for (const { id } of [a, b]) run("linkCustomer", { issueId: id, customerId, linked: true });
  run("linkIssues", { kind: "blocks", fromId: a.id, toId: b.id, linked: true });
  run("updateIssues", { ids: [a.id], assigneeId: null });
  const found = (input: object) => ask("issues", input).rows.map(({ id }) => id);
  expect(found({ q: "ZYZZÝVA" }).sort()).toEqual([a.id, b.id].sort());
  expect(found({ customer: [customerId], assignee: ["none"] })).toEqual([a.id]);
  expect(found({ q: `"${b.title}"` })).toEqual([b.id]);
  expect(ask("issues", { q: `por-${b.number}` }).rows[0]).toMatchObject({ id: b.id, blocked: true });
  run("updateIssues", { ids: [a.id], status: "Done" });
  expect(ask("issues", { q: `POR-${b.number}` }).rows[0]!.blocked).toBe(false);
  expect(ask("issues", { page: 999 }).rows.length).toBeGreaterThan(0);
});
