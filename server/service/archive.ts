import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import type { Scenario } from "../../core/contracts/settings.ts";
import { messageOf } from "../../core/errors.ts";
import { KIT_VERSION } from "../../core/package-root.ts";
import type { Catalog } from "../../core/task.ts";
import { portablePath } from "../../recorder/trajectory-writer.ts";
import { RunFolder } from "../../runner/run-folder.ts";
import type { Outcome, SavePlace } from "../worker/protocol.ts";

/** The run folder that a service saves its episodes in. Workers write the trajectories, and this writes their rows. */
export class Archive {
  readonly #folder: RunFolder;
  readonly #catalog: Catalog;
  readonly #attempts = new Map<string, number>();

  constructor(dir: string, catalog: Catalog) {
    this.#folder = new RunFolder(resolve(dir));
    this.#catalog = catalog;
  }

  async claim(): Promise<void> {
    await RunFolder.claim(this.#folder.dir, { agent: "workgym serve", kit: KIT_VERSION });
  }

  placeFor({ task, seed }: Scenario, author: SavePlace["author"]): SavePlace {
    const key = `${task} ${seed}`;
    const attempt = (this.#attempts.get(key) ?? 0) + 1;
    this.#attempts.set(key, attempt);
    return { run: this.#folder.dir, attempt, author };
  }

  /** An outcome with a null `stateHash` is of an episode whose trajectory was lost. None leaves no trace. */
  async file(
    { task, seed, difficulty }: Scenario,
    { attempt }: SavePlace,
    outcome: (Omit<Outcome, "stateHash"> & { stateHash: string | null }) | undefined,
  ): Promise<void> {
    const dir = this.#folder.trajectoryDir(task, seed, attempt);
    const trajectory = outcome?.stateHash ? portablePath(this.#folder.dir, dir) : null;
    try {
      if (!trajectory) await rm(dir, { recursive: true, force: true });
      const { version } = this.#catalog.get(task);
      if (outcome) this.#folder.appendResult({ task, version, seed, attempt, ...outcome, trajectory, difficulty });
    } catch (error) {
      console.error(`The result of ${dir} could not be saved: ${messageOf(error)}`);
    }
  }
}
