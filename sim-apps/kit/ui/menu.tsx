import { DropdownMenu } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

interface MenuProps {
  /** The button that opens the menu. */
  trigger: ReactElement;
  align?: "start" | "end";
  className?: string;
  children: ReactNode;
}

/** Apps style `.menu`, `.menu-item` (with `[data-highlighted]` and `[data-disabled]`) and `.menu-separator`. */
export function Menu({ trigger, align = "start", className = "", children }: MenuProps) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className={`menu ${className}`} align={align} sideOffset={4} collisionPadding={8}>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuItem({ className = "", ...props }: DropdownMenu.DropdownMenuItemProps) {
  return <DropdownMenu.Item className={`menu-item ${className}`} {...props} />;
}

export function MenuCheckbox({ className = "", ...props }: DropdownMenu.DropdownMenuCheckboxItemProps) {
  return <DropdownMenu.CheckboxItem className={`menu-item ${className}`} {...props} />;
}

export function MenuSeparator() {
  return <DropdownMenu.Separator className="menu-separator" />;
}
