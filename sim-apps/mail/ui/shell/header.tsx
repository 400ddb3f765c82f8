import { Keyboard, PenLine, Settings } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Launcher } from "../../../kit/ui/launcher.tsx";
import { Menu, MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import { undoLast } from "../actions/announce.ts";
import { useMailbox } from "../client.ts";
import { composeNew } from "../compose/dock-store.ts";
import icon from "../icon.svg";
import { useShortcuts } from "../shortcuts.ts";
import { IconButton } from "../widgets/buttons.tsx";
import { SearchBox } from "./search-box.tsx";
import { ShortcutsDialog } from "./shortcuts-dialog.tsx";

function Account() {
  const { name, email } = useMailbox();
  const trigger = (
    <button type="button" className="account">
      <span className="visually-hidden">Account: </span>
      <Avatar name={name} />
      <span className="account-name truncate">{name}</span>
    </button>
  );
  return (
    <Menu trigger={trigger} align="end">
      <div className="account-card">
        <strong>{name}</strong>
        <span>{email}</span>
      </div>
      <MenuSeparator />
      <MenuItem asChild>
        <Link to="/settings/signature">
          <PenLine size={16} aria-hidden />
          Edit signature
        </Link>
      </MenuItem>
    </Menu>
  );
}

export function Header() {
  const navigate = useNavigate();
  const [helping, setHelping] = useState(false);
  const goTo = (path: string) => () => void navigate(path);
  useShortcuts({
    c: composeNew,
    z: undoLast,
    "?": () => setHelping(true),
    "g i": goTo("/inbox"),
    "g s": goTo("/starred"),
    "g t": goTo("/sent"),
    "g d": goTo("/drafts"),
    "g a": goTo("/all"),
  });
  return (
    <header className="header">
      <Link className="brand" to="/inbox">
        <img src={icon} alt="" width={28} height={28} />
        Postwick
      </Link>
      <SearchBox />
      <div className="header-tools">
        <IconButton icon={Keyboard} label="Keyboard shortcuts" onClick={() => setHelping(true)} />
        <Link className="icon-button" to="/settings/filters" aria-label="Settings" title="Settings">
          <Settings size={17} aria-hidden />
        </Link>
        <Launcher />
        <Account />
      </div>
      {helping && <ShortcutsDialog onClose={() => setHelping(false)} />}
    </header>
  );
}
