import type { TaskFamily } from "../kit/define-task.ts";

export const docsTasks: TaskFamily[] = [];
