/** The apps' queries and commands, described as tools. */

import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { App, Command, Query } from "../../core/app.ts";
import { UsageError } from "../../core/errors.ts";
import type { Arguments } from "./toolbox.ts";

/** Model providers refuse a longer one. */
const MAX_NAME_LENGTH = 64;

export interface OperationTool {
  readonly tool: Tool;
  readonly app: App;
  /** As the world knows it, such as `mail.send`. */
  readonly operation: string;
  readonly isCommand: boolean;
  inputOf(args: Arguments): unknown;
}

function toolFor(app: App, key: string, { input, effect }: Query & Partial<Command>): OperationTool {
  const { $schema: _, $defs, ...schema } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  // A tool's arguments are always an object, and an operation's input need not be.
  const isWrapped = schema.type !== "object";
  const fields = isWrapped ? { properties: { input: schema } } : schema;
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const isFinal = effect === "destructive" || effect === "outward";
  const purpose = effect ? `${app.name} command: ${words}.` : `${app.name} query: ${words}. It changes nothing.`;
  return {
    tool: {
      name: effect ? `${app.id}_${key}` : `${app.id}_get_${key}`,
      description: [purpose, isFinal && "It cannot be taken back.", input.description].filter(Boolean).join(" "),
      inputSchema: { ...fields, ...($defs && { $defs }), type: "object" } as Tool["inputSchema"],
      annotations: { readOnlyHint: !effect, destructiveHint: isFinal, openWorldHint: false },
    },
    app,
    operation: `${app.id}.${key}`,
    isCommand: effect !== undefined,
    inputOf: (args) => (isWrapped ? args.input : args),
  };
}

export function operationTools(apps: readonly App[]): Map<string, OperationTool> {
  const tools = new Map<string, OperationTool>();
  for (const app of apps) {
    if (app.adapter)
      throw new UsageError(`"${app.id}" is an outside app, so it has no queries or commands. Use --tools browser.`);
    const commands = Object.entries(app.api.commands).filter(([, { forEvents }]) => !forEvents);
    for (const [key, operation] of [...Object.entries(app.api.queries), ...commands]) {
      const one = toolFor(app, key, operation);
      const { name } = one.tool;
      const fault = tools.has(name)
        ? "is taken"
        : name.length > MAX_NAME_LENGTH && `is over ${MAX_NAME_LENGTH} letters`;
      if (fault) throw new UsageError(`${one.operation} cannot be a tool, since the name ${name} ${fault}. Rename it.`);
      tools.set(name, one);
    }
  }
  return tools;
}
