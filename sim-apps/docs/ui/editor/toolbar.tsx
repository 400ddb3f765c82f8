import type { ChainedCommands, Editor } from "@tiptap/core";
import { useEditorState } from "@tiptap/react";
import {
  Bold,
  Italic,
  Link,
  List,
  ListChecks,
  ListOrdered,
  type LucideIcon,
  Quote,
  Redo2,
  Strikethrough,
  Table,
  Underline,
  Undo2,
} from "lucide-react";
import { type MouseEvent, useState } from "react";
import { Menu, MenuItem } from "../../../kit/ui/menu.tsx";
import { isSafeAddress } from "../../shared/vocabulary.ts";
import { FormDialog } from "../dialogs/form-dialog.tsx";
import { IconButton } from "../parts/buttons.tsx";

type Edit = (chain: ChainedCommands) => ChainedCommands;
type Toggle = readonly [name: string, label: string, icon: LucideIcon, edit: Edit];

const MARKS: readonly Toggle[] = [
  ["bold", "Bold", Bold, (chain) => chain.toggleBold()],
  ["italic", "Italic", Italic, (chain) => chain.toggleItalic()],
  ["underline", "Underline", Underline, (chain) => chain.toggleUnderline()],
  ["strike", "Strikethrough", Strikethrough, (chain) => chain.toggleStrike()],
];
const BLOCKS: readonly Toggle[] = [
  ["bulletList", "Bulleted list", List, (chain) => chain.toggleBulletList()],
  ["orderedList", "Numbered list", ListOrdered, (chain) => chain.toggleOrderedList()],
  ["taskList", "Checklist", ListChecks, (chain) => chain.toggleTaskList()],
  ["blockquote", "Quote", Quote, (chain) => chain.toggleBlockquote()],
];
const TABLE_EDITS: Readonly<Record<string, Edit>> = {
  "Add row above": (chain) => chain.addRowBefore(),
  "Add row below": (chain) => chain.addRowAfter(),
  "Add column to the left": (chain) => chain.addColumnBefore(),
  "Add column to the right": (chain) => chain.addColumnAfter(),
  "Delete row": (chain) => chain.deleteRow(),
  "Delete column": (chain) => chain.deleteColumn(),
  "Delete table": (chain) => chain.deleteTable(),
};
const LEVELS = [1, 2, 3] as const;

/** A press on a tool must leave the selection in the text. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

function LinkDialog({ editor, onClose }: { editor: Editor; onClose(): void }) {
  const apply = (field: (name: string) => string) => {
    const href = field("href").trim();
    if (href && !isSafeAddress(href))
      throw new Error("Give a whole address that starts with http://, https:// or mailto:.");
    const chain = editor.chain().focus().extendMarkRange("link");
    if (!href) chain.unsetLink().run();
    else if (!editor.state.selection.empty || editor.isActive("link")) chain.setLink({ href }).run();
    else chain.insertContent({ type: "text", text: href, marks: [{ type: "link", attrs: { href } }] }).run();
  };
  return (
    <FormDialog title="Link" action="Apply" onSubmit={apply} onClose={onClose}>
      <label className="field">
        Address
        <input name="href" defaultValue={editor.getAttributes("link").href} autoComplete="off" />
      </label>
      <p className="hint">Leave it empty to remove the link.</p>
    </FormDialog>
  );
}

export function FormattingTools({ editor }: { editor: Editor }) {
  const [isLinking, setLinking] = useState(false);
  const { active, level, canUndo, canRedo } = useEditorState({
    editor,
    selector: () => ({
      active: [...MARKS, ...BLOCKS, ["table"]].map(([name]) => name).filter((name) => editor.isActive(name)),
      level: LEVELS.find((one) => editor.isActive("heading", { level: one })) ?? 0,
      canUndo: editor.can().undo(),
      canRedo: editor.can().redo(),
    }),
  });
  const run = (edit: Edit) => () => edit(editor.chain().focus()).run();
  const toggle = ([name, label, icon, edit]: Toggle) => (
    <IconButton
      key={name}
      {...{ icon, label }}
      aria-pressed={active.includes(name)}
      onMouseDown={keepFocus}
      onClick={run(edit)}
    />
  );
  const setStyle = (value: string) => {
    const chosen = LEVELS.find((one) => String(one) === value);
    run((chain) => (chosen ? chain.setHeading({ level: chosen }) : chain.setParagraph()))();
  };
  const isInTable = active.includes("table");
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={!canUndo}
        onMouseDown={keepFocus}
        onClick={run((chain) => chain.undo())}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        disabled={!canRedo}
        onMouseDown={keepFocus}
        onClick={run((chain) => chain.redo())}
      />
      <select aria-label="Text style" value={level} onChange={({ target }) => setStyle(target.value)}>
        {[0, ...LEVELS].map((one) => (
          <option key={one} value={one}>
            {one ? `Heading ${one}` : "Normal text"}
          </option>
        ))}
      </select>
      {MARKS.map(toggle)}
      <IconButton icon={Link} label="Link" onMouseDown={keepFocus} onClick={() => setLinking(true)} />
      <span className="divider" />
      {BLOCKS.map(toggle)}
      <Menu trigger={<IconButton icon={Table} label="Table" />}>
        <MenuItem disabled={isInTable} onSelect={run((chain) => chain.insertTable({ rows: 3, cols: 3 }))}>
          Insert table
        </MenuItem>
        {Object.entries(TABLE_EDITS).map(([label, edit]) => (
          <MenuItem key={label} disabled={!isInTable} onSelect={run(edit)}>
            {label}
          </MenuItem>
        ))}
      </Menu>
      {isLinking && <LinkDialog editor={editor} onClose={() => setLinking(false)} />}
    </>
  );
}
