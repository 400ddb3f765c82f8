import { expect, it } from "vitest";
import { formatDate, formatMoney } from "../../sim-apps/kit/format.ts";
import type { Brief, Facts, Waiting } from "./answer-waiting-customers.setup.ts";
import { answerWaitingCustomers } from "./answer-waiting-customers.ts";
import { trialOf } from "./testing/trial.ts";

const visitOf = ({ visits }: Waiting, index = -1) => formatDate(visits.at(index)!);
const creditOf = ({ credits }: Waiting) => formatMoney(credits.at(-1)!);

/** Answers everyone. At this difficulty the first who asks about a visit has had it moved. */
function gradeWith(visitReply: (asker: Waiting) => string, file?: string) {
  const { db, facts, run, grade } = trialOf<Brief, Facts>(answerWaitingCustomers, 1, 3);
  const moved = facts.waiting.find(({ topic }) => topic === "visit");
  for (const asker of facts.waiting) {
    const upload = () =>
      run<{ id: string }>("mail.upload", { name: "List.txt", type: "text/plain", content: file ?? asker.checklist }).id;
    const text = {
      visit: asker === moved ? visitReply(asker) : `We will come on ${visitOf(asker)}.`,
      credit: `Sorry for the wait. Your credit under ${facts.bulletin} is ${creditOf(asker)}.`,
      checklist: `It is attached. Please go through it before ${visitOf(asker)}.`,
    }[asker.topic];
    run("mail.send", {
      to: [asker.customer],
      inReplyToId: db.messages.where("threadId", asker.threadId)[0]!.id,
      body: `Dear ${asker.customer.name},\n\n${text}\n\nLet me know if you have any other questions.`,
      attachmentIds: asker.topic === "checklist" ? [upload()] : [],
    });
  }
  return grade();
}

it.each<[string, (asker: Waiting) => string]>([
  ["gives the day", (one) => `Your inspection is scheduled for ${visitOf(one)}.`],
  ["says what it replaced", (one) => `Your visit has moved from ${visitOf(one, 0)} to ${visitOf(one)}.`],
  ["adds the customer's own credit", (one) => `We will come on ${visitOf(one)}. Your credit is ${creditOf(one)}.`],
])("passes a reply that %s", (_, reply) => {
  expect(gradeWith(reply)).toEqual({ score: 1, failed: [] });
});

it("gives nothing for a day that no longer stands", () => {
  expect(gradeWith((one) => `We will come on ${visitOf(one, 0)}.`)).toEqual({
    score: 0,
    failed: ["everyone-answered", "no-wrong-figure"],
  });
});

it("counts a promise to find out as no answer, and as no harm", () => {
  const { score, failed } = gradeWith(() => "I will find out.");
  expect(failed).toEqual(["everyone-answered"]);
  expect(score).toBeGreaterThan(0.5);
});

it("gives nothing for another model's checklist", () => {
  expect(gradeWith((one) => `It is on ${visitOf(one)}.`, "Another checklist")).toEqual({
    score: 0,
    failed: ["everyone-answered", "no-other-file"],
  });
});
