import { dayStart, HOUR, isoDay } from "../../core/time.ts";
import type { calendar } from "../../sim-apps/calendar/app.ts";
import { addSeries } from "../../sim-apps/calendar/generate/routines.ts";
import type { CalendarEvent } from "../../sim-apps/calendar/records.ts";
import { weekStart } from "../../sim-apps/calendar/shared/hours.ts";
import { formatFullDay, formatMinute, formatWeekday } from "../../sim-apps/calendar/shared/when.ts";
import { isWorkday } from "../../sim-apps/company/calendar.ts";
import { newOrganisation } from "../../sim-apps/company/planting.ts";
import { addDays } from "../../sim-apps/kit/days.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import type { Change } from "./support/occurrences.ts";
import { CalendarPlanter, spanAt } from "./support/planting.ts";

const OPENING = `[My weekly "{title}" with {guest} needs rearranging.|Could you update the "{title}" series that I have with
  {guest}?|{guest} and I have agreed some changes to our weekly "{title}".]`;
const REQUESTS = {
  moveOne: "[On {day} only, it should start at {time}.|Move just the one on {day} to {time} that day.]",
  cancel: "[Cancel the one on {day}.|We are skipping {day}, so take that one off the calendar.]",
  moveRest: `[Starting with the one on {day}, move them to {weekday} of the same week, at {time}.|The one on {day} and all after
    it go to {time} on the {weekday} of their week.]`,
  end: "[The one on {day} will be the last, so drop all that come after it.|End the series after {day}; that one still takes place.]",
};
const KEPT = "The exception is the one on {day}, which I have already moved and which stays as it is.";
const CLOSING =
  "[Every meeting keeps its length and details, and the others, past ones included, stay as they are.|Keep the length and details, and don't touch any other occurrence, past or future.]";

const TITLE = "{org} [rollout check-in|account sync|install status|renewal planning|project call]";
const WEEKS_PAST = 3;
/** Far enough apart that no two of the series can overlap. */
const START_HOURS = [9.5, 11, 13, 14.5, 16];

type Request = { day: string; time?: string; weekday?: string };
type Kind = keyof typeof REQUESTS;

export function setup({ db, company, random, difficulty }: SetupContext<typeof calendar>) {
  const planter = new CalendarPlanter(db.calendar, company, random);
  const [guest, otherGuest] = random.sample(planter.colleagues, 2);
  if (!guest || !otherGuest) throw new Error("The company has too few colleagues.");
  const title = planter.write(TITLE, { org: newOrganisation(random, company).shortName });
  const minutes = random.pick([30, 45, 60]);
  const tailAt = WEEKS_PAST + random.int(4, 6);
  const weeks = Array.from({ length: tailAt + random.int(3, 5) }, (_, index) =>
    addDays(weekStart(planter.today), (index - WEEKS_PAST) * 7),
  );
  const onWeekday = (weekday: number) => weeks.map((sunday) => addDays(sunday, weekday));
  const withoutHolidays = [1, 2, 3, 4, 5]
    .map(onWeekday)
    .filter((list) => list.every((day) => isWorkday(dayStart(day))));
  const [days = [], newDays = [], twinDays = []] = random.shuffle(withoutHolidays);
  const [minute = 0, oneMinute = 0, restMinute = 0, twinMinute = 0] = random
    .sample(START_HOURS, 4)
    .map((hour) => hour * 60);

  const plant = (name: string, guestId: string, on: readonly string[], at: number) => {
    for (const day of on) planter.clear([planter.me, guestId], spanAt(day, at, minutes));
    const draft = { organiserId: planter.me, title: name, guestIds: [guestId] };
    return addSeries(planter, draft, { frequency: "weekly", days: on, minute: at, minutes });
  };
  const series = plant(title, guest.id, days, minute);
  const twin = plant(
    difficulty === 1 ? `${title} (finance)` : title,
    otherGuest.id,
    random.pick([days, twinDays]),
    twinMinute,
  );

  const moved = ({ id }: CalendarEvent, day: string, at: number): Change => {
    const to = spanAt(day, at, minutes);
    planter.clear([planter.me, guest.id], to);
    return { id, to };
  };
  const cancelled = ({ id }: CalendarEvent): Change => ({ id, to: null });
  const dayOf = (event: CalendarEvent | undefined) => formatFullDay(isoDay(event?.start ?? 0));
  const [first, second] = random.sample(series.slice(WEEKS_PAST + 1, tailAt - 1), 2) as [CalendarEvent, CalendarEvent];
  const tail = series.slice(tailAt);

  const single = random.pick<Kind>(["moveOne", "cancel"]);
  const lasting = random.pick<Kind>(["moveRest", "moveRest", "end"]);
  const kinds =
    [[random.pick([single, lasting])], [single, lasting], ["moveOne", "cancel", lasting] as const][difficulty - 1] ??
    [];
  const exception = difficulty === 3 && lasting === "moveRest" ? random.pick(tail.slice(1)) : undefined;
  if (exception) {
    const earlier = { start: exception.start - HOUR / 4, end: exception.end - HOUR / 4 };
    planter.clear([planter.me, guest.id], earlier);
    db.calendar.events.insert({ ...exception, ...earlier });
  }

  const plans: Record<Kind, () => [Request, Change[]]> = {
    moveOne: () => [
      { day: dayOf(first), time: formatMinute(oneMinute) },
      [moved(first, isoDay(first.start), oneMinute)],
    ],
    cancel: () => [{ day: dayOf(second) }, [cancelled(second)]],
    moveRest: () => [
      { day: dayOf(tail[0]), time: formatMinute(restMinute), weekday: formatWeekday(newDays[0] ?? "") },
      tail.flatMap((event, index) =>
        event === exception ? [] : moved(event, newDays[tailAt + index] ?? "", restMinute),
      ),
    ],
    end: () => [{ day: dayOf(series[tailAt - 1]) }, tail.map(cancelled)],
  };
  const asked = kinds.map((kind) => [kind, ...plans[kind]()] as const);
  const requests: Partial<Record<Kind, Request>> = Object.fromEntries(asked.map(([kind, request]) => [kind, request]));
  const kept = exception ? dayOf(exception) : null;
  const sentences = [
    planter.write(OPENING, { title, guest: guest.name }),
    ...asked.map(([kind, request]) => planter.write(REQUESTS[kind], request)),
    ...(kept ? [planter.write(KEPT, { day: kept })] : []),
    planter.write(CLOSING),
  ];
  const choices = () => [
    choiceOf(
      "series",
      [series, twin],
      (one) => one === series,
      ([opening]) => opening?.start ?? 0,
    ),
  ];
  return {
    instruction: sentences.join(" "),
    brief: { title, guest: guest.name, ...requests },
    facts: {
      ids: series.map(({ id }) => id),
      changes: asked.flatMap(([, , changes]) => changes),
      hasException: kept !== null,
    },
    choices,
  };
}
