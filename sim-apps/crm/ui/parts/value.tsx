import { Link } from "react-router";
import { dateFormatter, formatDate, formatMoney, formatNumber } from "../../../kit/format.ts";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { linkTo } from "../../../kit/ui/session.ts";
import { type Cell, isRef, type Ref, type ValueType } from "../../shared/fields.ts";
import { recordPath } from "../paths.ts";

export const formatFullDay = dateFormatter({ weekday: "long", month: "long", day: "numeric", year: "numeric" });

const TONES = {
  good: ["Active", "Closed won", "Converted", "Approved", "Completed"],
  bad: ["Do not contact", "Closed lost", "Rejected", "Overdue", "Hot", "High"],
  warn: ["Pending", "Warm", "Nurturing"],
  info: ["New", "Open", "Cold", "Discovery", "Proposal"],
  accent: ["Qualified", "Negotiation"],
};

export function Badge({ children }: { children: string }) {
  const tone = Object.entries(TONES).find(([, statuses]) => statuses.includes(children))?.[0];
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function RecordLink({ to, className }: { to: Ref | null; className?: string }) {
  if (!to) return null;
  if (to.kind === "user") return <bdi>{to.name}</bdi>;
  return (
    <Link to={recordPath(to.kind, to.id)} className={className} dir="auto">
      {to.name}
    </Link>
  );
}

export function isNumeric(type: ValueType): boolean {
  return type === "money" || type === "count" || type === "percent";
}

export function textOf(type: ValueType, cell: Cell | undefined): string {
  if (cell === null || cell === undefined) return "";
  if (isRef(cell)) return cell.name;
  if (typeof cell === "string") return type === "day" ? formatDate(cell) : cell;
  if (type === "money") return formatMoney(cell);
  return type === "percent" ? `${cell}%` : formatNumber(cell);
}

export function Value({ type, cell }: { type: ValueType; cell: Cell | undefined }) {
  if (isRef(cell)) return <RecordLink to={cell} />;
  const text = textOf(type, cell);
  if (text === "") return <span className="blank">—</span>;
  if (type === "status") return <Badge>{text}</Badge>;
  const mail = type === "email" && linkTo("mail", `/search?${new URLSearchParams({ q: text })}`);
  if (mail) return <a href={mail}>{text}</a>;
  if (type !== "text") return <bdi>{text}</bdi>;
  return (
    <span className="prose" dir="auto">
      <Linkified text={text} />
    </span>
  );
}
