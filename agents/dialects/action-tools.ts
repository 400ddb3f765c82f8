import { z } from "zod";
import { type Action, actionSchema } from "../../core/contracts/action.ts";
import { ACTION_USAGE } from "./action-usage.ts";

export interface ActionTool {
  readonly name: Action["type"];
  readonly description: string;
  /** A JSON Schema of the action's fields, without `type`. */
  readonly parameters: Record<string, unknown>;
}

/** Each of workgym's own actions as a tool. */
export function actionTools(): ActionTool[] {
  return actionSchema.options.map(({ shape: { type, ...fields } }) => {
    const { $schema: _, ...parameters } = z.toJSONSchema(z.strictObject(fields));
    return { name: type.value, description: `Takes ${ACTION_USAGE[type.value]}.`, parameters };
  });
}
