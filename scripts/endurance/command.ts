import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../../bin/workgym.js", import.meta.url));
const PROJECT = fileURLToPath(new URL(".", import.meta.url));

/** Starts the built command on the trials' project. */
export function startCommand(args: readonly string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [BIN, ...args, "--config", PROJECT], { env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const)
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const done = new Promise<{ code: number | null } & typeof output>((resolve) => {
    child.on("close", (code) => resolve({ code, ...output }));
  });
  return { child, done };
}
