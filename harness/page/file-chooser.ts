import type { EpisodeFile } from "../../core/contracts/settings.ts";
import { announceEdit, PageProblem } from "./controls.ts";

function isFileInput(node: unknown): node is HTMLInputElement {
  return node instanceof HTMLInputElement && node.type === "file";
}

/** Stands in for the system's file chooser, which a headless browser cannot show. */
export class FileChooser {
  #waiting: HTMLInputElement | undefined;

  constructor() {
    const open = (event: Event) => {
      const [target] = event.composedPath();
      if (!isFileInput(target)) return;
      event.preventDefault();
      this.#waiting = target;
    };
    window.addEventListener("click", open, true);

    // The click on an input that is not in the document never reaches the window.
    const { click, showPicker } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () {
      if (!this.isConnected) this.addEventListener("click", open, { once: true });
      click.call(this);
    };
    HTMLInputElement.prototype.showPicker = function () {
      if (isFileInput(this)) this.click();
      else showPicker.call(this);
    };
  }

  get isOpen(): boolean {
    return this.#waiting !== undefined;
  }

  choose(files: readonly EpisodeFile[]): void {
    const input = this.#waiting;
    if (!input) throw new PageProblem("No file chooser is open. Click the control that asks for a file, or target it.");
    if (files.length > 1 && !input.multiple) throw new PageProblem("This field takes one file at a time.");
    this.#waiting = undefined;
    if (files.length === 0) {
      input.dispatchEvent(new Event("cancel", { bubbles: true }));
      return;
    }
    const transfer = new DataTransfer();
    for (const { name, type, content } of files) {
      transfer.items.add(new File([content], name, { type, lastModified: Date.now() }));
    }
    input.files = transfer.files;
    announceEdit(input);
  }
}
