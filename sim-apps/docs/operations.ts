import { z } from "zod";
import { operationsFor } from "../kit/operations.ts";
import { collections } from "./records.ts";

export const { query, command } = operationsFor(collections);

export const idInput = z.string().min(1).max(64);
export const byId = z.object({ id: idInput });
