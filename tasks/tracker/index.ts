import { announceShippedFixes } from "../cross-app/announce-shipped-fixes.ts";
import { escalateIssues } from "../cross-app/escalate-issues.ts";
import { triageBugReports } from "../cross-app/triage-bug-reports.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { closeDuplicates } from "./close-duplicates.ts";
import { mergeStack } from "./merge-stack.ts";
import { reviewPrices } from "./review-prices.ts";
import { rollCycleOver } from "./roll-cycle-over.ts";
import { traceBlocker } from "./trace-blocker.ts";

export const trackerTasks: TaskFamily[] = [
  traceBlocker,
  closeDuplicates,
  rollCycleOver,
  reviewPrices,
  mergeStack,
  triageBugReports,
  announceShippedFixes,
  escalateIssues,
];
