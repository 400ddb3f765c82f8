import { openClaimFromMail } from "../cross-app/open-claim-from-mail.ts";
import { payClaimOnRequest } from "../cross-app/pay-claim-on-request.ts";
import { reserveForFaultyBatch } from "../cross-app/reserve-for-faulty-batch.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { clearDiary } from "./clear-diary.ts";
import { decideCoverage } from "./decide-coverage.ts";
import { findRemainingLimit } from "./find-remaining-limit.ts";
import { payOrEscalateInvoice } from "./pay-or-escalate.ts";
import { settleInvoices } from "./settle-invoices.ts";

export const claimsTasks: TaskFamily[] = [
  payOrEscalateInvoice,
  decideCoverage,
  settleInvoices,
  findRemainingLimit,
  clearDiary,
  openClaimFromMail,
  payClaimOnRequest,
  reserveForFaultyBatch,
];
