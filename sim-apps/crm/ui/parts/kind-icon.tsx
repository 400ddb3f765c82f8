import { Building2, CalendarCheck, Handshake, type LucideIcon, Target, UserRound } from "lucide-react";
import type { Kind } from "../../shared/fields.ts";

export const KIND_ICONS: Record<Kind, LucideIcon> = {
  account: Building2,
  contact: UserRound,
  lead: Target,
  deal: Handshake,
  activity: CalendarCheck,
};

export function KindIcon({ kind, large }: { kind: Kind; large?: boolean }) {
  const Icon = KIND_ICONS[kind];
  return (
    <span className="kind-icon" data-kind={kind} data-large={large}>
      <Icon size={large ? 22 : 15} strokeWidth={large ? 1.75 : 2} aria-hidden />
    </span>
  );
}
