import { defineConfig } from "workgym/kit";
import { tasks } from "./tasks.ts";

export default defineConfig({ tasks, builtInTasks: false });
