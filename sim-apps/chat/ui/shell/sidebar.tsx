import { AtSign, Bookmark, Compass, Contact, MessagesSquare, Plus, SquarePen, Zap } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, NavLink, useMatch } from "react-router";
import { type Place, useWorkspace } from "../client.ts";
import { ChannelDialog } from "../dialogs/channel-dialog.tsx";
import { NewMessageDialog } from "../dialogs/people-dialogs.tsx";
import { Switcher } from "../dialogs/switcher.tsx";
import { channelPath } from "../paths.ts";
import { IconButton, PlaceIcon } from "../widgets/controls.tsx";

const PAGES = [
  { to: "/mentions", label: "Mentions", Icon: AtSign },
  { to: "/threads", label: "Threads", Icon: MessagesSquare },
  { to: "/saved", label: "Saved", Icon: Bookmark },
  { to: "/browse", label: "All channels", Icon: Compass },
  { to: "/people", label: "People", Icon: Contact },
];

const DIALOGS = { channel: ChannelDialog, message: NewMessageDialog, switcher: Switcher };

function withUnread(label: string, count: number): string {
  return count > 0 ? `${label}, ${count} unread` : label;
}

function PlaceLink({ place, isOpen }: { place: Place; isOpen: boolean }) {
  const { id, name, title, unread, alerts } = place;
  return (
    <Link
      to={channelPath(id)}
      className="side-link"
      aria-current={isOpen ? "page" : undefined}
      data-unread={unread > 0 || undefined}
    >
      <PlaceIcon {...place} />
      <span className="visually-hidden">{withUnread(title, unread)}</span>
      <span className="side-name" aria-hidden>
        {name || title}
      </span>
      {alerts > 0 && (
        <span className="count" aria-hidden>
          {alerts}
        </span>
      )}
    </Link>
  );
}

export function Sidebar() {
  const { places, unreadMentions } = useWorkspace();
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const key = useMatch("/channels/:key/*")?.params.key;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setDialog((open) => open ?? "switcher");
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);

  const isOpen = ({ id, name }: Place) => key === id || key === name;
  const channels = places.filter((one) => one.kind !== "direct" && (isOpen(one) || (one.joined && !one.archived)));
  const directs = places
    .filter((one) => one.kind === "direct" && (isOpen(one) || one.lastAt > 0))
    .sort((a, b) => (b.lastAt || Infinity) - (a.lastAt || Infinity));
  const linksTo = (list: Place[]) => list.map((one) => <PlaceLink key={one.id} place={one} isOpen={isOpen(one)} />);
  const Dialog = dialog && DIALOGS[dialog];
  return (
    <nav className="sidebar" aria-label="Conversations">
      <div className="side-top">
        <button type="button" className="jump" aria-keyshortcuts="Control+K" onClick={() => setDialog("switcher")}>
          <Zap size={14} aria-hidden />
          Jump to <kbd aria-hidden>Ctrl K</kbd>
        </button>
        <IconButton icon={SquarePen} label="New message" onClick={() => setDialog("message")} />
      </div>
      {PAGES.map(({ to, label, Icon }) => {
        const count = to === "/mentions" ? unreadMentions : 0;
        return (
          <NavLink
            key={to}
            to={to}
            className="side-link"
            aria-label={withUnread(label, count)}
            data-unread={count > 0 || undefined}
          >
            <Icon className="place-icon" size={15} aria-hidden />
            <span className="side-name">{label}</span>
            {count > 0 && <span className="count">{count}</span>}
          </NavLink>
        );
      })}
      <div className="side-heading">
        <h2>Channels</h2>
        <IconButton icon={Plus} label="Create a channel" onClick={() => setDialog("channel")} />
      </div>
      <div className="side-places">
        {linksTo(channels)}
        <div className="side-heading">
          <h2>Direct messages</h2>
        </div>
        {linksTo(directs)}
      </div>
      {Dialog && <Dialog onClose={() => setDialog(undefined)} />}
    </nav>
  );
}
