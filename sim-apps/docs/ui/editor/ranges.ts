import type { Editor } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Plugin, PluginKey } from "@tiptap/pm/state";
import { type Decoration, DecorationSet } from "@tiptap/pm/view";
import { useLayoutEffect } from "react";

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** Keeps the length, so that a place in the result is a place in the text. */
function plain(text: string, matchCase: boolean): string {
  const straight = text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s/g, " ");
  return matchCase ? straight : straight.replace(/\p{Lu}/gu, (letter) => letter.toLowerCase().slice(0, letter.length));
}

/** A paragraph's text, with one character for each position in it. */
export function lineOf(paragraph: Node): string {
  return paragraph.textBetween(0, paragraph.content.size, "", " ");
}

/** Where a text occurs, in reading order. A match never runs from one paragraph into the next. */
export function rangesOf(doc: Node, text: string, matchCase: boolean): Range[] {
  const wanted = plain(text, matchCase);
  const ranges: Range[] = [];
  if (wanted === "") return ranges;
  doc.descendants((node, position) => {
    if (!node.isTextblock) return true;
    const line = plain(lineOf(node), matchCase);
    for (let at = line.indexOf(wanted); at >= 0; at = line.indexOf(wanted, at + wanted.length)) {
      ranges.push({ from: position + 1 + at, to: position + 1 + at + wanted.length });
    }
    return false;
  });
  return ranges;
}

export function scrollTo({ view }: Editor, position: number, block: ScrollLogicalPosition = "center"): void {
  const { node } = view.domAtPos(position);
  (node instanceof Element ? node : node.parentElement)?.scrollIntoView({ block });
}

/** Selects a range, so that typing replaces it. */
export function select(editor: Editor, range: Range): void {
  editor.commands.setTextSelection(range);
  editor.view.focus();
  scrollTo(editor, range.from);
}

/** Draws decorations over the text while the component is there. `decorate` must keep its identity between renders. */
export function useDecorations(editor: Editor, decorate: (doc: Node) => Decoration[]): void {
  useLayoutEffect(() => {
    const key = new PluginKey("decorations");
    editor.registerPlugin(
      new Plugin({ key, props: { decorations: ({ doc }) => DecorationSet.create(doc, decorate(doc)) } }),
    );
    return () => void (editor.isDestroyed || editor.unregisterPlugin(key));
  }, [editor, decorate]);
}
