import { type ReactNode, useEffect } from "react";
import { formatDate, formatTime } from "../../../kit/format.ts";

interface PageProps {
  title: string;
  /** Beside the title. */
  badge?: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, badge, lead, actions, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} | Suretide`;
  }, [title]);
  return (
    <div className="page">
      <div className="page-head">
        <div>
          <div className="page-title">
            <h1>{title}</h1>
            {badge && <Badge>{badge}</Badge>}
          </div>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="actions">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Panel({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="panel" aria-label={title}>
      <div className="panel-head">
        <h2>{title}</h2>
        {actions && <div className="actions">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** Labelled values: in rows, or as a strip of large figures. Those that are null are left out. */
export function Facts({ of, as = "rows" }: { of: Record<string, ReactNode>; as?: "rows" | "figures" }) {
  return (
    <dl className={`facts-${as}`}>
      {Object.entries(of)
        .filter(([, value]) => value !== null)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

const TONES = {
  good: ["Accepted", "Approved", "In force", "Issued", "Paid"],
  bad: ["Cancelled", "Declined", "Denied", "Duplicate", "Lapsed", "Overdue", "Rejected", "Voided"],
  waiting: ["Coverage review", "Invoice review", "Pending", "Today", "Unpaid"],
  info: ["Answered", "Awaiting invoice", "Escalated", "Open"],
};

export function Badge({ children: text }: { children: string }) {
  const [tone] = Object.entries(TONES).find(([, texts]) => texts.includes(text)) ?? [];
  return (
    <span className="badge" data-tone={tone}>
      {text}
    </span>
  );
}

interface ButtonProps {
  onClick(): void;
  /** Replaces the text as the name, where several buttons share a text. It should begin with the text. */
  label?: string;
  kind?: "primary" | "quiet";
  disabled?: boolean;
  children: ReactNode;
}

export function Button({ label, kind, ...props }: ButtonProps) {
  return <button type="button" className={`button ${kind ?? ""}`} aria-label={label} {...props} />;
}

export function formatMoment(at: number): string {
  return `${formatDate(at)}, ${formatTime(at)}`;
}
