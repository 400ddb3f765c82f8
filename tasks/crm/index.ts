import type { TaskFamily } from "../kit/define-task.ts";
import { advanceDeals } from "./advance-deals.ts";

export const crmTasks: TaskFamily[] = [advanceDeals];
