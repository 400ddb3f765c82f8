import { type LucideIcon, SearchX } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ComponentProps, type ReactElement, useEffect } from "react";
import { Link } from "react-router";
import { Avatar } from "../../kit/ui/avatar.tsx";
import { Launcher } from "../../kit/ui/launcher.tsx";
import { client } from "./client.ts";
import logo from "./icon.svg";

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} - Tallygrid` : "Tallygrid";
  }, [title]);
}

export function HomeLink({ named = false }) {
  return (
    <Link to="/" className="brand" aria-label={named ? undefined : "All workbooks"}>
      <img src={logo} alt="" width={30} height={30} />
      {named && "Tallygrid"}
    </Link>
  );
}

export function Account() {
  const { data: me } = client.useQuery("me", {});
  return (
    <div className="account">
      <Launcher />
      {me && (
        <span role="img" aria-label={`Signed in as ${me.name}`}>
          <Avatar name={me.name} />
        </span>
      )}
    </div>
  );
}

export function Loading() {
  return (
    <div className="state" role="status" aria-busy>
      Loading…
    </div>
  );
}

export function Problem({ message }: { message: string }) {
  useTitle("Can’t open this");
  return (
    <main className="state">
      <SearchX size={36} aria-hidden />
      <h1>We can’t open this</h1>
      <p>{message}</p>
      <Link to="/">Back to all workbooks</Link>
    </main>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: { icon: LucideIcon; label: string } & ComponentProps<"button">) {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...props}>
      <Icon size={16} aria-hidden />
    </button>
  );
}

export interface Action {
  readonly label: string;
  readonly keys?: string;
  readonly disabled?: boolean;
  run(): void;
}

/** Groups of actions, with a line between them. */
export type Actions = readonly (readonly Action[])[];

type MenuParts = Pick<typeof DropdownMenu, "Item" | "Group">;

export function ActionItems({ actions, parts: { Item, Group } }: { actions: Actions; parts: MenuParts }) {
  return actions.map((group) => (
    <Group key={group[0]?.label} className="menu-group" role="none">
      {group.map(({ label, keys, disabled, run }) => (
        <Item key={label} className="menu-item" disabled={disabled} onSelect={run}>
          {label}
          {keys && <kbd aria-hidden>{keys}</kbd>}
        </Item>
      ))}
    </Group>
  ));
}

/** After a menu or a button, typing goes on in the grid, unless the action opened something that took the focus. */
export function returnToGrid(event?: { preventDefault(): void }): void {
  const editor = document.querySelector<HTMLElement>(".cell-editor");
  if (!editor) return;
  event?.preventDefault();
  if (!document.querySelector(".modal, .menu[data-state=open], .find input:focus"))
    editor.focus({ preventScroll: true });
}

export function ActionMenu({ trigger, actions }: { trigger: ReactElement; actions: Actions }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="start"
          sideOffset={3}
          collisionPadding={8}
          onCloseAutoFocus={returnToGrid}
        >
          <ActionItems actions={actions} parts={DropdownMenu} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
