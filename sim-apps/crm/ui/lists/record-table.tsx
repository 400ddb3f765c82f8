import { ArrowDown, ArrowUp } from "lucide-react";
import type { PointerEvent, ReactNode } from "react";
import type { Column } from "../../shared/lists.ts";
import type { Result } from "../client.ts";
import { isNumeric, textOf, Value } from "../parts/value.tsx";

export type Row = Result<"list">["rows"][number];

interface Sorting {
  sort: string;
  onSort(sort: string): void;
}

interface RecordTableProps {
  label: string;
  columns: readonly Column[];
  rows: readonly Row[];
  sorting?: Sorting;
  selection?: { ids: ReadonlySet<string>; onChange(ids: string[], selected: boolean): void };
  rowAction?(row: Row): ReactNode;
}

const MIN_TEXT_WIDTH = 92;
const RIGID_TYPES: readonly Column["type"][] = ["day", "money", "percent", "status"];

/** Only on hover, since a title on every cell would have each one named twice in the accessibility tree. */
function titleIfCut({ currentTarget: cell }: PointerEvent<HTMLElement>): void {
  cell.title = cell.scrollWidth > cell.clientWidth ? (cell.textContent ?? "") : "";
}

function Heading({ column, sorting }: { column: Column; sorting?: Sorting }) {
  const { key, label, type } = column;
  const direction = sorting && ({ [key]: "ascending", [`-${key}`]: "descending" } as const)[sorting.sort];
  const Arrow = direction === "descending" ? ArrowDown : ArrowUp;
  return (
    <th scope="col" aria-sort={direction} data-numeric={isNumeric(type)}>
      {sorting ? (
        <button type="button" onClick={() => sorting.onSort(direction === "ascending" ? `-${key}` : key)}>
          {label}
          {direction && <Arrow size={13} aria-hidden />}
        </button>
      ) : (
        label
      )}
    </th>
  );
}

export function RecordTable({ label, columns, rows, sorting, selection, rowAction }: RecordTableProps) {
  const tracks = columns.map(({ type, width }) =>
    RIGID_TYPES.includes(type) ? `${width}px` : `minmax(${Math.min(width, MIN_TEXT_WIDTH)}px, ${width}fr)`,
  );
  const gridTemplateColumns = [selection && "38px", ...tracks, rowAction && "96px"].filter(Boolean).join(" ");
  const selectedCount = rows.filter(({ id }) => selection?.ids.has(id)).length;
  return (
    <table className="table record-table" aria-label={label} style={{ gridTemplateColumns }}>
      <thead>
        <tr>
          {selection && (
            <th scope="col" className="select-cell">
              <input
                type="checkbox"
                aria-label="Select all on this page"
                checked={selectedCount === rows.length}
                ref={(box) => {
                  if (box) box.indeterminate = selectedCount > 0 && selectedCount < rows.length;
                }}
                onChange={({ target }) =>
                  selection.onChange(
                    rows.map(({ id }) => id),
                    target.checked,
                  )
                }
              />
            </th>
          )}
          {columns.map((column) => (
            <Heading key={column.key} column={column} sorting={sorting} />
          ))}
          {rowAction && (
            <th scope="col">
              <span className="visually-hidden">Actions</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} data-selected={selection?.ids.has(row.id)}>
            {selection && (
              <td className="select-cell">
                <input
                  type="checkbox"
                  aria-label={`Select ${textOf("line", row.cells.name)}`}
                  checked={selection.ids.has(row.id)}
                  onChange={({ target }) => selection.onChange([row.id], target.checked)}
                />
              </td>
            )}
            {columns.map(({ key, type }) => (
              <td key={key} data-column={key} data-numeric={isNumeric(type)} onPointerEnter={titleIfCut}>
                <Value type={type} cell={row.cells[key]} />
              </td>
            ))}
            {rowAction && <td className="action-cell">{rowAction(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
