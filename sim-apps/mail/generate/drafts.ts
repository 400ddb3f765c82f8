import type { Random } from "../../../core/random.ts";
import { DAY, MINUTE } from "../../../core/time.ts";
import { workingMoment } from "../../company/calendar.ts";
import type { Company, Employee } from "../../company/types.ts";
import type { Draft } from "../records.ts";
import type { Conversation } from "./stage.ts";

const UNFINISHED_REPLIES = [
  "Thanks for this, and sorry to be slow. Before I answer properly I want to check with",
  "I've read this twice and I think we should talk it through. Do you have fifteen minutes on",
  "Two thoughts.\n\n1. ",
];

export function makeDrafts(
  random: Random,
  company: Company,
  conversations: readonly Conversation[],
): Omit<Draft, "id">[] {
  const { now, user, roles, reps } = company;
  const blank = { cc: [], bcc: [], inReplyToId: null, forwardOfId: null, attachmentIds: [] };
  const fresh = (to: readonly Employee[], subject: string, body: string) => ({
    ...blank,
    to: to.map(({ name, email }) => ({ name, email })),
    subject,
    body,
    updatedAt: workingMoment(random, now - 70 * DAY, now - DAY),
  });
  const started = [
    fresh(
      [roles.boss],
      "Case for another rep",
      "I'd like to revisit headcount. The team is covering more accounts than a year ago with the same number of people, and it shows in\n\n(add numbers)",
    ),
    fresh(
      reps,
      "Offsite ideas",
      "All,\n\nThree options so far:\n- a day in the field with the technicians\n- negotiation workshop\n- ",
    ),
    fresh(
      [],
      "Notes for one-on-ones",
      "Ask everyone: which deal would you drop if you had to drop one?\nOverdue tasks\nVacation plans",
    ),
    fresh([roles.hr], "", "Quick question about carrying over unused vacation days. If someone"),
    fresh(
      [roles.marketing],
      "Feedback on the new brochure",
      "It looks great. My one worry is that page 2 never says what the product does.",
    ),
  ];
  const unanswered = conversations
    .filter(({ parties, isSpam }) => !isSpam && parties.every(({ voice }) => voice !== null))
    .flatMap(({ messages }) => messages.slice(-1))
    .filter(({ to, sentAt, signature }) => to[0]?.email === user.email && signature !== "" && sentAt < now - 6 * DAY)
    .sort((a, b) => b.sentAt - a.sentAt);
  const replies = random.sample(unanswered.slice(0, 40), 2).map((message, index) => ({
    ...blank,
    to: [message.from],
    subject: `Re: ${message.subject.replace(/^(Re|Fwd): /, "")}`,
    body: UNFINISHED_REPLIES[(index + message.sentAt / 1000) % UNFINISHED_REPLIES.length] ?? "",
    inReplyToId: message.id,
    updatedAt: workingMoment(random, message.sentAt + 10 * MINUTE, message.sentAt + 4 * DAY),
  }));
  return [...random.sample(started, random.int(3, 4)), ...replies];
}
