import type { Point } from "../../core/contracts/action.ts";
import { bytesOf } from "./bytes.ts";
import { announceEdit, PageProblem } from "./controls.ts";
import { listen, wrap } from "./hooks.ts";
import type { PageFile, Settled } from "./protocol.ts";
import { watchShadowRoots } from "./shadow-roots.ts";
import { is } from "./tree/dom.ts";

function isFileInput(node: unknown): node is HTMLInputElement {
  return is(node, "input") && node.type === "file";
}

function transferOf(files: readonly PageFile[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const { name, type, base64 } of files) {
    transfer.items.add(new File([bytesOf(base64)], name, { type, lastModified: Date.now() }));
  }
  return transfer;
}

export function dropFiles(target: Element, { x, y }: Point, files: readonly PageFile[]): void {
  const init = { dataTransfer: transferOf(files), clientX: x, clientY: y, bubbles: true, cancelable: true };
  const isTaken = (type: string) => !target.dispatchEvent(new DragEvent(type, { ...init, composed: true }));
  isTaken("dragenter");
  if (isTaken("dragover")) return void isTaken("drop");
  isTaken("dragleave");
  throw new PageProblem("The target neither opens a file chooser nor takes dropped files.");
}

/** The newer way to ask for files, by way of the older. */
function showOpenFilePicker({ multiple = false } = {}): Promise<object[]> {
  return new Promise((resolve, reject) => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple });
    const handleOf = (file: File) => ({ kind: "file", name: file.name, getFile: async () => file });
    input.onchange = () => resolve([...(input.files ?? [])].map(handleOf));
    input.oncancel = () => reject(new DOMException("No file was chosen.", "AbortError"));
    input.click();
  });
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
    listen("click", open);
    watchShadowRoots((root) => root.mode === "closed" && root.addEventListener("click", open, true));
    // The click on an input that is not in the document never reaches the window.
    wrap(HTMLElement.prototype, ["click", "dispatchEvent"], (self: Element, call) => {
      if (isFileInput(self) && !self.isConnected) self.addEventListener("click", open);
      return call();
    });
    wrap(HTMLInputElement.prototype, ["showPicker"], (self: Element, call) =>
      isFileInput(self) ? self.click() : call(),
    );

    if (Reflect.has(window, "showOpenFilePicker")) Object.assign(window, { showOpenFilePicker });
    // Without these, a page falls back to a download and to a file input.
    for (const name of ["showSaveFilePicker", "showDirectoryPicker"]) Reflect.deleteProperty(window, name);
  }

  get state(): Settled["chooser"] {
    return this.#waiting ? { multiple: this.#waiting.multiple } : null;
  }

  choose(files: readonly PageFile[]): void {
    const input = this.#waiting;
    if (!input) throw new PageProblem("No file chooser is open. Click the control that asks for a file, or target it.");
    if (files.length > 1 && !input.multiple) throw new PageProblem("This field takes one file at a time.");
    this.#waiting = undefined;
    if (files.length === 0) {
      input.dispatchEvent(new Event("cancel", { bubbles: true }));
      return;
    }
    input.files = transferOf(files).files;
    announceEdit(input);
  }
}
