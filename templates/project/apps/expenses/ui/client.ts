import { createClient } from "workgym/ui";
// Types only. workgym refuses a UI that would bundle the backend, the generator or a task.
import type { api } from "../api.ts";

export const client = createClient<typeof api>();
