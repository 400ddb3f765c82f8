import { Ellipsis, UserPlus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { Menu, MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import { toast } from "../../../kit/ui/toast.tsx";
import { HOME_CHANNEL } from "../../shared/vocabulary.ts";
import { type ChannelView, type Conversation, client, perform, usePeople } from "../client.ts";
import { ChannelDialog } from "../dialogs/channel-dialog.tsx";
import { FormDialog } from "../dialogs/form-dialog.tsx";
import { AddPeopleDialog } from "../dialogs/people-dialogs.tsx";
import { channelPath } from "../paths.ts";
import { Badges, Button, IconButton, PageHeader } from "../widgets/controls.tsx";

function ChannelActions({ channel }: { channel: ChannelView }) {
  const [dialog, setDialog] = useState<"edit" | "add" | "leave">();
  const { id: channelId, name, title, kind, joined, managed, archived } = channel;
  const onClose = () => setDialog(undefined);
  const unarchive = () => perform("archiveChannel", { channelId, archived: false });
  const archive = () =>
    perform("archiveChannel", { channelId, archived: true }, () =>
      toast({ message: `${title} is archived.`, action: { label: "Undo", run: unarchive } }),
    );
  if (archived) return managed && <Button onClick={unarchive}>Unarchive</Button>;
  if (!joined) return null;
  return (
    <>
      <IconButton icon={UserPlus} label="Add people" onClick={() => setDialog("add")} />
      <Menu align="end" trigger={<IconButton icon={Ellipsis} label="Channel actions" />}>
        <MenuItem onSelect={() => setDialog("edit")}>Edit name and topic</MenuItem>
        {name !== HOME_CHANNEL && (
          <>
            <MenuSeparator />
            {managed && <MenuItem onSelect={archive}>Archive channel</MenuItem>}
            <MenuItem className="danger" onSelect={() => setDialog("leave")}>
              Leave channel
            </MenuItem>
          </>
        )}
      </Menu>
      {dialog === "edit" && <ChannelDialog channel={channel} onClose={onClose} />}
      {dialog === "add" && <AddPeopleDialog channel={channel} onClose={onClose} />}
      {dialog === "leave" && (
        <FormDialog
          title={`Leave ${title}?`}
          action="Leave"
          tone="danger"
          onSubmit={() => client.command("leave", { channelId })}
          onClose={onClose}
        >
          <p>
            {kind === "private"
              ? "It is private, so only a member can add you again."
              : "You can join again at any time."}
          </p>
        </FormDialog>
      )}
    </>
  );
}

export function ChannelHeader({ channel, pinCount, tab }: Conversation & { tab: string }) {
  const people = usePeople();
  const { id, kind, title, topic, memberIds, archived } = channel;
  const others = memberIds.filter((userId) => userId !== people.me.id);
  const other = kind === "direct" && others.length === 1 ? people.get(others[0] ?? "") : undefined;
  const tabs = { "": "Messages", pins: `Pins (${pinCount})`, members: `Members (${memberIds.length})` };
  return (
    <div className="channel-header">
      <PageHeader title={title}>
        {kind === "private" && <span className="badge">Private</span>}
        {archived && <span className="badge">Archived</span>}
        {other && <Badges person={other} />}
        <span className="spacer" />
        {kind !== "direct" && <ChannelActions channel={channel} />}
      </PageHeader>
      {(other || topic) && (
        <p className="topic">{other ? [other.title, other.status].filter(Boolean).join(" · ") : topic}</p>
      )}
      <nav className="tabs" aria-label="Sections">
        {Object.entries(kind === "direct" ? tabs : { ...tabs, about: "About" }).map(([path, label]) => (
          <Link key={path} to={`${channelPath(id)}/${path}`} aria-current={path === tab ? "page" : undefined}>
            {label}
          </Link>
        ))}
      </nav>
    </div>
  );
}
