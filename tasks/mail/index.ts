import { introduceAccountOwner } from "../cross-app/introduce-account-owner.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { answerWaitingCustomers } from "./answer-waiting-customers.ts";
import { fileCorrespondence } from "./file-correspondence.ts";
import { filterNotices } from "./filter-notices.ts";
import { findOrderNumber } from "./find-order-number.ts";
import { forwardLatestDocument } from "./forward-latest-document.ts";

export const mailTasks: TaskFamily[] = [
  answerWaitingCustomers,
  fileCorrespondence,
  filterNotices,
  findOrderNumber,
  forwardLatestDocument,
  introduceAccountOwner,
];
