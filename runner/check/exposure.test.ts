import { describe, expect, it } from "vitest";
import { answerIs, match } from "../../graders/matchers/index.ts";
import type { Matcher } from "../../graders/matchers/matcher.ts";
import { finishing, startOf } from "../../graders/mutants/run.ts";
import { defineApp } from "../../sim-apps/kit/define-app.ts";
import { provideUi } from "../../sim-apps/kit/host/ui-routes.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { defineTask } from "../../tasks/kit/define-task.ts";
import { tryExposure } from "./exposure.ts";
import { mergeFindings } from "./findings.ts";

type Given = Partial<Record<"screen" | "html" | "head" | "chunk" | "instruction" | "name" | "answer", string>>;

async function faultsOf(given: Given, matcher: Matcher = match.code("PO-48213")) {
  const { screen = "Inbox", html = "", head = "", chunk = "", instruction = "Which?", name = "Quiz" } = given;
  const api = { queries: {}, commands: {} };
  const app = defineApp({ id: "quiz", name, version: 1, collections: {}, api, ui: "./ui", generate() {} });
  const files = {
    "index.html": `<head>${head}<script src="/assets/main.js"></script></head>`,
    "assets/main.js": 'import("./later.js"); "Node.js"',
    "assets/later.js": chunk,
  };
  provideUi(app, new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
  const task = defineTask({
    ...{ id: "quiz/code", version: 1, summary: "Give the code.", kind: "question", maxSteps: 3, apps: [app] },
    setup: () => ({ instruction, brief: {}, facts: { example: matcher.example } }),
    checks: [{ name: "code", failure: "Wrong.", run: ({ answer }) => answerIs(answer, matcher) }],
    permits: () => [],
    candidates: () => ["P55120", matcher.example],
    reference: null,
    wrong: [],
  });
  const staged = createCatalog([task]).stage({ task: task.id, seed: 1, difficulty: 2 });
  const findings = mergeFindings();
  const run = finishing(given.answer ?? `It is ${matcher.example}.`);
  const observation = { url: "http://quiz.localhost/", title: "Quiz", tabs: [], text: screen, html };
  await tryExposure(findings, { start: startOf(staged), staged, run }, async () => observation);
  expect(findings.cases).toBe(1);
  return findings.faults.map(({ message }) => message.split(" gives away")[0]);
}

describe("a question's answer", () => {
  it.for([
    [{ screen: "Re: order PO-48213" }, "The first screen"],
    [{ html: '<a title="PO-48213">' }, "The first screen"],
    [{ head: '<meta content="PO-48213">' }, "What quiz serves at /"],
    [{ name: "Quiz PO-48213" }, "What quiz serves at /"],
    [{ chunk: '["PO-10001","PO-48213"]' }, "What quiz serves at /assets/later.js"],
  ] as const)("is found in %o", async ([given, place]) => {
    expect(await faultsOf(given)).toEqual([place]);
  });

  it("is found as an amount that is written another way", async () => {
    const given = { instruction: "What is the total (48213)?", answer: "$48,213" };
    expect(await faultsOf(given, match.money(48213))).toEqual(["The instruction"]);
  });

  it.for<Given>([
    { screen: "PO-482130" },
    { screen: "PO-48213 and PO-50112" },
    { screen: "PO-48213 and P55120" },
    { screen: "Sent 2026-03-04", answer: "PO-48213, sent on 2026-03-04" },
  ])("is not given away by %o", async (given) => {
    expect(await faultsOf(given)).toEqual([]);
  });

  it("may be one of the UI's own words", async () => {
    const stage = match.term("Closed won", { rivals: ["Closed lost"] });
    expect(await faultsOf({ chunk: '["Closed won","Closed lost"]' }, stage)).toEqual([]);
  });
});
