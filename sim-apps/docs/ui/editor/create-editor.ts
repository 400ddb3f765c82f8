import { Editor, Extension, type JSONContent } from "@tiptap/core";
import { TaskItem, TaskList } from "@tiptap/extension-list";
import { Table, TableCell, TableHeader, TableRow } from "@tiptap/extension-table";
import { Plugin } from "@tiptap/pm/state";
import type { EditorView } from "@tiptap/pm/view";
import StarterKit from "@tiptap/starter-kit";
import type { Body } from "../../shared/body.ts";
import { isSafeAddress } from "../../shared/vocabulary.ts";

/**
 * The browser reports a moved caret when it gets round to it, so a key or a timer that came first would act on the old
 * selection. Announcing it at once leaves nothing to real time.
 */
function readSelection(): void {
  document.dispatchEvent(new Event("selectionchange"));
}

/** Text goes in as a transaction. Left to the browser, it would change the page and be guessed back from there. */
function insertTyped(view: EditorView, event: InputEvent): boolean {
  readSelection();
  const text = event.data;
  if (event.inputType !== "insertText" || !text || event.isComposing || !view.editable) return false;
  event.preventDefault();
  if (text.includes("\n")) return view.pasteText(text);
  const { from, to } = view.state.selection;
  const plainly = () => view.state.tr.insertText(text).scrollIntoView();
  if (!view.someProp("handleTextInput", (handle) => handle(view, from, to, text, plainly))) view.dispatch(plainly());
  return true;
}

/** The first focus can add a last paragraph, which must not happen after a drop's transaction has begun. */
function takeFocus(view: EditorView): void {
  if (view.editable) view.focus();
}

const ExactInput = Extension.create({
  name: "exactInput",
  addProseMirrorPlugins() {
    const handleDOMEvents = { beforeinput: insertTyped, keydown: readSelection, keyup: readSelection, drop: takeFocus };
    const view = () => {
      // On the document, since a drag may end outside the page.
      document.addEventListener("mouseup", readSelection, true);
      return { destroy: () => document.removeEventListener("mouseup", readSelection, true) };
    };
    return [new Plugin({ props: { handleDOMEvents }, view })];
  },
});

const extensions = [
  StarterKit.configure({
    codeBlock: false,
    heading: { levels: [1, 2, 3] },
    link: { openOnClick: false, autolink: false, isAllowedUri: isSafeAddress, HTMLAttributes: { target: null } },
  }),
  TaskList,
  TaskItem.configure({ nested: true, a11y: { checkboxLabel: (item) => item.firstChild?.textContent || "Empty item" } }),
  Table,
  TableRow,
  TableHeader.extend({ content: "paragraph+" }),
  TableCell.extend({ content: "paragraph+" }),
  ExactInput,
];

export function contentOf(body: Body): JSONContent {
  return { type: "doc", content: body.length > 0 ? (body as JSONContent[]) : [{ type: "paragraph" }] };
}

export function createEditor(body: Body, editable: boolean): Editor {
  const role: Record<string, string> = editable ? { role: "textbox", "aria-multiline": "true" } : { role: "document" };
  return new Editor({
    extensions,
    editable,
    content: contentOf(body),
    editorProps: { attributes: { ...role, class: "prose", "aria-label": "Document text", spellcheck: "false" } },
  });
}
