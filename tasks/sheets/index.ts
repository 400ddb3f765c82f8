import { collectHeadcounts } from "../cross-app/collect-headcounts.ts";
import { matchOrderForms } from "../cross-app/match-order-forms.ts";
import { sendInvoiceList } from "../cross-app/send-invoice-list.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { auditModel } from "./audit-model.ts";
import { importBadgeScans } from "./import-badge-scans.ts";
import { pivotOrders } from "./pivot-orders.ts";
import { priceOrderLines } from "./price-order-lines.ts";
import { totalFromLedger } from "./total-from-ledger.ts";

export const sheetsTasks: TaskFamily[] = [
  auditModel,
  importBadgeScans,
  pivotOrders,
  priceOrderLines,
  totalFromLedger,
  collectHeadcounts,
  matchOrderForms,
  sendInvoiceList,
];
