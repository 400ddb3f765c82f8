import { dayStart, isoDay, MINUTE } from "../../core/time.ts";
import type { calendar } from "../../sim-apps/calendar/app.ts";
import { answerOf, commitmentsOf } from "../../sim-apps/calendar/model/availability.ts";
import type { CalendarEvent } from "../../sim-apps/calendar/records.ts";
import { formatMinute, type Span, spanOfDays } from "../../sim-apps/calendar/shared/when.ts";
import type { Answer } from "../../sim-apps/calendar/vocabulary.ts";
import { deck } from "../../sim-apps/company/prose.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { CalendarPlanter, spanAt } from "./support/planting.ts";

const INSTRUCTION = `[I've let my invitations pile up. Please answer every one that is still open.|Could you clear my unanswered
  invitations?|Go through all the invitations that I haven't answered yet, and answer each.] [Whatever {vip} organises, I accept,
  clash or no clash.|If it comes from {vip}, the answer is always yes.] [Decline any other that overlaps, even partly, something
  that I organise or have already accepted.|Otherwise say no if any part of it overlaps an event that I have accepted or organise
  myself.] Being back to back is no overlap, and neither all-day notices nor what I've answered with maybe or no count. [Of the
  rest, answer maybe to those that end later than {cutoff}, and accept the others.|If there is no clash, accept it, unless it runs
  past {cutoff}: those get a maybe.] [Leave my earlier answers alone.|Don't change any answer that I have already given.]`;

/** What lies beside an invitation, and by how many minutes the two overlap. */
interface Case {
  readonly beside?: readonly [standing: "own" | Answer, overlap: number];
  readonly isFromVip?: boolean;
  /** How many minutes after the cut-off it ends. */
  readonly overrun?: number;
}

const PLAIN_CASES: readonly Case[] = [
  { beside: ["own", 30] },
  { beside: ["yes", 30] },
  { overrun: 30 },
  { beside: ["yes", 30], isFromVip: true },
];
const FINE_CASES: readonly Case[] = [
  { beside: ["yes", 15] },
  { beside: ["own", 15], overrun: 30 },
  { beside: ["yes", 0] },
  { beside: ["maybe", 30] },
  { beside: ["no", 30] },
  { overrun: 0 },
  { overrun: 15 },
  { overrun: 30, isFromVip: true },
];
const PLANTED = [4, 11, 16];

export function setup({ db, company, random, difficulty }: SetupContext<typeof calendar>) {
  const planter = new CalendarPlanter(db.calendar, company, random);
  const { me, colleagues } = planter;
  const { boss, ceo, cfo } = company.roles;
  const vip = random.pick([boss, ceo, cfo].filter((one) => colleagues.includes(one)));
  const cutoff = random.pick([16.5, 17, 17.5]) * 60;

  const invite = (span: Span, answer: Answer, from?: string) => {
    const [organiserId = random.pick(colleagues).id, ...others] = planter.freeColleagues(span, random.int(1, 4), [
      vip.id,
    ]);
    const roomId = random.chance(0.8) ? planter.freeRooms(span).find(({ seats }) => seats > 5)?.id : undefined;
    planter.meeting(from ?? organiserId, [me, ...others], span, { answer, roomId: roomId ?? null });
  };
  const isIn = (day: string) => commitmentsOf(db.calendar, me, spanOfDays(day)).every(({ allDay }) => !allDay);
  const days = planter.workdays(1, 32).filter(isIn);
  const unanswered = () => db.calendar.events.where("guestIds", me).filter(({ answer }) => answer === "pending");
  const alreadyOpen = unanswered();
  const nextCase = deck(random, difficulty === 1 ? PLAIN_CASES : [...PLAIN_CASES, ...FINE_CASES]);
  for (const day of random.sample(days, Math.min(days.length, (PLANTED[difficulty - 1] ?? 0) + random.int(0, 2)))) {
    const { beside, isFromVip, overrun } = nextCase();
    const minutes = random.pick([30, 45, 60]);
    const span = spanAt(day, overrun === undefined ? random.int(20, 30) * 30 : cutoff + overrun - minutes, minutes);
    planter.clear([me], span);
    if (beside) {
      const [standing, overlap] = beside;
      const start =
        overrun === undefined && random.chance(0.5)
          ? span.end - overlap * MINUTE
          : span.start + (overlap - 60) * MINUTE;
      const other = { start, end: start + 60 * MINUTE };
      planter.clear([me], other);
      if (standing === "own") planter.occupy(me, other);
      else invite(other, standing);
    }
    invite(span, "pending", isFromVip ? vip.id : undefined);
  }

  // The company's own invitations reach further ahead than the planted ones, and would otherwise all be accepted.
  for (const event of alreadyOpen) if (random.chance(0.45)) planter.occupy(me, event);

  const answerTo = (event: CalendarEvent): Answer => {
    if (event.organiserId === vip.id) return "yes";
    if (commitmentsOf(db.calendar, me, event).some((other) => answerOf(db.calendar, other, me) === "yes")) return "no";
    return event.end > dayStart(isoDay(event.start)) + cutoff * MINUTE ? "maybe" : "yes";
  };
  const open = unanswered();
  const brief = { vip: vip.name, cutoff: formatMinute(cutoff) };
  const given = (answer: Answer) => open.filter((event) => answerTo(event) === answer).map(({ id }) => id);
  const facts = { yes: given("yes"), maybe: given("maybe"), no: given("no") };
  const choices = () => [
    ...Object.entries(facts).map(([answer, ids]) =>
      choiceOf(
        `invitations to answer with ${answer}`,
        open,
        ({ id }) => ids.includes(id),
        ({ start }) => start,
      ),
    ),
  ];
  return { instruction: planter.write(INSTRUCTION, brief), brief, facts, choices };
}
