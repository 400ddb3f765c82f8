import type { TaskFamily } from "../kit/define-task.ts";
import { fileCorrespondence } from "./file-correspondence.ts";

export const mailTasks: TaskFamily[] = [fileCorrespondence];
