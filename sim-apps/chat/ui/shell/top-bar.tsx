import { Search } from "lucide-react";
import { useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Launcher } from "../../../kit/ui/launcher.tsx";
import { Menu, MenuItem } from "../../../kit/ui/menu.tsx";
import { usePeople, useWorkspace } from "../client.ts";
import { StatusDialog } from "../dialogs/people-dialogs.tsx";
import icon from "../icon.svg";
import { usePanel } from "../paths.ts";

function SearchBox({ asked }: { asked: string }) {
  const navigate = useNavigate();
  const [text, setText] = useState(asked);
  const [shown, setShown] = useState(asked);
  if (asked !== shown) {
    setShown(asked);
    setText(asked);
  }
  return (
    <search className="search-box">
      <Search size={16} aria-hidden />
      <input
        type="search"
        aria-label="Search messages"
        placeholder="Search messages"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key }) => key === "Enter" && navigate(`/search?${new URLSearchParams({ q: text.trim() })}`)}
      />
    </search>
  );
}

export function TopBar() {
  const [{ me }, { name }, panel] = [usePeople(), useWorkspace(), usePanel()];
  const [params] = useSearchParams();
  const [isSettingStatus, setSettingStatus] = useState(false);
  return (
    <header className="top-bar">
      <div className="brand">
        <img src={icon} alt="" width={32} height={32} />
        <strong>Natterby</strong> <span>{name}</span>
      </div>
      <SearchBox asked={params.get("q") ?? ""} />
      <div className="top-actions">
        <Launcher />
        <Menu
          align="end"
          trigger={
            <button type="button" className="me">
              <span className="visually-hidden">Account of {me.name}</span>
              <Avatar name={me.name} className="small" />
            </button>
          }
        >
          <MenuItem onSelect={() => panel.openProfile(me.id)}>View profile</MenuItem>
          <MenuItem onSelect={() => setSettingStatus(true)}>Set a status</MenuItem>
        </Menu>
      </div>
      {isSettingStatus && <StatusDialog onClose={() => setSettingStatus(false)} />}
    </header>
  );
}
