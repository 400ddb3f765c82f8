import { capitalise } from "../../sim-apps/company/prose.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { colleague } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { sheets } from "../../sim-apps/sheets/app.ts";
import { type TablePlan, totalLine } from "../../sim-apps/sheets/generate/layout.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter, spreadDays } from "../mail/support/planter.ts";
import { SheetsPlanter } from "../sheets/support/planting.ts";

const INSTRUCTION = `[The hosts of the {event} have been mailing me how many guests they bring and how many hotel rooms they need.|I
  asked the hosts for their guests and hotel rooms for the {event}, and the answers are in my mail.] [Please update|Go through them and complete] that
  event's sheet in the {workbook} workbook, so that each host's row has their numbers as they stand
  now[.|, ready for the hotel.] Anything that is already there may be out of date. Leave the row of anyone who hasn't given numbers
  empty, and change nothing else.`;

const SUBJECT = "[{Event}|My numbers for the {event}|Guests for the {event}|{Event}: rooms]";
const ANSWER = `host > me: [For the {event} I have {guests} guests coming, and we need {rooms} rooms.|Put me down for {rooms} rooms and
  {guests} guests at the {event}.|I'm bringing {guests} guests to the {event}. Some live nearby, so {rooms} rooms will do.]`;
const UNDECIDED =
  "host > me: [I'm still waiting to hear from my customers about the {event}.|No numbers yet for the {event}, sorry.]";
const CHANGES = {
  guests:
    "host > me: [A change for the {event}:|Update on the {event}:] it is {guests} guests now. [Rooms stay as they were.|Nothing else changes.]",
  rooms:
    "host > me: [I miscounted the beds for the {event}.|One correction for the {event}.] [Make it|Please book] {rooms} rooms in all.",
  more: "host > me: [Good news for the {event}:|A late addition to the {event}:] {step} more guests. They won't stay overnight.",
  fewer:
    "host > me: [Some people have dropped out of the {event}, so|For the {event}] I'm bringing {step} fewer guests. Keep the rooms.",
};

type Change = keyof typeof CHANGES;
export interface Numbers {
  readonly guests: number;
  readonly rooms: number;
}

function changed({ guests, rooms }: Numbers, change: Change, step: number): Numbers {
  if (change === "rooms") return { guests, rooms: rooms + step };
  return { guests: guests + (change === "fewer" ? -step : step), rooms };
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof sheets>) {
  const planter = new SheetsPlanter(db.sheets, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const firm = post.firm();
  const { peer, engineer, support, events } = company.roles;
  const everyone = [...new Map([peer, engineer, support, ...company.reps].map((one) => [one.name, one])).values()];
  const hosts = random.sample(everyone, [4, 7, 8][difficulty - 1] as number);
  const [event, otherEvent] = random.sample(
    ["plant tour", "customer forum", "operator workshop", "showroom opening"],
    2,
  ) as [string, string];

  const draw = (): Numbers => ({ guests: random.int(10, 19), rooms: random.int(2, 5) });
  const mails: { sentAt: number; counts: boolean }[] = [];
  const write = (host: Employee, about: string, line: string, numbers: Numbers, daysAgo: number, step = 0) => {
    const { messages } = post.plant(scene(null, SUBJECT, line), {
      ...{ firm, daysAgo, cast: { host: colleague(company, host) } },
      facts: { event: about, guests: String(numbers.guests), rooms: String(numbers.rooms), step: String(step) },
    });
    mails.push({ sentAt: messages[0]?.sentAt ?? 0, counts: about === event && line !== UNDECIDED });
  };

  const order = random.shuffle(hosts);
  const silent = difficulty === 1 ? undefined : order.pop();
  const correcting = order.slice(0, random.int(difficulty, difficulty + 1));
  // The last host never writes again, so one row is always right already.
  const begun = difficulty === 1 ? [order.at(-1)] : [order[0], order.at(-1)];
  const answers = hosts.map((host) => {
    const [day = 2, laterDay = 1] = spreadDays(random, 2, 1, 10);
    if (host === silent) {
      write(host, event, UNDECIDED, draw(), day);
      return { host, entered: undefined, now: undefined };
    }
    const first = draw();
    write(host, event, ANSWER, first, day);
    const entered = begun.includes(host) ? first : undefined;
    if (!correcting.includes(host)) return { host, entered, now: first };
    const change = random.pick<Change>(difficulty === 3 ? ["rooms", "more", "fewer"] : ["guests", "rooms"]);
    const step = random.int(2, 3);
    const now = changed(first, change, step);
    write(host, event, CHANGES[change], now, laterDay, step);
    return { host, entered, now };
  });
  for (const host of [...(silent ? [silent] : []), ...random.sample(order, Math.max(2, difficulty))]) {
    write(host, otherEvent, ANSWER, draw(), random.int(1, 12));
  }

  const tab = (name: string, entered: (index: number) => Numbers | undefined): TablePlan => ({
    ...{ name: capitalise(name), hasTotal: true },
    columns: ["Host", "Guests", "Rooms", ["Cost", "dollars"]],
    rows: [
      ...hosts.map(({ name }, index) => [
        name,
        entered(index)?.guests ?? null,
        entered(index)?.rooms ?? null,
        "=B@*85+C@*160",
      ]),
      totalLine(4, hosts.length, "BCD"),
    ],
  });
  const own = tab(event, (index) => answers[index]?.entered);
  const tabs = random.shuffle([own, tab(otherEvent, () => undefined)]);
  const workbook = random.pick(["Event guest counts", "Hotel block", "Hosted events"]);
  const { workbookId, sheetIds } = planter.workbook({
    name: workbook,
    folder: "Marketing",
    owner: events,
    sheets: tabs,
  });

  const choices = () => [
    choiceOf(
      "mails with numbers for the event",
      mails,
      ({ counts }) => counts,
      ({ sentAt }) => sentAt,
    ),
    choiceOf("sheets", tabs, (one) => one === own),
  ];
  return {
    instruction: planter.write(INSTRUCTION, { event, workbook }),
    brief: { event, workbook },
    facts: {
      workbookId,
      sheetId: sheetIds[tabs.indexOf(own)] as string,
      /** Those who have given numbers. */
      rows: answers.flatMap(({ host, now, entered }, index) =>
        now ? { row: index + 2, host: host.name, ...now, wasRight: entered === now } : [],
      ),
    },
    choices,
  };
}
