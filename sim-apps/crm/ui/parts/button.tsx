import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  tone?: "primary" | "danger" | "quiet";
  small?: boolean;
  icon?: LucideIcon;
}

export function Button({ tone, small, icon: Icon, className, children, ...props }: ButtonProps) {
  return (
    <button type="button" className={clsx("button", small && "button-small", className)} data-tone={tone} {...props}>
      {Icon && <Icon size={small ? 14 : 15} aria-hidden />}
      {children}
    </button>
  );
}
