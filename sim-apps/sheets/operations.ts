import type { CommandContext, QueryContext } from "../../core/app.ts";
import { operationsFor } from "../kit/operations.ts";
import { collections } from "./records.ts";

export const { query, command } = operationsFor(collections);
export type Reading = QueryContext<typeof collections>;
export type Writing = CommandContext<typeof collections>;
