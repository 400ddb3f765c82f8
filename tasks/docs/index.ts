import { carryChangeIntoDocuments } from "../cross-app/carry-change-into-documents.ts";
import { fillInDealBrief } from "../cross-app/fill-in-deal-brief.ts";
import { turnActionItemsIntoTasks } from "../cross-app/turn-action-items-into-tasks.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { answerPolicyQuestion } from "./answer-policy-question.ts";
import { auditSharing } from "./audit-sharing.ts";
import { restoreLostPassage } from "./restore-lost-passage.ts";
import { settleReviewComments } from "./settle-review-comments.ts";
import { shareSiteReport } from "./share-site-report.ts";

export const docsTasks: TaskFamily[] = [
  restoreLostPassage,
  settleReviewComments,
  auditSharing,
  answerPolicyQuestion,
  shareSiteReport,
  fillInDealBrief,
  turnActionItemsIntoTasks,
  carryChangeIntoDocuments,
];
