import { z } from "zod";
import { DAY, dayStart, isoDay } from "../../../core/time.ts";
import { activityCard, openTasks } from "../model/activities.ts";
import { approvalCard, inQueueOrder, pendingApproval } from "../model/approvals.ts";
import { type CrmDb, query } from "../model/context.ts";
import { oneOf, search } from "../model/inputs.ts";
import { filterRecords } from "../model/list-selection.ts";
import { sortedBy } from "../model/order.ts";
import { ownersNamed } from "../model/people.ts";
import { refTo, userName } from "../model/references.ts";
import type { Deal } from "../records.ts";
import { isOpenStage, netAmount, PROBABILITY, totalAmount } from "../shared/deals.ts";
import { OPEN_STAGES, STAGES } from "../vocabulary.ts";

const CARDS_AT_FIRST = { open: 40, closed: 10 };
const HOME_ROWS = 6;
const SOON_MS = 30 * DAY;

function dealCard(db: CrmDb, deal: Deal) {
  const { id, name, stage, closeDate } = deal;
  return {
    id,
    name,
    stage,
    closeDate,
    amount: netAmount(deal),
    account: refTo(db, "account", deal.accountId)?.name ?? "",
    owner: userName(db, deal.ownerId),
    awaitingApproval: pendingApproval(db, id) !== undefined,
  };
}

/** Open deals with the nearest close date first, and closed ones with the latest first. */
function byCloseDate(deals: readonly Deal[]): Deal[] {
  return sortedBy(deals, ({ stage, closeDate, name }) => [dayStart(closeDate) * (isOpenStage(stage) ? 1 : -1), name]);
}

function tally(deals: readonly Deal[]) {
  return { count: deals.length, amount: totalAmount(deals) };
}

export const board = query({
  /** `search` takes the deal list's filters. A stage that is not `expanded` gives only its first cards. */
  input: z.object({ search, expanded: z.array(oneOf(STAGES)).max(STAGES.length).default([]) }),
  run(context, { search, expanded }) {
    const deals = filterRecords(context, "deals", new URLSearchParams(search)).filter((record) => "stage" in record);
    return STAGES.map((stage) => {
      const inStage = byCloseDate(deals.filter((deal) => deal.stage === stage));
      const limit = CARDS_AT_FIRST[isOpenStage(stage) ? "open" : "closed"];
      const shown = expanded.includes(stage) ? inStage : inStage.slice(0, limit);
      return { stage, ...tally(inStage), cards: shown.map((deal) => dealCard(context.db, deal)) };
    });
  },
});

export const home = query({
  input: z.object({}),
  run(context) {
    const { db, actor, now } = context;
    const today = isoDay(now);
    const soon = isoDay(now + SOON_MS);
    const yearStart = `${today.slice(0, 4)}-01-01`;
    const deals = [...ownersNamed(context, ["team"])].flatMap((ownerId) => db.deals.where("ownerId", ownerId));
    const open = deals.filter(({ stage }) => isOpenStage(stage));
    const closing = byCloseDate(open.filter(({ closeDate }) => closeDate >= today && closeDate <= soon));
    const stages = OPEN_STAGES.map((stage) => ({ stage, ...tally(open.filter((deal) => deal.stage === stage)) }));
    const tasks = openTasks(db.activities.where("ownerId", actor));
    const approvals = inQueueOrder(
      db.approvals.where("approverId", actor).filter(({ status }) => status === "Pending"),
    );
    return {
      stages,
      open: tally(open),
      weighted: Math.round(stages.reduce((sum, { stage, amount }) => sum + (amount * PROBABILITY[stage]) / 100, 0)),
      won: {
        since: yearStart,
        ...tally(deals.filter((deal) => deal.stage === "Closed won" && deal.closeDate >= yearStart)),
      },
      closing: { until: soon, ...tally(closing), first: closing.slice(0, HOME_ROWS).map((deal) => dealCard(db, deal)) },
      tasks: {
        count: tasks.length,
        overdue: tasks.filter(({ date }) => date < today).length,
        first: tasks.slice(0, HOME_ROWS).map((task) => activityCard(context, task)),
      },
      approvals: approvals.slice(0, HOME_ROWS).map((approval) => approvalCard(db, approval)),
    };
  },
});
