import { useRef } from "react";
import { Link } from "react-router";
import { countOf } from "../../../kit/format.ts";
import { type ChannelView, client, type MessageView } from "../client.ts";
import { Message } from "../messages/message.tsx";
import { messagePath } from "../paths.ts";
import { Pending } from "../widgets/states.tsx";
import { Posting } from "./posting.tsx";
import { useReading } from "./use-reading.ts";

function Replies({ channel, root, replies }: { channel: ChannelView; root: MessageView; replies: MessageView[] }) {
  const pane = useRef<HTMLElement>(null);
  useReading(channel.id, root.id, [root, ...replies]);
  const showNewest = () => requestAnimationFrame(() => pane.current?.scrollTo({ top: pane.current.scrollHeight }));
  return (
    <>
      <Link className="thread-place" to={`${messagePath(root)}&thread=${root.id}`}>
        in {channel.title}
      </Link>
      <section ref={pane} className="replies" aria-label="Replies">
        <Message message={root} setting="thread" />
        <div className="divider">{replies.length > 0 ? countOf(replies.length, "reply") : "No replies yet"}</div>
        {replies.map((reply) => (
          <Message key={reply.id} message={reply} setting="thread" />
        ))}
      </section>
      <Posting channel={channel} parentId={root.id} onPosted={showNewest} />
    </>
  );
}

export function Thread({ messageId }: { messageId: string }) {
  const thread = client.useQuery("thread", { messageId });
  return thread.data && !thread.error ? <Replies {...thread.data} /> : <Pending query={thread} />;
}
