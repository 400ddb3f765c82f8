import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Readable } from "node:stream";
import { z } from "zod";
import type { Driver, Handover } from "../core/agent.ts";
import { ACTION_LIMITS } from "../core/contracts/action.ts";
import { EnvironmentError, messageOf, UsageError } from "../core/errors.ts";
import { withoutSecrets } from "./secrets.ts";

/** EX_TEMPFAIL, and the shell's two for a program that it cannot run. */
const NOT_THE_AGENTS_FAULT = [75, 126, 127];
const KEPT_OUTPUT = 100_000;
const QUOTED_OUTPUT = 500;

const answerSchema = z
  .object({ answer: z.union([z.string(), z.number().transform(String)]).nullish(), infeasible: z.boolean().nullish() })
  .refine((said) => Object.keys(said).length > 0);

function answerIn(stdout: string): Awaited<ReturnType<Driver["drive"]>> {
  const line = stdout.trim().split("\n").at(-1)?.trim() ?? "";
  let said: z.output<typeof answerSchema> = { answer: line };
  try {
    said = answerSchema.parse(JSON.parse(line));
  } catch {
    // The line is the answer itself.
  }
  return {
    answer: withoutSecrets(said.answer ?? "").slice(0, ACTION_LIMITS.text) || undefined,
    infeasible: said.infeasible ?? false,
  };
}

function tailOf(stream: Readable): () => string {
  let tail = "";
  stream.setEncoding("utf8").on("data", (text) => {
    tail = (tail + text).slice(-KEPT_OUTPUT);
  });
  return () => tail;
}

async function run(command: string, { instruction, cdpUrl, startUrl, signal }: Handover, files: string) {
  signal.throwIfAborted();
  const env = {
    ...process.env,
    WORKGYM_INSTRUCTION: instruction,
    WORKGYM_CDP_URL: cdpUrl,
    WORKGYM_START_URL: startUrl,
    WORKGYM_FILES: files,
  };
  // In a group of its own, so that whatever it starts ends with it.
  const child = spawn(command, { shell: true, env, detached: process.platform !== "win32" });
  const [stdout, stderr] = [tailOf(child.stdout), tailOf(child.stderr)];
  child.stdin.on("error", () => {}).end(`${JSON.stringify({ instruction, cdpUrl, startUrl, files })}\n`);
  const kill = () => {
    try {
      process.kill(-(child.pid as number), "SIGKILL");
    } catch {
      child.kill("SIGKILL");
    }
  };
  signal.addEventListener("abort", kill, { once: true });
  child.once("exit", kill);
  const [code, killedBy] = await once(child, "close", { signal }).finally(() =>
    signal.removeEventListener("abort", kill),
  );
  if (code === 0) return answerIn(stdout());
  const message = `The agent's program ended with ${killedBy ?? `status ${code}`}: ${withoutSecrets(stderr()).trim().slice(-QUOTED_OUTPUT)}`;
  throw NOT_THE_AGENTS_FAULT.includes(code) ? new EnvironmentError(message) : new Error(message);
}

async function runWithFiles(command: string, handover: Handover) {
  const files = await mkdtemp(join(tmpdir(), "workgym-files-"));
  try {
    for (const { name, content } of handover.files) await writeFile(join(files, basename(name)), content);
    return await run(command, handover, files);
  } finally {
    await rm(files, { recursive: true, force: true });
  }
}

/** Runs a shell command for each episode. The instruction reaches it as data, and never as part of the command. */
export function execAgent(command: string): Driver {
  if (command.trim() === "") throw new UsageError('Give a command after "exec:", such as "exec:python agent.py".');
  return {
    author: { kind: "model", name: withoutSecrets(`exec:${command}`) },
    drive: (handover) =>
      runWithFiles(command, handover).catch((cause) => {
        // Such as a full disk, or no process to be had.
        throw cause instanceof Error && "syscall" in cause ? new EnvironmentError(messageOf(cause), { cause }) : cause;
      }),
  };
}
