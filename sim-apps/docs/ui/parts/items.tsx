import { FileText, Folder, Star } from "lucide-react";
import { Link } from "react-router";
import { startOfDay } from "../../../../core/time.ts";
import { formatDate, formatTime } from "../../../kit/format.ts";
import { toastError } from "../../../kit/ui/toast.tsx";
import { client, type ItemView, pathOf, useWorkspace } from "../client.ts";
import { IconButton } from "./buttons.tsx";

type Props = { item: ItemView };

export function ItemLink({ item }: Props) {
  const Icon = item.document ? FileText : Folder;
  return (
    <Link className="item-link" to={pathOf(item)} data-kind={item.document ? "document" : "folder"}>
      <Icon size={18} aria-hidden />
      <span>{item.name}</span>
    </Link>
  );
}

export function LabelChip({ item: { document } }: Props) {
  return (
    document && (
      <span className="chip" data-label={document.label}>
        {document.label}
      </span>
    )
  );
}

export function StarButton({ item: { id, starred } }: Props) {
  const toggle = () => client.command("star", { id, starred: !starred }).catch(toastError);
  return <IconButton icon={Star} label="Star" data-star aria-pressed={starred} onClick={toggle} />;
}

export function locationOf({ path }: ItemView): string {
  return path.map(({ name }) => name).join(" / ") || "Shared with me";
}

export function Breadcrumbs({ item: { path } }: Props) {
  return (
    <nav className="breadcrumbs" aria-label="Location">
      <Link to="/">Home</Link>
      {path.map(({ id, name }) => (
        <Link key={id} to={`/folders/${id}`}>
          {name}
        </Link>
      ))}
    </nav>
  );
}

/** The day, or the time for today. */
export function When({ at }: { at: number }) {
  const { now } = useWorkspace();
  return startOfDay(at) === startOfDay(now) ? `Today, ${formatTime(at)}` : formatDate(at);
}
