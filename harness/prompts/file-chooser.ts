import { type Action, ActionError } from "../../core/contracts/action.ts";
import { parseChord } from "../input/keys.ts";
import { button, type Form, type Prompt } from "./prompt.ts";

/**
 * Offers the episode's files. Where the page takes several, a click with Control or Shift marks one and stays open.
 * Typing a name marks it too, and Enter opens what is marked.
 */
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
    const key = action.type === "key" ? parseChord(action.keys).key.key : undefined;
    if (action.type === "upload") await this.#choose(action.files);
    else if (key === "Escape") await this.#choose([]);
    else if (key === "Enter" && this.#marked.size > 0) await this.#choose([...this.#marked]);
    else if (action.type === "type" && this.#names.includes(action.text.trim())) {
      if (!this.#multiple) this.#marked.clear();
      this.#marked.add(action.text.trim());
      if (action.text.endsWith("\n")) await this.#choose([...this.#marked]);
    } else
      throw new ActionError("A file chooser is open. Answer it first, with the upload action or one of its buttons.");
    return true;
  }
}
