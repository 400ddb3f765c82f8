import { operationsFor } from "../kit/operations.ts";
import { collections } from "./records.ts";

export const { query, command } = operationsFor(collections);
