import type { Random } from "../../core/random.ts";
import { isoDay } from "../../core/time.ts";
import type { calendar } from "../../sim-apps/calendar/app.ts";
import { formatWeekday, type Span } from "../../sim-apps/calendar/shared/when.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { colleague } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import { CalendarPlanter } from "../calendar/support/planting.ts";
import { slotInWords } from "../calendar/support/wording.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter } from "../mail/support/planter.ts";

const INSTRUCTION = `[There has been a lot of mail about when to hold the {org} {topic}, and I promised to send the invitation.|I
  still owe people an invitation for the {org} {topic}; the time was worked out by email.|My colleagues have been mailing back and
  forth to fix a time for the {org} {topic}.] [Put it in my calendar as "{title}"|Please create the event, titled "{title}",] at the
  time that finally stands and for as long as was asked, and invite just the colleagues who will be there. [Don't send or file any
  mail.|The invitation is enough, so leave my mailbox as it is.]`;

const TOPICS = ["bid review", "handover", "install briefing", "contract walkthrough", "demo rehearsal"];
const LINES = {
  opening:
    "[We need {minutes} minutes together for the {org} {topic}.|Can we find {minutes} minutes for the {org} {topic}?] I could do {offer}.",
  standBy:
    "[Any time suits me. Settle it between you and I'll send the invitation.|I'll fit in with you two, and book it once you have agreed.]",
  counter: "[I can't manage that, sorry.|No luck, I'm tied up.|That's out for me.] [How about|Could you do] {offer}?",
  move: "[Something has come up for the time we agreed.|I may have a clash with what we agreed.] [Could we move it to|Would you mind switching to] {offer}?",
  accept: "[Let's take {choice}.|I'll take {choice}, thanks.]",
  refuseMove: "[That's impossible for me, I'm afraid.|Sorry, no.] Can we keep what we agreed?",
  relent:
    "[All right, no change then. I'll sort out my end.|Understood. We stay with what we agreed, and I'll be there.]",
  delegate:
    "[I can't come to this after all.|I have to drop out of this one.] {thirdName} will go in my place, at the same time.",
  join: "{thirdName} should be there as well, and has the time free. Please add them to the invitation.",
  observe: "Copying {thirdName} for information only. No need for an invitation.",
};
/** By difficulty, how many times each round of the exchange offers. */
const ROUNDS = [
  [2, 1],
  [2, 2, 1],
  [2, 1, 2, 1],
];

function choiceOf(random: Random, offer: readonly Span[], chosen: Span): string {
  if (offer.length === 1) return "that time";
  const weekdays = offer.map(({ start }) => formatWeekday(isoDay(start)));
  const place = offer.indexOf(chosen);
  return new Set(weekdays).size > 1 && random.chance(0.5)
    ? `the ${weekdays[place]}`
    : `the ${place === 0 ? "first" : "second"} of those`;
}

/** The rounds as lines of a scene. Nothing is accepted after `agreed`, and what is accepted before it gives way. */
function negotiate(random: Random, rounds: readonly (readonly Span[])[], agreed: Span): string[][] {
  const last = rounds.findIndex((offer) => offer.includes(agreed));
  let [proposer, other] = ["first", "second"];
  let hasAgreement = false;
  return rounds.map((offer, index) => {
    const say = (from: string, text: string) => `${from} > me,${from === "first" ? "second" : "first"}: ${text}`;
    const wording = index === 0 ? LINES.opening : hasAgreement ? LINES.move : LINES.counter;
    const lines = [say(proposer, wording.replace("{offer}", offer.map(slotInWords).join(" or ")))];
    if (index === 0) lines.push(`me > first,second: ${LINES.standBy}`);
    if (index === last || (index < last && random.chance(0.4))) {
      const choice = choiceOf(random, offer, index === last ? agreed : random.pick(offer));
      lines.push(say(other, LINES.accept.replaceAll("{choice}", choice)));
      hasAgreement = true;
    } else if (hasAgreement) lines.push(say(other, LINES.refuseMove), say(proposer, LINES.relent));
    [proposer, other] = [other, proposer];
    return lines;
  });
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof calendar>) {
  const planter = new CalendarPlanter(db.calendar, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const firm = post.firm();
  const correspondents = planter.colleagues.filter((one) => company.employees.includes(one));
  const [first, second, third] = random.sample(correspondents, 3) as [Employee, Employee, Employee];
  const cast = {
    first: colleague(company, first),
    second: colleague(company, second),
    third: colleague(company, third),
  };
  const [topic = "", otherTopic = ""] = random.sample(TOPICS, 2);
  const days = random.shuffle(planter.workdays(2, 20));

  /** Every time that is offered is free in the calendar, so that only the mail tells which was agreed. */
  const draw = (sizes: readonly number[], minutes: number) =>
    sizes.map((size) =>
      days
        .splice(0, size)
        .sort()
        .map((day) => {
          const span = planter.officeSpan(day, minutes);
          planter.clear([planter.me, first.id, second.id, third.id], span);
          return span;
        }),
    );
  const play = (subject: string, lines: string[], facts: Record<string, string>, daysAgo: number) =>
    post.plant(scene("Deals", subject, ...lines), { firm, cast, facts, daysAgo });

  const [minutes = 0, otherMinutes = 0] = random.sample([30, 45, 60, 90], 2);
  const rounds = draw(ROUNDS[difficulty - 1] ?? [], minutes);
  const agreed = random.pick(rounds.flat());
  const exchange = negotiate(random, rounds, agreed);
  const twist = difficulty === 1 ? undefined : random.pick(["delegate", "join", "observe"] as const);
  const ending = twist ? [`second > me,first + third: ${LINES[twist]}`] : [];
  const facts = { topic, minutes: String(minutes) };
  // At difficulty 3 the last round goes on under another subject.
  const apart = difficulty === 3 ? exchange.splice(-1).flat() : [];
  play(
    "[{org} {topic}|Time for the {org} {topic}]",
    [...exchange.flat(), ...(apart.length > 0 ? [] : ending)],
    facts,
    random.int(2, 4),
  );
  if (apart.length > 0) play("[About the {org} {topic}|{org} {topic} again]", [...apart, ...ending], facts, 1);
  if (difficulty > 1) {
    const others = draw([2], otherMinutes);
    const lines = negotiate(random, others, random.pick(others.flat())).flat();
    play("{org} {topic}", lines, { topic: otherTopic, minutes: String(otherMinutes) }, random.int(1, 4));
  }

  const guests = [
    first,
    ...(twist === "delegate" ? [] : [second]),
    ...(twist === "delegate" || twist === "join" ? [third] : []),
  ];
  const brief = { org: firm.shortName, topic, title: `${firm.shortName} ${topic}` };
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: { title: brief.title, guestIds: guests.map(({ id }) => id), agreed, offered: rounds.flat() },
  };
}
