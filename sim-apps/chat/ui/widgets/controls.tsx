import clsx from "clsx";
import { Hash, Lock, type LucideIcon, Search, Users } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { type Person, type Place, usePeople } from "../client.ts";

type ButtonProps = ComponentProps<"button">;

export function Button({ tone, ...props }: ButtonProps & { tone?: "primary" | "danger" }) {
  return <button type="button" className="button" data-tone={tone} {...props} />;
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" className={clsx("icon-button", className)} aria-label={label} {...props}>
      <Icon size={17} aria-hidden />
    </button>
  );
}

export function Filter({ label, text, onChange }: { label: string; text: string; onChange(text: string): void }) {
  return (
    <div className="filter">
      <Search size={16} aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

export function PageHeader({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="page-header">
      <title>{`${title} · Natterby`}</title>
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function PlaceIcon({ kind, otherIds }: Pick<Place, "kind" | "otherIds">) {
  const { nameOf, me } = usePeople();
  if (kind === "direct" && otherIds.length < 2) return <Avatar name={nameOf(otherIds[0] ?? me.id)} className="tiny" />;
  const Icon = { public: Hash, private: Lock, direct: Users }[kind];
  return <Icon className="place-icon" size={15} aria-hidden />;
}

export function Badges({ person: { active, away, role } }: { person: Person }) {
  const badges = [!active && "Deactivated", active && away && "Away", role === "guest" && "Guest"];
  return badges.filter(Boolean).map((badge) => (
    <span key={String(badge)} className="badge">
      {badge}
    </span>
  ));
}

/** A name with what tells it from a namesake's. */
export function PersonLine({ person }: { person: Person }) {
  return (
    <>
      <Avatar name={person.name} className="small" />
      <strong>{person.name}</strong> <span className="quiet">{person.title}</span> <Badges person={person} />
    </>
  );
}
