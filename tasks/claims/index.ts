import type { TaskFamily } from "../kit/define-task.ts";

export const claimsTasks: TaskFamily[] = [];
