import { DAY, dayStart, HOUR, isoDay } from "../../../core/time.ts";
import { addWorkdays, duringDay } from "../../company/calendar.ts";
import { discountOf, firstMeetingAt, OPEN_STAGES } from "../../company/deals.ts";
import { directoryOf } from "../../company/directory.ts";
import { dealFacts } from "../../company/facts.ts";
import type { Deal } from "../../company/types.ts";
import type { Ledger, Script, Subject } from "./ledger.ts";
import {
  APPROVAL_COMMENTS,
  DEAL_DESCRIPTIONS,
  DEAL_SCRIPTS,
  LOSS_SCRIPTS,
  NEXT_STEPS,
  OPEN_TASKS,
} from "./scripts/deals.ts";

/** Logs the changes that the story made, and returns when the last was made. */
function addDealHistory(ledger: Ledger, deal: Deal): number {
  const { id, ownerId, reached, discount, slip } = deal;
  let latest = reached.Qualification;
  const change = (at: number, field: string, from: string | number | null, to: string | number, userId = ownerId) => {
    ledger.change(id, userId, at, field, from, to);
    latest = Math.max(latest, at);
  };
  let before = "Qualification";
  for (const stage of new Set([...OPEN_STAGES.slice(1), deal.stage])) {
    const at = reached[stage];
    if (at === undefined || stage === before) continue;
    change(at, "stage", before, stage);
    before = stage;
  }
  const estimate = Math.round((deal.listAmount * ledger.random.int(75, 125)) / 100_000) * 1000;
  if (reached.Proposal && estimate !== deal.listAmount && ledger.random.chance(0.4)) {
    change(reached.Proposal, "listAmount", estimate, deal.listAmount);
  }
  if (slip) change(slip.at, "closeDate", slip.from, deal.closeDate);
  if (discount?.status === "Approved" && discount.decidedAt) {
    change(discount.decidedAt, "discountPercent", 0, discount.percent, discount.approverId ?? ownerId);
  }
  if (deal.lostReason) change(latest, "lostReason", null, deal.lostReason);
  return latest;
}

function addApproval({ db, writer, random }: Ledger, { id, ownerId, discount }: Deal): void {
  if (!discount?.approverId) return;
  const { approverId, percent, reason, status, requestedAt, decidedAt } = discount;
  const commented = status === "Rejected" || (status === "Approved" && random.chance(0.6));
  db.approvals.insert({
    ...{ dealId: id, requesterId: ownerId, approverId, percent, reason, status, requestedAt, decidedAt },
    deciderId: decidedAt === null ? null : approverId,
    comment: commented ? writer.write(APPROVAL_COMMENTS[status]) : null,
  });
}

function addDealActivities(ledger: Ledger, deal: Deal, subject: Subject): void {
  const { random, company } = ledger;
  const { reached, lostReason, stage } = deal;
  const until = directoryOf(company).employee(deal.ownerId).leftAt ?? company.now;
  const isMachine = deal.kind === "New equipment" || deal.kind === "Upgrade";
  // Some reps write everything down, and some next to nothing.
  const diligence = 0.55 + (deal.ownerId.charCodeAt(0) % 5) * 0.1;
  const log = (script: Script, at: number | null | undefined, chance = diligence, dueIn?: number) => {
    if (!at || at >= until || !random.chance(chance)) return;
    const due = dueIn === undefined ? undefined : addWorkdays(at, dueIn);
    ledger.log(subject, script, at, due === undefined ? undefined : { due, done: due < until });
  };
  log(isMachine ? DEAL_SCRIPTS.firstCall : DEAL_SCRIPTS.serviceCall, reached.Qualification + HOUR / 4);
  log(isMachine ? DEAL_SCRIPTS.siteVisit : DEAL_SCRIPTS.review, reached.Discovery, 0.9);
  log(DEAL_SCRIPTS.quoted, reached.Proposal);
  if (reached.Proposal && stage !== "Proposal") log(DEAL_SCRIPTS.followUp, reached.Proposal, diligence / 2, 4);
  log(DEAL_SCRIPTS.slipped, deal.slip?.at);
  log(DEAL_SCRIPTS.haggled, reached.Negotiation);
  if (deal.discount?.status === "Approved") log(DEAL_SCRIPTS.discounted, deal.discount.decidedAt, diligence / 2);
  log(DEAL_SCRIPTS.won, reached["Closed won"]);
  if (lostReason) log(LOSS_SCRIPTS[lostReason], reached["Closed lost"], 0.85);
  if (isMachine && deal.deliveryAt)
    log(DEAL_SCRIPTS.afterDelivery, duringDay(random, deal.deliveryAt), diligence / 2, 6);

  if (stage === "Closed won" || stage === "Closed lost" || !random.chance(0.85)) return;
  const at = reached[stage] ?? reached.Qualification;
  const due =
    stage === "Qualification"
      ? firstMeetingAt(deal, company.now)
      : Math.min(addWorkdays(at, random.int(6, 28)), dayStart(deal.closeDate) + DAY / 2);
  ledger.log(subject, OPEN_TASKS[stage], at, { due, done: false });
}

export function addDeals(ledger: Ledger): void {
  const { db, company, random, writer } = ledger;
  for (const deal of company.deals) {
    const { id, name, ownerId, stage, listAmount, closeDate, lostReason, reached } = deal;
    const facts = dealFacts(random, company, deal, reached.Qualification);
    const isOpen = stage !== "Closed won" && stage !== "Closed lost";
    const isKept = closeDate >= isoDay(company.now);
    db.deals.insert({
      ...{ id, name, ownerId, stage, listAmount, closeDate, lostReason },
      accountId: deal.organisationId,
      contactId: ledger.usually(deal.contactId, 0.96),
      type: deal.kind,
      discountPercent: discountOf(deal),
      source: ledger.usually(deal.source),
      nextStep: isOpen && random.chance(isKept ? 0.9 : 0.5) ? writer.write(NEXT_STEPS[stage], facts) : null,
      description: random.chance(0.8) ? writer.write(DEAL_DESCRIPTIONS[deal.kind], facts) : null,
      createdAt: reached.Qualification,
      updatedAt: addDealHistory(ledger, deal),
    });
    addApproval(ledger, deal);
    addDealActivities(ledger, deal, { kind: "deal", id, ownerId, facts });
  }
}
