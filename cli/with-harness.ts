import { setMaxListeners } from "node:events";
import { Harness } from "../harness/harness.ts";
import type { Project } from "../project/load.ts";
import { EXIT, print } from "./terminal.ts";

export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Runs a command with a browser, and always closes it. Ctrl-C aborts the signal and closes the browser at once; the
 * command then finishes its files, and the process exits with 130.
 */
export async function withHarness(
  project: Pick<Project, "catalog" | "prepareUis">,
  work: (harness: Harness, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  await project.prepareUis();
  const interruption = new AbortController();
  // Each episode under way listens.
  setMaxListeners(0, interruption.signal);
  const launching = Harness.launch(project.catalog);
  // It stays on for repeats: npm passes a terminal's Ctrl-C on, so one press can arrive twice.
  const interrupt = () => {
    if (interruption.signal.aborted) return;
    print("\nStopping. Episodes that have ended are kept.", process.stderr);
    interruption.abort();
    launching.then((harness) => harness.close()).catch(() => {});
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const harness = await launching;
  try {
    await work(harness, interruption.signal);
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
  } finally {
    await harness.close();
  }
  if (interruption.signal.aborted) process.exitCode = EXIT.interrupted;
}
