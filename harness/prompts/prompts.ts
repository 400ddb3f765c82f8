import { orActionError } from "../browser/frames.ts";
import type { Seat } from "../browser/seat.ts";
import type { EpisodeFiles } from "../episode-files.ts";
import { DialogPrompt } from "./dialog.ts";
import { FileChooserPrompt } from "./file-chooser.ts";
import { PickerPrompt } from "./picker.ts";
import { type Layout, layOut, type Prompt } from "./prompt.ts";

/** Knows which prompt is up in an episode's browser. A prompt keeps its state for as long as it stays up. */
export class Prompts {
  readonly #seat: Seat;
  readonly #files: EpisodeFiles;
  readonly #made = new WeakMap<object, Prompt>();

  constructor(seat: Seat, files: EpisodeFiles) {
    this.#seat = seat;
    this.#files = files;
  }

  current(now: number): { prompt: Prompt; layout: Layout } | undefined {
    const seat = this.#seat;
    const { visit } = seat;
    const { chooser, picker } = visit;
    const { dialog } = seat.active;
    const of = (source: object, make: () => Prompt) => {
      const prompt = this.#made.get(source) ?? make();
      this.#made.set(source, prompt);
      return { prompt, layout: layOut(prompt.form(), seat.viewport) };
    };
    if (dialog)
      return of(dialog, () => new DialogPrompt(dialog, (accept, text) => seat.tabs.answerDialog(accept, text)));
    if (chooser) {
      return of(
        chooser,
        () => new FileChooserPrompt(this.#files.names, chooser.multiple, (names) => this.chooseFiles(names)),
      );
    }
    if (!picker) return undefined;
    const close = async (value: string | null) => {
      visit.picker = undefined;
      if (value !== null) orActionError(await picker.frame.call("pick", value));
    };
    return of(picker, () => new PickerPrompt(picker.field, now, close));
  }

  /** Answers the open file chooser. No names cancels it. */
  async chooseFiles(names: readonly string[]): Promise<void> {
    const { visit, active } = this.#seat;
    const files = this.#files.forPage(names);
    const { frame = active.main } = visit.chooser ?? {};
    // If it stays open, the page says so again when it settles.
    visit.chooser = undefined;
    orActionError(await frame.call("chooseFiles", files));
  }
}
