import clsx from "clsx";
import { type LucideIcon, Star } from "lucide-react";
import type { ComponentProps } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  icon?: LucideIcon;
  tone?: "primary" | "danger" | "quiet";
}

export function Button({ icon: Icon, tone, className, children, ...props }: ButtonProps) {
  return (
    <button type="button" className={clsx("button", className)} data-tone={tone} {...props}>
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<"button"> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, className, ...props }: IconButtonProps) {
  return (
    <button type="button" className={clsx("icon-button", className)} aria-label={label} title={label} {...props}>
      <Icon size={17} aria-hidden />
    </button>
  );
}

export function StarButton({ starred, label, onClick }: { starred: boolean; label: string; onClick(): void }) {
  return (
    <button type="button" className="icon-button star" aria-label={label} aria-pressed={starred} onClick={onClick}>
      <Star size={16} aria-hidden />
    </button>
  );
}
