import { Keyboard, Search } from "lucide-react";
import { type FormEvent, useRef } from "react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Launcher } from "../../../kit/ui/launcher.tsx";
import { LIMITS } from "../../vocabulary.ts";
import { useWorkspace } from "../client.ts";
import { showDialog } from "../dialogs/store.ts";
import { IconButton } from "../widgets/buttons.tsx";
import { useShortcuts } from "./shortcuts.ts";

export function Header() {
  const { me } = useWorkspace();
  const navigate = useNavigate();
  const searched = useSearchParams()[0].get("q") ?? "";
  const box = useRef<HTMLInputElement>(null);
  const showShortcuts = () => showDialog({ kind: "shortcuts" });
  useShortcuts({ "/": () => box.current?.select(), "?": showShortcuts });
  const search = (event: FormEvent) => {
    event.preventDefault();
    const q = box.current?.value.trim();
    if (q) void navigate(`/search?${new URLSearchParams({ q })}`);
  };
  return (
    <header className="header">
      <Link className="brand" to="/week">
        <img src="/assets/icon.svg" alt="" width={28} height={28} />
        Daymark
      </Link>
      <search>
        <form className="search" onSubmit={search}>
          <Search size={16} aria-hidden />
          <input
            key={searched}
            ref={box}
            type="search"
            aria-label="Search events"
            placeholder="Search your events by title, person, room or notes"
            defaultValue={searched}
            maxLength={LIMITS.search}
          />
        </form>
      </search>
      <div className="header-end">
        <IconButton icon={Keyboard} label="Keyboard shortcuts" onClick={showShortcuts} />
        <Launcher />
        <Avatar name={me.name} />
        <span className="two-lines">
          <span>{me.name}</span> <small>{me.role === "room-manager" ? "Room manager" : me.title}</small>
        </span>
      </div>
    </header>
  );
}
