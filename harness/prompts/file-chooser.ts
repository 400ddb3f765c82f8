import { type Action, ActionError } from "../../core/contracts/action.ts";
import { parseChord } from "../input/keys.ts";
import { button, type Form, type Prompt } from "./prompt.ts";

/** Offers the episode's files. Where the page takes several, a click with Control or Shift marks one and stays open. */
export class FileChooserPrompt implements Prompt {
  readonly #names: readonly string[];
  readonly #multiple: boolean;
  readonly #choose: (names: readonly string[]) => Promise<void>;
  readonly #marked = new Set<string>();

  constructor(names: readonly string[], multiple: boolean, choose: (names: readonly string[]) => Promise<void>) {
    this.#names = names;
    this.#multiple = multiple;
    this.#choose = choose;
  }

  form(): Form {
    const marked = this.#marked;
    const row = (name: string) =>
      button(
        name,
        async ({ modifiers = [] }) => {
          if (!this.#multiple || modifiers.length === 0) await this.#choose([...marked.add(name)]);
          else if (!marked.delete(name)) marked.add(name);
        },
        { selected: marked.has(name) },
      );
    const open = marked.size > 0 ? [button("Open", () => this.#choose([...marked]))] : [];
    const several = this.#multiple && this.#names.length > 1 ? "Hold Control to choose several." : "";
    return {
      title: "Choose a file",
      message: this.#names.length === 0 ? "There are no files on this computer." : several,
      rows: this.#names.map((name) => [row(name)]),
      footer: [...open, button("Cancel", () => this.#choose([]))],
    };
  }

  async take(action: Action): Promise<boolean> {
    if (action.type === "upload") await this.#choose(action.files);
    else if (action.type === "key" && parseChord(action.keys).key.key === "Escape") await this.#choose([]);
    else
      throw new ActionError("A file chooser is open. Answer it first, with the upload action or one of its buttons.");
    return true;
  }
}
