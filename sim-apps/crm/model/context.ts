import type { CommandContext, Db, QueryContext } from "../../../core/app.ts";
import { operationsFor } from "../../kit/operations.ts";
import { collections } from "../records.ts";

export type CrmDb = Db<typeof collections>;
export type Reading = QueryContext<typeof collections>;
export type Writing = CommandContext<typeof collections>;

export const { query, command } = operationsFor(collections);
