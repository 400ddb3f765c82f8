import { useState } from "react";
import { useParams, useSearchParams } from "react-router";
import { formatDate } from "../../../kit/format.ts";
import { toast } from "../../../kit/ui/toast.tsx";
import { type ChannelView, client, type Person, perform, usePeople, useWorkspace } from "../client.ts";
import { MessageResults, usePage } from "../messages/message-results.tsx";
import { Roster } from "../pages/people-page.tsx";
import { Empty, Pending } from "../widgets/states.tsx";
import { ChannelHeader } from "./channel-header.tsx";
import { Timeline } from "./timeline.tsx";

function Pins({ channel }: { channel: ChannelView }) {
  return (
    <MessageResults query={client.useQuery("pins", { channelId: channel.id, page: usePage() })}>
      <Empty title="Nothing is pinned">Pin a message from its menu to keep it at hand for everyone here.</Empty>
    </MessageResults>
  );
}

function Members({ channel }: { channel: ChannelView }) {
  const people = usePeople();
  const { id: channelId, title, memberIds, managed, archived } = channel;
  const remove = ({ id, name }: Person) =>
    perform("removeMember", { channelId, userId: id }, () =>
      toast({
        message: `${name} was removed from ${title}.`,
        action: { label: "Undo", run: () => perform("addMembers", { channelId, userIds: [id] }) },
      }),
    );
  return (
    <Roster
      people={memberIds.flatMap((id) => people.get(id) ?? [])}
      onRemove={managed && !archived ? remove : undefined}
    />
  );
}

function About({ channel }: { channel: ChannelView }) {
  const { nameOf } = usePeople();
  const details = {
    Topic: channel.topic || "None",
    Description: channel.description || "None",
    Visibility: channel.kind === "private" ? "Private" : "Public",
    "Who can post": channel.posterIds?.map(nameOf).join(", ") ?? "Every member",
    Created: `${formatDate(channel.createdAt)}, by ${nameOf(channel.creatorId)}`,
  };
  return (
    <dl className="details about">
      {Object.entries(details).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const TABS = new Map([
  ["pins", Pins],
  ["members", Members],
  ["about", About],
]);

function Conversation({ channelId, around, tab }: { channelId: string; around: string | null; tab: string }) {
  const [earlier, setEarlier] = useState(0);
  const [later, setLater] = useState(0);
  const query = client.useQuery("conversation", { channelId, around, earlier, later }, { keepPrevious: true });
  if (!query.data || query.error) return <Pending query={query} />;
  const Tab = TABS.get(tab);
  return (
    <>
      <ChannelHeader {...query.data} tab={Tab ? tab : ""} />
      {Tab ? (
        <Tab channel={query.data.channel} />
      ) : (
        <Timeline
          {...query.data}
          isLoading={query.isPlaceholderData}
          onEarlier={() => setEarlier(earlier + 1)}
          onLater={() => setLater(later + 1)}
        />
      )}
    </>
  );
}

/** A conversation, by its id or by a channel's name. */
export function ConversationPage() {
  const { key = "", tab = "" } = useParams();
  const around = useSearchParams()[0].get("around");
  const channelId = useWorkspace().places.find(({ name }) => name === key)?.id ?? key;
  return <Conversation key={`${channelId}/${around}`} channelId={channelId} around={around} tab={tab} />;
}
