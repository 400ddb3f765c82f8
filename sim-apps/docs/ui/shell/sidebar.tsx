import {
  BookOpen,
  Folder,
  FolderHeart,
  House,
  LayoutTemplate,
  type LucideIcon,
  Plus,
  Star,
  Trash2,
  Users,
} from "lucide-react";
import { useState } from "react";
import { NavLink, useParams } from "react-router";
import { Menu, MenuItem } from "../../../kit/ui/menu.tsx";
import { useWorkspace } from "../client.ts";
import { NewDialog } from "../dialogs/filing-dialogs.tsx";
import { Button } from "../parts/buttons.tsx";

const SPECIAL_ICONS = { home: FolderHeart, manual: BookOpen, templates: LayoutTemplate };

function Place({ to, icon: Icon, name }: { to: string; icon: LucideIcon; name: string }) {
  return (
    <NavLink className="place" to={to} end>
      <Icon size={17} aria-hidden />
      {name}
    </NavLink>
  );
}

function NewMenu() {
  const [kind, setKind] = useState<"document" | "folder">();
  const { id } = useParams();
  return (
    <>
      <Menu
        trigger={
          <Button tone="primary">
            <Plus size={17} aria-hidden /> New
          </Button>
        }
      >
        <MenuItem onSelect={() => setKind("document")}>Document</MenuItem>
        <MenuItem onSelect={() => setKind("folder")}>Folder</MenuItem>
      </Menu>
      {kind && <NewDialog kind={kind} near={id} onClose={() => setKind(undefined)} />}
    </>
  );
}

export function Sidebar() {
  const top = useWorkspace().folders.filter(({ folderId }) => folderId === null);
  const places = (folders: typeof top) =>
    folders.map(({ id, name, use }) => (
      <Place key={id} to={`/folders/${id}`} icon={use ? SPECIAL_ICONS[use] : Folder} name={name} />
    ));
  return (
    <nav className="sidebar" aria-label="Main">
      <NewMenu />
      <Place to="/" icon={House} name="Home" />
      {places(top.filter(({ use }) => use))}
      <Place to="/shared" icon={Users} name="Shared with me" />
      <Place to="/starred" icon={Star} name="Starred" />
      <Place to="/trash" icon={Trash2} name="Trash" />
      <h2>Team folders</h2>
      {places(top.filter(({ use }) => !use))}
    </nav>
  );
}
