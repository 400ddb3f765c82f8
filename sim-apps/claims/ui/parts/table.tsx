import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { formatDate, formatMoney } from "../../../kit/format.ts";

export interface Column<Row> {
  label: string;
  cell(row: Row): ReactNode;
  /** A `tight` cell never wraps. */
  kind?: "money" | "tight" | "controls";
  sort?: { direction: "ascending" | "descending" | undefined; toggle(): void };
}

export function money<Row>(label: string, amount: (row: Row) => number | null): Column<Row> {
  const written = (value: number | null) => (value === null ? "–" : formatMoney(value));
  return { label, kind: "money", cell: (row) => written(amount(row)) };
}

export function date<Row>(label: string, when: (row: Row) => number | string): Column<Row> {
  return { label, kind: "tight", cell: (row) => formatDate(when(row)) };
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** Shown in place of a table without rows. */
  empty?: string;
}

export function Table<Row extends object>({ label, columns, rows, empty }: TableProps<Row>) {
  if (rows.length === 0) return <p className="empty">{empty}</p>;
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ label, kind, sort }) => (
            <th key={label} className={kind} scope="col" aria-sort={sort?.direction}>
              {sort ? (
                <button type="button" onClick={sort.toggle}>
                  {label}
                  {sort.direction === "ascending" && <ArrowUp size={12} aria-hidden />}
                  {sort.direction === "descending" && <ArrowDown size={12} aria-hidden />}
                </button>
              ) : (
                label
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={"id" in row ? String(row.id) : index}>
            {columns.map(({ label, kind, cell }) => (
              <td key={label} className={kind}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
