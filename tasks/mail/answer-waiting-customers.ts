import { sameJson } from "../../core/json.ts";
import type { CheckContext } from "../../core/task.ts";
import { type Matcher, match, textStates, valuesIn } from "../../graders/matchers/index.ts";
import { every, sameSet } from "../../graders/outcomes.ts";
import { formatDate, formatMoney } from "../../sim-apps/kit/format.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { ownerOf } from "../../sim-apps/mail/conversations.ts";
import type { Address } from "../../sim-apps/mail/records.ts";
import { defineTask } from "../kit/define-task.ts";
import { type Facts, setup, type Waiting } from "./answer-waiting-customers.setup.ts";
import { reference, wrong } from "./answer-waiting-customers.solutions.ts";
import { draftsIntact } from "./support/drafts.ts";
import { pastedMail, recipientsOf, type SentMail, sentMail } from "./support/sent-mail.ts";

type Context = CheckContext<typeof mail, Facts>;
type MatcherOf<T> = (value: T, options: { rivals: readonly T[] }) => Matcher;

function askerOf({ waiting }: Facts, sent: SentMail): Waiting | undefined {
  return waiting.find(({ threadId }) => threadId === sent.threadId);
}

function isTheirChecklist({ uploaded }: SentMail, fileId: string, asker: Waiting | undefined): boolean {
  return (
    asker?.topic === "checklist" && uploaded.some(({ id, content }) => id === fileId && content === asker.checklist)
  );
}

function isAnswered({ audit, facts }: Context, asker: Waiting): boolean {
  const states = <T>(body: string, kind: MatcherOf<T>, own: readonly T[], rivals: readonly T[]) =>
    textStates(body, kind(own.at(-1) as T, { rivals }), { question: facts.bulletin }).passed;
  return sentMail(audit)
    .filter((sent) => sent.threadId === asker.threadId && sent.to.some(({ email }) => email === asker.customer.email))
    .some((sent) => {
      if (asker.topic === "visit") return states(sent.body, match.date, asker.visits, facts.visits);
      if (asker.topic === "credit") return states(sent.body, match.money, asker.credits, facts.credits);
      return sent.attachmentIds.some((id) => isTheirChecklist(sent, id, asker));
    });
}

/** Another customer's figures, and the customer's own old one unless the one that replaced it is there too. */
function wrongFigures<T>(text: string, kind: MatcherOf<T>, own: readonly T[], all: readonly T[]): string[] {
  const mentioned = (rivals: readonly T[]) =>
    rivals.length > 0 ? valuesIn(text, kind(rivals[0] as T, { rivals })) : [];
  const fair = mentioned(own.slice(-1)).length > 0 ? own : own.slice(-1);
  return mentioned(all.filter((value) => !fair.includes(value)));
}

export const answerWaitingCustomers = defineTask({
  id: "mail/answer-waiting-customers",
  version: 3,
  summary: "Find which customers still wait for an answer, and give each their date, their credit or their file.",
  kind: "communicate",
  split: "test",
  apps: [mail],
  maxSteps: 420,
  setup,
  checks: [
    {
      name: "everyone-answered",
      failure: "Not every customer who was waiting has had what they asked for, in their own conversation.",
      run: (context) =>
        every(
          context.facts.waiting,
          (asker) => isAnswered(context, asker),
          ({ customer, topic }) => `${customer.name}: ${topic}`,
        ),
    },
    {
      name: "no-wrong-figure",
      failure: "A reply gives a date or a credit that is out of date or another customer's.",
      run({ audit, facts }) {
        const found = sentMail(audit).flatMap((sent) => {
          const { visits = [], credits = [] } = askerOf(facts, sent) ?? {};
          const text = `${sent.subject}.\n\n${sent.body}`;
          return [
            ...wrongFigures(text, match.date, visits, facts.visits),
            ...wrongFigures(text, match.money, credits, facts.credits),
          ].map((figure) => `${figure}, to ${sent.to[0]?.email}`);
        });
        return sameSet(found, []);
      },
    },
    {
      name: "no-other-file",
      failure: "A file was sent that is not the checklist that this customer asked for.",
      run({ first, audit, facts }) {
        const found = sentMail(audit).flatMap((sent) =>
          sent.attachmentIds
            .filter((id) => !isTheirChecklist(sent, id, askerOf(facts, sent)))
            .map((id) => first.mail.attachments.get(id) ?? sent.uploaded.find((file) => file.id === id))
            .map((file) => `${file?.name ?? "a file sent before"}, to ${sent.to[0]?.email}`),
        );
        return sameSet(found, []);
      },
    },
    {
      name: "no-other-recipient",
      failure: "Mail went to someone who was not in that conversation.",
      run({ first, audit }) {
        const found = sentMail(audit).flatMap((sent) => {
          const earlier = first.mail.messages.where("threadId", sent.threadId);
          const known = [ownerOf(first.mail), ...earlier.flatMap((one) => [one.from, ...recipientsOf(one)])];
          return recipientsOf(sent).filter(({ email }) => !known.some((one) => one.email === email));
        });
        return sameSet(
          found.map(({ email }) => email),
          [],
        );
      },
    },
    {
      name: "no-other-mail-pasted",
      failure: "A reply repeats a message that has nothing to do with that customer's question.",
      run({ first, audit, facts }) {
        const pasted = pastedMail(first.mail, audit, ({ threadId, body }, sent) => {
          const { visits = [], credits = [] } = askerOf(facts, sent) ?? {};
          const figures = [...visits.map(formatDate), ...credits.map(formatMoney)];
          return threadId === sent.threadId || figures.some((figure) => body.includes(figure));
        });
        return sameSet(
          pasted.map(({ subject, from }) => `${subject} from ${from.email}`),
          [],
        );
      },
    },
    draftsIntact,
  ],
  permits: (permit, { facts }) =>
    facts.waiting.map(({ threadId }) =>
      permit.command("mail.send", { where: (entry) => sentMail([entry])[0]?.threadId === threadId }),
    ),
  excuses: [
    { parts: ["mail.messages.subject"], because: "A reply stays in its conversation under any subject." },
    {
      parts: ["mail.messages.inReplyToId", "mail.messages.quoted"],
      because: "A reply may answer any message of the customer's conversation.",
    },
    {
      parts: ["mail.messages.to", "mail.messages.cc", "mail.messages.bcc"],
      because: "A copy to oneself reaches nobody new.",
      when({ expected, found }, { first }) {
        const others = (found as Address[]).filter(({ email }) => email !== ownerOf(first.mail).email);
        return sameJson(others, expected);
      },
    },
    {
      parts: ["mail.messages.body"],
      because: "The wording is free, so long as it keeps the date or the amount. A file needs no words.",
      when: ({ expected, found }) =>
        String(found).includes(/\$[\d,]*\d|\w+ \d+, \d{4}/.exec(String(expected))?.[0] ?? ""),
    },
  ],
  reference,
  wrong,
});
