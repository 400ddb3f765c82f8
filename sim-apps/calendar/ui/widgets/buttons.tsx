import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

type Props = Omit<ComponentProps<"button">, "className"> & { icon?: LucideIcon; tone?: "primary" | "danger" };

export function Button({ icon: Icon, tone, children, ...rest }: Props) {
  return (
    <button type="button" className="button" data-tone={tone} {...rest}>
      {Icon && <Icon size={15} strokeWidth={2.2} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ icon: Icon, label, onClick }: { icon: LucideIcon; label: string; onClick(): void }) {
  return (
    <button type="button" className="icon-button" title={label} aria-label={label} onClick={onClick}>
      <Icon size={16} strokeWidth={2.2} aria-hidden />
    </button>
  );
}
