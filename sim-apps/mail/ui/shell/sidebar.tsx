import { PenLine, Plus, Settings2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, NavLink } from "react-router";
import { formatNumber } from "../../../kit/format.ts";
import { VIEW_NAMES, VIEWS, type View } from "../../vocabulary.ts";
import { useMailbox } from "../client.ts";
import { composeNew } from "../compose/dock-store.ts";
import { LabelDialog } from "../settings/label-dialog.tsx";
import { Button, IconButton } from "../widgets/buttons.tsx";
import { LabelDot } from "../widgets/label-chip.tsx";
import { VIEW_ICONS } from "../widgets/view-icons.ts";

interface ItemProps {
  to: string;
  name: string;
  count?: number;
  /** What `count` counts. */
  counted?: string;
  children: ReactNode;
}

function Item({ to, name, count = 0, counted = "unread", children }: ItemProps) {
  return (
    <NavLink className="nav-item" to={to}>
      <span className="nav-icon">{children}</span>
      <bdi className="truncate">{name}</bdi>
      {count > 0 && (
        <span className="nav-count">
          {formatNumber(count)}
          <span className="visually-hidden"> {counted}</span>
        </span>
      )}
    </NavLink>
  );
}

export function Sidebar() {
  const { labels, ...mailbox } = useMailbox();
  const counts: Partial<Record<View, number>> = mailbox.counts;
  const [creating, setCreating] = useState(false);
  return (
    <nav className="sidebar" aria-label="Mailbox">
      <Button className="compose-button" tone="primary" icon={PenLine} onClick={composeNew}>
        Compose
      </Button>
      <div className="sidebar-lists">
        {VIEWS.map((view) => {
          const Icon = VIEW_ICONS[view];
          const counted = view === "drafts" ? "saved" : "unread";
          return (
            <Item key={view} to={`/${view}`} name={VIEW_NAMES[view]} count={counts[view]} counted={counted}>
              <Icon size={17} aria-hidden />
            </Item>
          );
        })}
        <div className="sidebar-heading">
          <h2 className="eyebrow">Labels</h2>
          <Link className="icon-button" to="/settings/labels" aria-label="Manage labels" title="Manage labels">
            <Settings2 size={16} aria-hidden />
          </Link>
          <IconButton icon={Plus} label="Create label" onClick={() => setCreating(true)} />
        </div>
        {labels.map(({ id, name, color, unread }) => (
          <Item key={id} to={`/label/${id}`} name={name} count={unread}>
            <LabelDot color={color} />
          </Item>
        ))}
      </div>
      {creating && <LabelDialog onClose={() => setCreating(false)} />}
    </nav>
  );
}
