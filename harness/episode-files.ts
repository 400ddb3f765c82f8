import { ActionError } from "../core/contracts/action.ts";
import type { EpisodeFile } from "../core/contracts/settings.ts";
import { didYouMean, quote } from "../core/errors.ts";
import type { PageFile } from "./page/protocol.ts";

/** The files that an agent may upload: those that its episode came with, and those that it has downloaded. */
export class EpisodeFiles {
  readonly #list: () => readonly EpisodeFile[];

  constructor(list: () => readonly EpisodeFile[]) {
    this.#list = list;
  }

  get names(): string[] {
    return this.#list().map(({ name }) => name);
  }

  forPage(names: readonly string[]): PageFile[] {
    return names.map((name) => {
      const file = this.#list().find((one) => one.name === name);
      if (file) return { name, type: file.type, base64: Buffer.from(file.content).toString("base64") };
      const known = this.names;
      const others = known.length > 0 ? `The files are: ${known.join(", ")}.` : "This episode has no files.";
      throw new ActionError(`There is no file ${quote(name)}.${didYouMean(name, known)} ${others}`);
    });
  }
}
