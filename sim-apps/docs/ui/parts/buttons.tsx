import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

type ButtonProps = ComponentProps<"button">;

export function Button({ tone, ...props }: ButtonProps & { tone?: "primary" | "danger" | "quiet" }) {
  return <button type="button" className="button" data-tone={tone} {...props} />;
}

export function IconButton({ icon: Icon, label, ...props }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...props}>
      <Icon size={17} aria-hidden />
    </button>
  );
}
