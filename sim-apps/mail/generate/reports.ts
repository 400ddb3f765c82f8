import type { Random } from "../../../core/random.ts";
import { DAY, isoDay, startOfDay } from "../../../core/time.ts";
import { addWorkdays, duringDay } from "../../company/calendar.ts";
import { netAmount, stageAt } from "../../company/deals.ts";
import { directoryOf } from "../../company/directory.ts";
import { formatDay } from "../../company/facts.ts";
import { counted, factsOf } from "../../company/prose.ts";
import type { Company, Deal } from "../../company/types.ts";
import { dateFormatter, formatMoney } from "../../kit/format.ts";
import { csv } from "./documents.ts";
import { officeSetting } from "./everyday-mail.ts";
import { type Scene, scene } from "./scene.ts";
import type { Stage } from "./stage.ts";

const formatMonth = dateFormatter({ month: "long", year: "numeric" });

const PIPELINE = scene(
  "Forecast",
  "[Quoted pipeline as of {day}|Team pipeline, {day}|{day} pipeline extract]",
  `salesOps > me @report: [Your team has {deals} at Proposal or Negotiation, worth {total} at list.|This extract shows
  {total} at list, across {deals} with a quote out.|Quoted and still open: {deals}, {total} before discounts.] The largest
  is {largest}. [Corrections go in the CRM, please, not in the file.|Shout if anything looks wrong.|{boss} gets the same
  numbers this afternoon.|]`,
);

const BOOKINGS = scene(
  "Forecast",
  "[Bookings for {period}|{period} results|Month-end: {period}]",
  `salesOps > me + boss @report: [{period} is closed.|Finance has signed off on {period}.|Final figures for {period} are
  attached.] Your team won {deals} for {total} after discounts, led by {largest}.`,
  `?me > salesOps: [Matches what I have, thanks.|Thanks. No corrections from me.|Looks right. I'll share it with the
  team.|Got it, thank you for turning it around so fast.]`,
);

/** The figures that sales operations sends, worked out from the deals as they stood on the day. */
export function playReports(stage: Stage, random: Random, company: Company, from: number): void {
  const { now, user, reps } = company;
  const directory = directoryOf(company);
  const deals = company.deals.filter(({ ownerId }) => ownerId === user.id || reps.some(({ id }) => id === ownerId));

  const send = (
    report: Scene,
    at: number,
    period: string,
    name: string,
    rows: Deal[],
    heading: string,
    amount: (deal: Deal) => number,
  ) => {
    const sorted = rows.toSorted((a, b) => amount(b) - amount(a));
    if (sorted.length < 2) return;
    const setting = officeSetting(random, company, at);
    const total = formatMoney(rows.reduce((sum, deal) => sum + amount(deal), 0));
    const largest = directory.organisation(sorted[0]?.organisationId ?? "").shortName;
    const table = sorted.map((deal) => [
      deal.name,
      directory.employee(deal.ownerId).name,
      stageAt(deal, at) ?? "",
      amount(deal),
    ]);
    stage.play(report, {
      ...setting,
      facts: factsOf(
        { day: formatDay(at), period, deals: counted(rows.length, "deal"), total, largest },
        setting.facts,
      ),
      files: { report: () => ({ name, content: csv([["Deal", "Owner", "Stage", heading], ...table]) }) },
    });
  };

  for (let day = startOfDay(from); day < now; day += DAY) {
    const date = new Date(day);
    if (date.getUTCDay() === 0 && Math.floor(day / DAY / 7) % 2 === 0) {
      const at = duringDay(random, addWorkdays(day, 1));
      const quoted = deals.filter((deal) => ["Proposal", "Negotiation"].includes(stageAt(deal, at) ?? ""));
      send(PIPELINE, at, "", `pipeline-${isoDay(at)}.csv`, quoted, "List amount (USD)", (deal) => deal.listAmount);
    }
    if (date.getUTCDate() === 1) {
      const month = isoDay(day - DAY).slice(0, 7);
      const won = deals.filter(({ stage, closeDate }) => stage === "Closed won" && closeDate.startsWith(month));
      send(
        BOOKINGS,
        duringDay(random, addWorkdays(day, 2)),
        formatMonth(day - DAY),
        `bookings-${month}.csv`,
        won,
        "Net amount (USD)",
        (deal) => netAmount(deal),
      );
    }
  }
}
