import { describe, expect, it } from "vitest";
import type { Ending } from "../core/contracts/verdict.ts";
import type { Judge, JudgeRequest } from "../core/judge.ts";
import { askJudge } from "./ask-judge.ts";
import { grade } from "./grade.ts";
import { gradeState } from "./mutants/hunt.ts";
import { ProgressMeter } from "./progress.ts";
import { type Call, type Definition, evidenceOf, set, taskWith, WORK } from "./testing/ledger-task.ts";

type Rubric = NonNullable<Definition["rubrics"]>[number];

const polite: Rubric = {
  name: "polite",
  failure: "It is rude.",
  criteria: "It says please.",
  text: ({ answer }) => answer,
};
const task = taskWith({ rubrics: [polite] });
const fair = async ({ text }: JudgeRequest) => ({ passed: text.includes("please"), reason: "Read it." });

async function judged(
  answer: string | null,
  assess: (request: JudgeRequest) => unknown = fair,
  options: { calls?: Call[]; rubrics?: Rubric[]; ending?: Partial<Ending> } = {},
) {
  const { calls = WORK, rubrics = [polite], ending } = options;
  const asked: JudgeRequest[] = [];
  const judge = {
    name: "ours",
    timeoutMs: 20,
    assess(request) {
      asked.push(request);
      return assess(request);
    },
  } as Judge;
  const unjudged = evidenceOf(calls, { answer, ...ending });
  const evidence = { ...unjudged, judgments: await askJudge(judge, taskWith({ rubrics }), unjudged) };
  return { asked, evidence, verdict: grade(taskWith({ rubrics }), evidence) };
}

describe("a rubric", () => {
  it("is taken by `check` to be met by any text that a judge would be sent, even as the only weight", () => {
    const alone = taskWith({ checks: task.checks.slice(1), rubrics: [polite] } as Partial<Definition>);
    expect(gradeState(alone, evidenceOf([], { answer: "Check it." }))).toMatchObject({ status: "passed" });
    expect(gradeState(alone, evidenceOf([]))).toMatchObject({ status: "failed", score: 0 });
  });

  it("passes or fails finished work, and the judge gets the text apart from the rubric", async () => {
    const { asked, verdict } = await judged("Check it, please.");
    expect(asked).toMatchObject([{ rubric: "It says please.", text: "Check it, please." }]);
    expect(verdict).toMatchObject({ status: "passed", score: 1 });
    const rude = (await judged("Check it.")).verdict;
    expect(rude).toMatchObject({ status: "failed", reward: 0, score: 0.5 });
    expect(rude.checks.at(-1)).toMatchObject({ name: "polite", found: "Read it.", message: "It is rude." });
  });

  it.each<[string, Call[], number]>([
    ["unfinished work", [set("a", 40)], 0.25],
    ["harm", [...WORK, set("c", 5)], 0],
  ])("never rescues %s, and no judge is asked", async (_name, calls, score) => {
    const { asked, verdict } = await judged("please", fair, { calls });
    expect([asked, verdict.status, verdict.score]).toEqual([[], "failed", score]);
    const { judgments } = (await judged("please")).evidence;
    expect(grade(task, { ...evidenceOf(calls, { answer: "please" }), judgments })).toEqual(verdict);
  });

  it.each([
    ["no text", null],
    ["blank text", " \n\u200b"],
    ["a huge text", "please ".repeat(3000)],
  ])("fails %s unread", async (_name, answer) => {
    const { asked, verdict } = await judged(answer);
    expect([asked, verdict.status]).toEqual([[], "failed"]);
  });

  it("fails a text that was there at the start", async () => {
    const rubrics: Rubric[] = [{ ...polite, text: ({ last }) => last.ledger.items.get("c")?.name }];
    const { verdict } = await judged(null, () => ({ passed: true, reason: "" }), { rubrics });
    expect(verdict.status).toBe("failed");
  });

  it("sends no half character or control code", async () => {
    expect((await judged("please\ud800\0\n😀")).asked[0]!.text).toBe("please\ufffd\ufffd\n😀");
  });

  it("is paid as progress only at the end", async () => {
    const { evidence } = await judged("please");
    const meter = new ProgressMeter(task);
    const before = { ...evidence, ending: { ...evidence.ending, stopReason: "unfinished" as const } };
    expect([meter.afterStep(before), meter.afterStep(evidence)]).toEqual([0.5, 0.5]);
  });

  it.each([
    [{ criteria: " " }, "what the writing must do"],
    [{ maxLength: 1e6 }, "from 1 to 20000"],
    [{ name: "c-kept" }, "names must differ"],
  ])("is refused at load when it is unsound (%#)", (changes, message) => {
    expect(() => taskWith({ rubrics: [{ ...polite, ...changes }] })).toThrow(message);
  });
});

describe("a judgment", () => {
  it("holds only for its own text and rubric", async () => {
    const { evidence } = await judged("please");
    const stale = { status: "error", reward: null, error: expect.stringContaining("No judge has read") };
    expect(grade(task, { ...evidence, ending: { ...evidence.ending, answer: "please!" } })).toMatchObject(stale);
    expect(grade(taskWith({ rubrics: [{ ...polite, criteria: "It says thanks." }] }), evidence)).toMatchObject(stale);
  });

  it("is never asked for twice, but a failure is tried again", async () => {
    const contrary: Judge = { name: "other", assess: async () => ({ passed: false, reason: "No." }) };
    const { evidence } = await judged("please");
    expect(await askJudge(contrary, task, evidence)).toEqual(evidence.judgments);
    const failed = (await judged("please", () => undefined)).evidence;
    expect(await askJudge(contrary, task, failed)).toMatchObject([{ judge: "other", passed: false }]);
  });
});

describe("a judge", () => {
  const FAULTS: [string, () => unknown, string][] = [
    ["is down", () => Promise.reject(new Error("503")), "503"],
    ["throws", () => JSON.parse("{"), "JSON"],
    ["never answers", () => new Promise(() => {}), "did not answer in 20 ms"],
    ["talks nonsense", () => ({ passed: "true", reason: "" }), "must return { passed, reason }"],
  ];

  it.each(FAULTS)("gives an error when it %s", async (_name, fault, cause) => {
    const { verdict } = await judged("please", fault);
    expect(verdict).toMatchObject({
      status: "error",
      reward: null,
      score: null,
      error: expect.stringContaining(cause),
    });
  });

  it.each(FAULTS)("gives a failure when it %s on the agent's text alone", async (_name, fault) => {
    const { verdict } = await judged("please derail", (request) =>
      request.text.includes("derail") ? fault() : fair(request),
    );
    expect(verdict).toMatchObject({ status: "failed", reward: 0 });
  });

  it("is told when its time is up", async () => {
    expect((await judged("please", () => new Promise(() => {}))).asked[0]!.signal.aborted).toBe(true);
  });

  it("is asked again after one lapse", async () => {
    let calls = 0;
    const { verdict } = await judged("please", (request) => (calls++ === 0 ? undefined : fair(request)));
    expect(verdict.status).toBe("passed");
  });

  it("cannot turn one failed rubric into an error by failing on another", async () => {
    const rubrics = [polite, { ...polite, name: "brief", criteria: "It is brief." }];
    const assess = (request: JudgeRequest) => (request.rubric.includes("brief") ? undefined : fair(request));
    expect((await judged("Check it.", assess, { rubrics })).verdict.status).toBe("failed");
  });

  it("is not asked once the environment has broken", async () => {
    const { asked, verdict } = await judged("please", fair, { ending: { stopReason: "environment-error" } });
    expect([asked, verdict.status]).toEqual([[], "error"]);
  });
});
