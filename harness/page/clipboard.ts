import { insertLines } from "./controls.ts";
import { type Clipboard, type Happenings, hasManyLines } from "./protocol.ts";

/** Without a limit, copying a field into itself would double it every few steps. */
const MAX_CLIPBOARD_LENGTH = 20_000;

function selectedText(): string {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "password") return "";
  return getSelection()?.toString() ?? "";
}

/** The browser's clipboard is shared by all of its episodes, so no page is ever shown it. Each gets this one. */
export class EpisodeClipboard {
  content: Clipboard = {};
  readonly #happenings: Happenings;

  constructor(happenings: Happenings) {
    this.#happenings = happenings;
    for (const type of ["copy", "cut"] as const) {
      window.addEventListener(type, (event) => event.isTrusted && this.#onCopy(event), true);
    }
    window.addEventListener("paste", (event) => event.isTrusted && this.#onPaste(event), true);
    if (!navigator.clipboard) return;
    Object.assign(navigator.clipboard, {
      writeText: async (text: string) => this.#copy({ "text/plain": String(text) }),
      readText: async () => this.content["text/plain"] ?? "",
      write: async ([item]: ClipboardItem[]) => {
        const types = item?.types.filter((type) => type.startsWith("text/")) ?? [];
        const read = async (type: string) => [type, await (await item?.getType(type))?.text()];
        this.#copy(Object.fromEntries(await Promise.all(types.map(read))));
      },
      read: async () => (Object.keys(this.content).length > 0 ? [new ClipboardItem({ ...this.content })] : []),
    });
  }

  #copy(content: Clipboard): void {
    const kept = Object.entries(content).map(([type, data]) => [type, data.slice(0, MAX_CLIPBOARD_LENGTH)]);
    this.content = Object.fromEntries(kept);
    this.#happenings.copied = this.content;
  }

  #onCopy(event: ClipboardEvent): void {
    const text = selectedText();
    if (text !== "") this.#copy({ "text/plain": text });
    // A page that writes its own content does so in a handler that runs before this one.
    const takePageContent = ({ defaultPrevented, clipboardData: data }: ClipboardEvent) => {
      if (!defaultPrevented || !data?.types.length) return;
      this.#copy(Object.fromEntries(data.types.map((type) => [type, data.getData(type)])));
    };
    window.addEventListener(event.type as "copy", takePageContent, { once: true });
  }

  #onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    const clipboardData = new DataTransfer();
    for (const [type, data] of Object.entries(this.content)) clipboardData.setData(type, data);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
    const text = this.content["text/plain"];
    if (!event.composedPath()[0]?.dispatchEvent(paste) || !text) return;
    if (!(hasManyLines(text) && insertLines(text))) document.execCommand("insertText", false, text);
  }
}
