import { Pencil, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../widgets/buttons.tsx";

export function SettingsIntro({ action, onAdd, children }: { action: string; onAdd(): void; children: ReactNode }) {
  return (
    <div className="settings-intro">
      <p>{children}</p>
      <Button tone="primary" icon={Plus} onClick={onAdd}>
        {action}
      </Button>
    </div>
  );
}

export function SettingsTable({ name, columns, children }: { name: string; columns: string[]; children: ReactNode }) {
  return (
    <table className="settings-table" aria-label={name}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
          <th scope="col" className="settings-tools">
            <span className="visually-hidden">Edit or delete</span>
          </th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function RowTools({ what, onEdit, onDelete }: { what: string; onEdit(): void; onDelete(): void }) {
  return (
    <td className="settings-tools">
      <IconButton icon={Pencil} label={`Edit ${what}`} title="Edit" onClick={onEdit} />
      <IconButton icon={Trash2} label={`Delete ${what}`} title="Delete" onClick={onDelete} />
    </td>
  );
}
