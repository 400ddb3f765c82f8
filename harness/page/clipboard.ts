import { insertLines } from "./controls.ts";
import { afterHandlers, listen, runsScripts } from "./hooks.ts";
import { type Clipboard, type Happenings, hasManyLines } from "./protocol.ts";
import { focusedElement, is, isEditable, isTextField } from "./tree/dom.ts";

/** Without a limit, copying a field into itself would double it every few steps. */
const MAX_CLIPBOARD_LENGTH = 20_000;

function selectedContent(): Clipboard | undefined {
  const field = focusedElement();
  const selection = getSelection();
  const text = is(field, "input") && field.type === "password" ? "" : (selection?.toString() ?? "");
  if (!selection || text === "") return undefined;
  if ((field && isTextField(field)) || selection.isCollapsed) return { "text/plain": text };
  const range = selection.getRangeAt(0);
  // In a document of its own, where a copy of an image or a component loads and runs nothing.
  const { body } = document.implementation.createHTMLDocument();
  body.append(range.cloneContents());
  const html = body.innerHTML;
  const isRich = body.childElementCount > 0 && html.length <= MAX_CLIPBOARD_LENGTH;
  return isRich ? { "text/plain": text, "text/html": html } : { "text/plain": text };
}

/** The browser's clipboard is shared by all of its episodes, so no page is ever shown it. Each gets this one. */
export class EpisodeClipboard {
  content: Clipboard = {};
  readonly #happenings: Happenings;

  constructor(happenings: Happenings) {
    this.#happenings = happenings;
    listen(["copy", "cut"], (event) => event.isTrusted && this.#onCopy(event));
    listen("paste", (event) => event.isTrusted && this.#onPaste(event));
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

  useByHand(command: string): boolean {
    if (runsScripts() || !/^(copy|cut|paste)$/.test(command)) return false;
    if (command === "paste") document.execCommand("insertText", false, this.content["text/plain"] ?? "");
    else this.#copy(selectedContent() ?? this.content);
    if (command === "cut") document.execCommand("delete");
    return true;
  }

  #copy(content: Clipboard): void {
    const kept = Object.entries(content).map(([type, data]) => [type, data.slice(0, MAX_CLIPBOARD_LENGTH)]);
    this.content = Object.fromEntries(kept);
    this.#happenings.copied = this.content;
  }

  #onCopy(event: ClipboardEvent): void {
    const selected = selectedContent();
    if (selected) this.#copy(selected);
    // A page that writes its own content does so in a handler that runs before this one.
    const takePageContent = ({ defaultPrevented, clipboardData: data }: ClipboardEvent) => {
      if (!defaultPrevented || !data?.types.length) return;
      this.#copy(Object.fromEntries(data.types.map((type) => [type, data.getData(type)])));
    };
    afterHandlers(event, takePageContent);
  }

  #onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    const clipboardData = new DataTransfer();
    for (const [type, data] of Object.entries(this.content)) clipboardData.setData(type, data);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
    const { "text/plain": text, "text/html": html } = this.content;
    const field = focusedElement();
    const target = field && isTextField(field) ? field : event.composedPath()[0];
    if (!target?.dispatchEvent(paste) || !text) return;
    if (html && field && isEditable(field) && document.execCommand("insertHTML", false, html)) return;
    if (!(hasManyLines(text) && insertLines(text))) document.execCommand("insertText", false, text);
  }
}
