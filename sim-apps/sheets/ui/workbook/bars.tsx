import {
  ArrowDownAZ,
  Bold,
  Eye,
  ListFilter,
  Lock,
  type LucideIcon,
  PaintBucket,
  Redo2,
  Search,
  Table2,
  Undo2,
  X,
} from "lucide-react";
import { useState } from "react";
import { formatNumber } from "../../../kit/format.ts";
import type { Style } from "../../records.ts";
import { FILLS, FORMAT_NAMES, FORMATS, type Format } from "../../vocabulary.ts";
import { columnName } from "../dialogs/data-dialogs.tsx";
import { finishesEdit } from "../grid/keys.ts";
import type { Editor } from "../grid/use-editor.ts";
import { type Action, ActionMenu, IconButton, returnToGrid } from "../parts.tsx";
import type { SheetActions } from "./sheet-actions.tsx";

const FILL_NAMES = { none: "No fill", grey: "Gray", yellow: "Yellow", green: "Green", red: "Red" };

function Tool({ action, icon: Icon, text, isOn }: { action: Action; icon: LucideIcon; text?: string; isOn?: boolean }) {
  const run = () => {
    returnToGrid();
    action.run();
  };
  const shared = { disabled: action.disabled, "aria-pressed": isOn, onClick: run };
  if (!text) return <IconButton icon={Icon} label={action.label} {...shared} />;
  return (
    <button type="button" className="icon-button" {...shared}>
      <Icon size={16} aria-hidden />
      {text}
    </button>
  );
}

interface ToolbarProps {
  editor: Editor;
  actions: SheetActions;
  bold: Action;
  find: Action;
  formulas: Action;
  format(style: Style): void;
}

export function Toolbar({
  editor: { cell, sheet, showsFormulas },
  actions,
  bold,
  find,
  formulas,
  format,
}: ToolbarProps) {
  const disabled = sheet.lock !== null;
  return (
    <div className="toolbar" role="toolbar" aria-label="Tools">
      <Tool action={actions.undo} icon={Undo2} />
      <Tool action={actions.redo} icon={Redo2} />
      <span className="divider" />
      <select
        aria-label="Number format"
        disabled={disabled}
        value={cell?.format ?? "auto"}
        onChange={({ target }) => {
          format({ format: target.value as Format });
          returnToGrid();
        }}
      >
        {FORMATS.map((one) => (
          <option key={one} value={one}>
            {FORMAT_NAMES[one]}
          </option>
        ))}
      </select>
      <Tool action={bold} icon={Bold} isOn={cell?.bold === true} />
      <ActionMenu
        trigger={<IconButton icon={PaintBucket} label="Fill color" disabled={disabled} />}
        actions={[FILLS.map((fill) => ({ label: FILL_NAMES[fill], run: () => format({ fill }) }))]}
      />
      <span className="divider" />
      <Tool action={actions.filter} icon={ListFilter} text="Filter" />
      <Tool action={actions.sort} icon={ArrowDownAZ} text="Sort" />
      <Tool action={actions.pivot} icon={Table2} text="Pivot table" />
      <span className="divider" />
      <Tool action={formulas} icon={Eye} text="Show formulas" isOn={showsFormulas} />
      <Tool action={find} icon={Search} text="Find" />
    </div>
  );
}

export function FormulaBar({ editor }: { editor: Editor }) {
  const { draft, cell, selection } = editor;
  const [typedName, setTypedName] = useState<string>();
  return (
    <div className="formula-bar">
      <input
        className="name-box"
        aria-label="Name box"
        spellCheck={false}
        value={typedName ?? selection.name}
        onChange={({ target }) => setTypedName(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTypedName(undefined)}
        onKeyDown={(event) => {
          if (event.key === "Escape" || (event.key === "Enter" && editor.jumpTo(event.currentTarget.value)))
            returnToGrid(event);
        }}
      />
      <span className="fx" aria-hidden>
        fx
      </span>
      <input
        className="formula-input"
        aria-label="Formula bar"
        spellCheck={false}
        value={draft?.text ?? cell?.typed ?? ""}
        onChange={({ target }) => editor.setDraft({ text: target.value, isEdit: true })}
        onKeyDown={(event) => finishesEdit(editor, event) && event.preventDefault()}
        onBlur={({ relatedTarget }) => relatedTarget?.matches(".cell-editor") || editor.commit()}
      />
      {cell?.fault && !draft && <span className="fault-note" role="status">{`${cell.text} ${cell.fault}`}</span>}
    </div>
  );
}

function Chip({ text, onRemove }: { text: string; onRemove(): void }) {
  return (
    <button type="button" className="chip" aria-label={`Remove ${text}`} onClick={onRemove}>
      {text} <X size={12} aria-hidden />
    </button>
  );
}

/** Why the sheet cannot be typed in, and how the view differs from the sheet. */
export function Notices({
  editor: { sheet },
  actions: { setView, editPivot },
}: {
  editor: Editor;
  actions: SheetActions;
}) {
  const { view, lock } = sheet;
  const sort = view?.sort;
  const change = (next: Parameters<typeof setView>[0]) => {
    returnToGrid();
    void setView(next);
  };
  return (
    <>
      {lock && (
        <div className="notice">
          <Lock size={14} aria-hidden />
          {lock}
          {editPivot && (
            <button type="button" className="link" disabled={editPivot.disabled} onClick={editPivot.run}>
              {editPivot.label}
            </button>
          )}
        </div>
      )}
      {view && (
        <section className="notice view-bar" aria-label="Your view">
          <ListFilter size={14} aria-hidden />
          {`Only you see this view: ${formatNumber(view.shown.length)} of ${formatNumber(view.height - 1)} rows`}
          {view.filters.map(({ column, test, value }, index) => (
            <Chip
              key={index}
              text={`${columnName(sheet, column)} ${test} ${value}`}
              onRemove={() => change({ filters: view.filters.toSpliced(index, 1) })}
            />
          ))}
          {sort && (
            <Chip
              text={`${columnName(sheet, sort.column)} ${sort.descending ? "descending" : "ascending"}`}
              onRemove={() => change({ sort: null })}
            />
          )}
          <button type="button" className="link" onClick={() => change({ filters: [], sort: null })}>
            Clear view
          </button>
        </section>
      )}
    </>
  );
}
