import { type QueryContext, refuse } from "../../../core/app.ts";
import type { Row, Rows } from "../../../core/world/table.ts";
import { operationsFor } from "../../kit/operations.ts";
import { collections, type WritableClaimsDb } from "../records.ts";

export type Reading = QueryContext<typeof collections>;
export interface Writing extends Reading {
  readonly db: WritableClaimsDb;
}

export const { query, command } = operationsFor(collections);

export function mustGet<R extends Row>(rows: Rows<R>, id: string): R {
  return rows.get(id) ?? refuse("not-found", "That record no longer exists.");
}
