import { fileURLToPath } from "node:url";
import { startCli } from "../start-cli.ts";

const PROJECT = fileURLToPath(new URL(".", import.meta.url));

/** Starts the built command on the trials' project. */
export function startCommand(args: readonly string[], env: NodeJS.ProcessEnv = {}) {
  return startCli([...args, "--config", PROJECT], { env });
}
