import { introduceAccountOwner } from "../cross-app/introduce-account-owner.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { fileCorrespondence } from "./file-correspondence.ts";
import { findOrderNumber } from "./find-order-number.ts";
import { forwardLatestDocument } from "./forward-latest-document.ts";

export const mailTasks: TaskFamily[] = [
  fileCorrespondence,
  findOrderNumber,
  forwardLatestDocument,
  introduceAccountOwner,
];
