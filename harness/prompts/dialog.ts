import type { Dialog } from "playwright";
import { ACTION_LIMITS, type Action, ActionError } from "../../core/contracts/action.ts";
import { parseChord } from "../input/keys.ts";
import { button, type Control, type Form, type Prompt } from "./prompt.ts";

/** An `alert`, `confirm` or `prompt`. */
export class DialogPrompt implements Prompt {
  readonly #dialog: Dialog;
  readonly #answer: (accept: boolean, text: string) => Promise<void>;
  #text: string;
  /** The default starts out selected, so typing replaces it. */
  #isSelected = true;

  constructor(dialog: Dialog, answer: (accept: boolean, text: string) => Promise<void>) {
    this.#dialog = dialog;
    this.#answer = answer;
    this.#text = dialog.defaultValue();
  }

  form(): Form {
    const type = this.#dialog.type();
    const field: Control = {
      role: "textbox",
      name: "Answer",
      value: this.#text,
      press: ({ count = 1 }) => {
        this.#isSelected = count > 1;
      },
    };
    const cancel = button("Cancel", () => this.#answer(false, ""));
    return {
      title: `This page says (${type})`,
      message: this.#dialog.message().slice(0, 2000),
      rows: type === "prompt" ? [[field]] : [],
      footer: [...(type === "alert" ? [] : [cancel]), button("OK", () => this.#answer(true, this.#text))],
    };
  }

  async take(action: Action): Promise<boolean> {
    const chord = action.type === "key" ? parseChord(action.keys) : undefined;
    const key = chord?.key.key;
    if (action.type === "dialog") await this.#answer(action.accept, action.text ?? this.#text);
    else if (key === "Enter" || key === "Escape") await this.#answer(key === "Enter", this.#text);
    else if (this.#dialog.type() !== "prompt") this.#refuse();
    else if (action.type === "fill") this.#write(action.text, true);
    else if (action.type === "type") {
      const [line = "", ...more] = action.text.split(/\r?\n/);
      this.#write(line, this.#isSelected);
      if (more.length > 0) await this.#answer(true, this.#text);
    } else if (key === "a" && chord?.modifiers.some((held) => held === "Control" || held === "Meta"))
      this.#isSelected = true;
    else if (key === "Backspace") this.#write(this.#isSelected ? "" : [...this.#text].slice(0, -1).join(""), true);
    else if (chord?.key.text && chord.modifiers.every((held) => held === "Shift"))
      this.#write(chord.key.text, this.#isSelected);
    else this.#refuse();
    return true;
  }

  #write(text: string, replaces: boolean): void {
    this.#text = (replaces ? text : this.#text + text).slice(0, ACTION_LIMITS.text);
    this.#isSelected = false;
  }

  #refuse(): never {
    throw new ActionError("A dialog is open. Answer it first, with the dialog action or one of its buttons.");
  }
}
