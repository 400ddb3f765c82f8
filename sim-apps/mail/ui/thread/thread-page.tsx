import { ArrowLeft, ChevronDown, ChevronsDownUp, ChevronsUpDown, ChevronUp, FilePen } from "lucide-react";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { formatNumber } from "../../../kit/format.ts";
import { toastError } from "../../../kit/ui/toast.tsx";
import { displayName } from "../../addresses.ts";
import type { ReplyMode } from "../../replies.ts";
import { VIEW_NAMES } from "../../vocabulary.ts";
import { ActionBar } from "../actions/action-bar.tsx";
import { actions, runOn, setLabel, targetOf } from "../actions/thread-actions.ts";
import { client, type ThreadView, useMailbox } from "../client.ts";
import { REPLY_MODES } from "../compose/choices.ts";
import { Composer } from "../compose/composer.tsx";
import { useDockedDraftId } from "../compose/dock-store.ts";
import { nameOf, type Place, pathOf, useTitle } from "../places.ts";
import { useShortcuts } from "../shortcuts.ts";
import { Button, IconButton, StarButton } from "../widgets/buttons.tsx";
import { LabelChip } from "../widgets/label-chip.tsx";
import { Pending } from "../widgets/states.tsx";
import { shortDate, subjectOrBlank } from "../wording.ts";
import { AttachmentViewer } from "./attachments.tsx";
import { CollapsedMessage, MessageCard } from "./message-card.tsx";
import { useInlineDraft } from "./use-inline-draft.ts";

interface ThreadProps {
  thread: ThreadView;
  place: Place;
}

function ThreadToolbar({ thread, place }: ThreadProps) {
  const navigate = useNavigate();
  const back = `Back to ${nameOf(place.source, useMailbox())}`;
  const listPath = pathOf({ ...place, threadId: undefined });
  const leave = () => void navigate(listPath);
  const goTo = (threadId: string | null) => () => threadId && void navigate(pathOf({ ...place, threadId }));
  useShortcuts({ u: leave, j: goTo(thread.olderId), k: goTo(thread.newerId) });
  return (
    <div className="toolbar thread-toolbar">
      <Link className="icon-button" to={listPath} aria-label={back} title={back}>
        <ArrowLeft size={18} aria-hidden />
      </Link>
      {/* Being open, it counts as read even before the server has heard so. */}
      <ActionBar target={targetOf([{ ...thread, unread: false }])} onLeave={leave} />
      <nav className="pager" aria-label="Conversations">
        {thread.position && <span>{`${formatNumber(thread.position)} of ${formatNumber(thread.total)}`}</span>}
        <IconButton
          icon={ChevronUp}
          label="Newer conversation"
          disabled={!thread.newerId}
          onClick={goTo(thread.newerId)}
        />
        <IconButton
          icon={ChevronDown}
          label="Older conversation"
          disabled={!thread.olderId}
          onClick={goTo(thread.olderId)}
        />
      </nav>
    </div>
  );
}

function ThreadTags({ thread }: { thread: ThreadView }) {
  const { labels } = useMailbox();
  return (
    <div className="thread-tags">
      {thread.folder !== "archive" && <span className="chip">{VIEW_NAMES[thread.folder]}</span>}
      {labels
        .filter(({ id }) => thread.labelIds.includes(id))
        .map((label) => (
          <LabelChip
            key={label.id}
            label={label}
            onRemove={() => setLabel({ ids: [thread.id] }, label, false).catch(toastError)}
          />
        ))}
    </div>
  );
}

function SavedDrafts({ drafts, onResume }: { drafts: ThreadView["drafts"]; onResume(id: string): void }) {
  const { now } = useMailbox();
  const dockedId = useDockedDraftId();
  return drafts
    .filter(({ id }) => id !== dockedId)
    .map(({ id, to, snippet, updatedAt }) => (
      <button key={id} type="button" className="message message-collapsed message-draft" onClick={() => onResume(id)}>
        <FilePen size={18} aria-hidden />
        <strong className="truncate">{to.length > 0 ? `Draft to ${to.map(displayName).join(", ")}` : "Draft"}</strong>
        <span className="message-snippet truncate">{snippet}</span>
        <span className="message-date">{shortDate(updatedAt, now)}</span>
      </button>
    ));
}

