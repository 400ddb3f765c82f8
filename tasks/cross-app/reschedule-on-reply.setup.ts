import type { WorldEvent } from "../../core/app.ts";
import { SECOND } from "../../core/time.ts";
import type { calendar } from "../../sim-apps/calendar/app.ts";
import { type Span, whenOf } from "../../sim-apps/calendar/shared/when.ts";
import { callName, newOrganisation } from "../../sim-apps/company/planting.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { colleague } from "../../sim-apps/mail/generate/cast.ts";
import { CalendarPlanter } from "../calendar/support/planting.ts";
import { slotInWords } from "../calendar/support/wording.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";

const INSTRUCTION = `[Please move my meeting "{title}" to {slot}, keeping its length.|"{title}" has to move. Make it {slot}, same
  length.|Can you reschedule "{title}" for {slot}? It stays as long as it is.] [Then wait for the guests to answer, which takes
  them a few seconds.|The guests answer within seconds, so stay and see what they say.] [Anyone who declines will email me other
  times.|If someone can't make it, they will mail me the times that they can do.] In that case, move it again, to the earliest time
  they are offering at which the other guests and I are all free. [Change nothing else about it, and don't send or file any
  mail.|Leave its other details, and my mailbox, as they are.]`;

const TITLE = "{org} [proposal review|account plan|pricing decision|delivery planning]";
const DECLINE = `Hi {me},\n\n[I've just seen the new time for {title}, and something landed in that slot a moment ago.|Sorry, I had
  to decline the new time for {title}: I was booked for something else just as you moved it.] [Any of these would work for
  me:|Here is what I can offer:]\n\n{offers}\n\n{sender}`;
const WITHDRAWAL = "[Sorry, strike {slot} from that list.|One correction: {slot} has just gone too.] The others stand.";

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof calendar>) {
  const planter = new CalendarPlanter(db.calendar, company, random);
  const { me } = planter;
  const guests = random.sample(planter.colleagues, difficulty + 1) as [Employee, ...Employee[]];
  const [decliner, ...others] = guests;
  const minutes = random.pick([30, 45, 60]);
  const [was, asked, ...offers] = random.sample(planter.workdays(2, 18), 4 + difficulty).map((day) => {
    const span = planter.officeSpan(day, minutes);
    planter.clear([me, ...guests.map(({ id }) => id)], span);
    return span;
  }) as [Span, Span, ...Span[]];
  const title = planter.write(TITLE, { org: newOrganisation(random, company).shortName });
  const replies = guests.map(({ id }) => ({ personId: id, answer: "yes" as const, note: "" }));
  const { id } = planter.meeting(
    me,
    guests.map((guest) => guest.id),
    was,
    { title, location: "Online", replies },
  );

  // Each offer before the right one is taken in somebody's calendar, or is withdrawn.
  const inOrder = offers.toSorted((a, b) => a.start - b.start);
  const place = random.int(difficulty === 3 ? 1 : 0, inOrder.length - 1);
  const passedOver = random.shuffle(inOrder.slice(0, place));
  const withdrawn = difficulty === 3 ? passedOver.pop() : undefined;
  for (const span of passedOver) planter.occupy(random.pick([me, ...others.map((guest) => guest.id)]), span);

  const { name, email, signature } = colleague(company, decliner);
  // By title, so that making the meeting anew and then deleting the old one sets it off as early as a move does.
  const when = { commands: ["calendar.createEvent", "calendar.updateEvent", "calendar.deleteEvent"], about: title };
  const later = (afterMs: number, command: string, input: object): WorldEvent => ({
    afterMs,
    actor: decliner.id,
    command,
    input,
    when,
  });
  const write = (afterMs: number, subject: string, body: string) =>
    later(afterMs, "mail.deliver", { from: { name, email }, subject, body, signature });
  const list = offers.map((span) => `- ${slotInWords(span)}`).join("\n");
  const { title: clash, isPrivate } = planter.soloDraft(decliner.id);
  const events = [
    // A real clash, so that the guest declines this time however often, and by whatever route, it is put to them.
    later(1, "calendar.createEvent", {
      title: clash,
      isPrivate,
      when: whenOf({ ...asked, allDay: false, zone: "UTC" }),
    }),
    write(
      2 * SECOND,
      `New time for ${title}`,
      planter.write(DECLINE, { title, offers: list, me: callName(company.user), sender: callName(decliner) }),
    ),
    ...(withdrawn
      ? [write(2.5 * SECOND, `Correction: ${title}`, planter.write(WITHDRAWAL, { slot: slotInWords(withdrawn) }))]
      : []),
  ];

  const isDeclined = random.chance(0.8);
  const brief = { title, slot: slotInWords(asked) };
  const choices = () => [choiceOf("offered times", isDeclined ? inOrder : [], (span) => span === inOrder[place])];
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: {
      ids: [id],
      changes: [{ id, to: isDeclined ? (inOrder[place] as Span) : asked, via: asked }],
      isDeclined,
      isEarliestOut: isDeclined && place > 0,
    },
    events: isDeclined ? events : [],
    choices,
  };
}
