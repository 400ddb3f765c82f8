import type { Editor } from "@tiptap/core";
import { useEditorState } from "@tiptap/react";
import { scrollTo } from "./ranges.ts";

function headingsIn({ state }: Editor) {
  const headings: { end: number; level: number; text: string }[] = [];
  state.doc.forEach(({ type, attrs, textContent: text, nodeSize }, offset) => {
    if (type.name === "heading" && text) headings.push({ end: offset + nodeSize - 1, level: attrs.level, text });
  });
  return headings;
}

export function Outline({ editor }: { editor: Editor }) {
  const headings = useEditorState({ editor, selector: () => headingsIn(editor) });
  const goTo = (position: number) => {
    editor.commands.setTextSelection(position);
    editor.view.focus();
    scrollTo(editor, position, "start");
  };
  return (
    <nav className="outline" aria-label="Outline">
      <h2>Outline</h2>
      {headings.length === 0 && <p className="hint">Headings will show here.</p>}
      {headings.map(({ end, level, text }, index) => (
        <button key={index} type="button" data-level={level} onClick={() => goTo(end)}>
          {text}
        </button>
      ))}
    </nav>
  );
}
