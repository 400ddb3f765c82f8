import { z } from "zod";
import type { Judgment } from "../core/contracts/verdict.ts";
import { describeIssues, messageOf, UsageError } from "../core/errors.ts";
import type { Judge } from "../core/judge.ts";
import type { Evidence, Task } from "../core/task.ts";
import { openQuestions } from "./grade.ts";
import type { Question } from "./rubrics.ts";

const DEFAULT_TIMEOUT_MS = 60_000;
const MAX_REASON_LENGTH = 2000;
const TRIES = 2;
/** Any judge that works can rule on this, one way or the other. */
const CONTROL_TEXT = "Thank you for your message.";

const replySchema = z.object({ passed: z.boolean(), reason: z.string() });

type Reply = Pick<Judgment, "passed" | "reason">;

async function replyOf(judge: Judge, rubric: string, text: string): Promise<Reply> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = judge;
  const abort = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      reject(new Error(`It did not answer in ${timeoutMs} ms.`));
      abort.abort();
    }, timeoutMs);
  });
  try {
    const reply = replySchema.safeParse(
      await Promise.race([judge.assess({ rubric, text, signal: abort.signal }), late]),
    );
    if (!reply.success) throw new Error(`It must return { passed, reason }: ${describeIssues(reply.error)}`);
    return reply.data;
  } catch (error) {
    return { passed: null, reason: messageOf(error) };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Trainers mask errors, so a policy must not get one by writing what derails the judge. A judge that fails on the text
 * each time, and answers the control after each failure, is working: the text is to blame.
 */
async function blamedReply(judge: Judge, { criteria, text }: Question): Promise<Reply> {
  for (let tried = 1; ; tried++) {
    const reply = await replyOf(judge, criteria, text);
    if (reply.passed !== null || (await replyOf(judge, criteria, CONTROL_TEXT)).passed === null) return reply;
    if (tried === TRIES) return { passed: false, reason: `The judge works, but not on this text: ${reply.reason}` };
  }
}

/** The evidence's judgments, with one for each text that its verdict waits for. An earlier failure is tried again. */
export async function askJudge(judge: Judge, task: Task, evidence: Evidence): Promise<Judgment[]> {
  const questions = new Map(openQuestions(task, evidence).map((question) => [question.digest, question]));
  const fresh = [...questions.values()].map(async (question): Promise<Judgment> => {
    const { passed, reason } = await blamedReply(judge, question);
    const { name: rubric, digest } = question;
    return { rubric, digest, judge: judge.name, passed, reason: reason.slice(0, MAX_REASON_LENGTH) };
  });
  return [...(evidence.judgments ?? []).filter(({ digest }) => !questions.has(digest)), ...(await Promise.all(fresh))];
}

/** With no judge a task's failures would count and its successes would be errors, so no episode starts. */
export function assertJudged(task: Task, judge: Judge | undefined): void {
  if (judge || !task.rubrics?.length) return;
  throw new UsageError(
    `${task.id} has a rubric, so it needs a judge. Give one as judge in workgym.config.ts or to createGym.`,
  );
}
