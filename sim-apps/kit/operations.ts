import type { z } from "zod";
import type { Collections, Command, Query } from "../../core/app.ts";

/** Builders that give an app's queries and commands the types of its records. */
export function operationsFor<C extends Collections>(_collections: C) {
  return {
    query: <Input extends z.ZodType, Output>(query: Query<C, Input, Output>) => query,
    command: <Input extends z.ZodType, Output>(command: Command<C, Input, Output>) => command,
  };
}
