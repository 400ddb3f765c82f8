import { appendFile, mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { assertSeen, DIALECTS, type DialectName } from "../../agents/dialects/index.ts";
import type { Notes } from "../../core/contracts/notes.ts";
import { UsageError } from "../../core/errors.ts";
import { wellFormedJson } from "../../core/json.ts";
import { writeJson, writeWhole } from "../files.ts";
import type { Trajectory } from "../trajectory.ts";
import type { Window } from "./conversations.ts";
import { demonstrationOf, type Observe } from "./demonstration.ts";
import { FORMATS, type Format, type FormatName } from "./formats.ts";
import { ImageFolder } from "./images.ts";

export interface ExportSettings extends Window {
  readonly format: FormatName;
  readonly out: string;
  readonly observe: Observe;
  readonly width?: number | undefined;
  readonly dialect?: DialectName | undefined;
  readonly scrollUnit?: number | undefined;
}

/** Writes trajectories into one folder of training data, one after another. */
export class Exporter {
  readonly #settings: ExportSettings;
  readonly #format: Format;
  readonly #images: ImageFolder;
  #added = 0;

  private constructor(settings: ExportSettings) {
    this.#settings = settings;
    this.#format = FORMATS[settings.format];
    this.#images = new ImageFolder(settings.out, settings.width, DIALECTS[settings.dialect ?? "native"].fit);
  }

  /** It writes nothing until a trajectory is added. */
  static async open(settings: ExportSettings): Promise<Exporter> {
    const { format, observe, out } = settings;
    if (format === "grounding" && observe === "dom")
      throw new UsageError("Grounding needs screenshots. Leave out --observe dom.");
    assertSeen(settings.dialect ?? "native", observe !== "dom");
    const entries = await readdir(out).catch((error) => (error.code === "ENOENT" && out !== "" ? [] : [error]));
    if (entries.length > 0)
      throw new UsageError(
        `"${out}" is not a new or empty folder, and an export never overwrites. Give another --out.`,
      );
    return new Exporter(settings);
  }

  /** Gives the number of rows that it made. */
  async add(trajectory: Trajectory, notes: Notes): Promise<number> {
    const { format, out, observe, history, byPhase, dialect = "native", scrollUnit } = this.#settings;
    const { task, seed, screenshot, observe: saved } = trajectory.manifest.settings;
    if (format === "grounding" && (screenshot.marks || !saved.elements))
      throw new UsageError("Grounding needs a run that saved its elements and drew no marks.");
    const demonstration = await demonstrationOf(
      trajectory,
      notes,
      { observe, dialect: DIALECTS[dialect], scrollUnit },
      this.#images,
    );
    const id = `${task.replaceAll("/", "-")}-${seed}-${++this.#added}`;
    const lines = this.#format.rowsOf(demonstration, { id, history, byPhase }).map((row) => `${wellFormedJson(row)}\n`);

    await mkdir(out, { recursive: true });
    for (const [name, content] of Object.entries(this.#format.extras?.(observe !== "dom") ?? {}))
      await writeJson(join(out, name), content);
    if (this.#format.file) await appendFile(join(out, this.#format.file), lines.join(""));
    else await writeWhole(join(out, `${id}.json`), lines.join(""));
    return lines.length;
  }
}