/** Marks the conversation read on opening and when mail arrives in it, but not after the person marks it unread. */
function useMarkRead({ id, unread, messages }: ThreadView): void {
  const markRead = useEffectEvent(() => {
    if (unread) client.command("markThreads", { selection: { ids: [id] }, unread: false }).catch(toastError);
  });
  const count = messages.length;
  useEffect(() => {
    if (count > 0) markRead();
  }, [count]);
}

function Conversation({ thread, place }: ThreadProps) {
  const { messages } = thread;
  const last = messages.at(-1);
  const [query, setQuery] = useSearchParams();
  const [opened, setOpened] = useState<readonly string[]>([...thread.matchIds, last?.id ?? ""]);
  const isOpen = (id: string) => id === last?.id || opened.includes(id);
  const allOpen = messages.every(({ id }) => isOpen(id));
  const draft = useInlineDraft();
  const answerLast = (mode: ReplyMode) => () => last && draft.answer(last, mode);
  useShortcuts({ r: answerLast("reply"), a: answerLast("replyAll"), f: answerLast("forward") });
  useMarkRead(thread);

  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const firstOpen = scroller.current?.querySelector("article");
    if (firstOpen && firstOpen.getBoundingClientRect().top > window.innerHeight * 0.7) {
      firstOpen.scrollIntoView({ block: "nearest" });
    }
  }, []);

  const fileId = query.get("file");
  const preview = (id: string | null) => {
    const others = [...query].filter(([name]) => name !== "file");
    setQuery(id ? [...others, ["file", id]] : others, { replace: id === null });
  };
  return (
    <>
      <ThreadToolbar thread={thread} place={place} />
      <div className="scroller thread" ref={scroller}>
        <div className="thread-heading">
          <h1 dir="auto">{subjectOrBlank(thread.subject)}</h1>
          <StarButton
            starred={thread.starred}
            label="Star"
            onClick={() => runOn(thread, thread.starred ? actions.unstar : actions.star)}
          />
          <ThreadTags thread={thread} />
          {messages.length > 1 && (
            <Button
              tone="quiet"
              icon={allOpen ? ChevronsDownUp : ChevronsUpDown}
              onClick={() => setOpened(allOpen ? [] : messages.map(({ id }) => id))}
            >
              {allOpen ? "Collapse all" : "Expand all"}
            </Button>
          )}
        </div>
        {messages.map((message) =>
          isOpen(message.id) ? (
            <MessageCard
              key={message.id}
              message={message}
              threadSubject={thread.subject}
              onCollapse={message === last ? undefined : () => setOpened(opened.filter((id) => id !== message.id))}
              onAnswer={(mode) => draft.answer(message, mode)}
              onPreview={preview}
            />
          ) : (
            <CollapsedMessage key={message.id} message={message} onExpand={() => setOpened([...opened, message.id])} />
          ),
        )}
        {draft.session ? (
          <Composer key={draft.session.key} session={draft.session} placement="inline" onClose={draft.close} />
        ) : (
          <SavedDrafts drafts={thread.drafts} onResume={draft.resume} />
        )}
      </div>
      {!draft.session && (
        <div className="answer-bar">
          {REPLY_MODES.map(({ mode, name, icon }) => (
            <Button key={mode} icon={icon} onClick={answerLast(mode)}>
              {name}
            </Button>
          ))}
        </div>
      )}
      {fileId && <AttachmentViewer id={fileId} onClose={() => preview(null)} />}
    </>
  );
}

export function ThreadPage({ id, place }: { id: string; place: Place }) {
  const thread = client.useQuery("thread", { id, source: place.source });
  useTitle(thread.data ? subjectOrBlank(thread.data.subject) : "Conversation");
  if (thread.error || !thread.data) return <Pending query={thread} />;
  return <Conversation thread={thread.data} place={place} />;
}
