import { ContactRound, Paperclip } from "lucide-react";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { linkTo } from "../../../kit/ui/session.ts";
import { displayName } from "../../addresses.ts";
import type { Address } from "../../records.ts";
import type { ReplyMode } from "../../replies.ts";
import { snippetOf } from "../../snippet.ts";
import { type MessageView, useMailbox } from "../client.ts";
import { RECIPIENT_FIELDS, REPLY_MODES } from "../compose/choices.ts";
import { IconButton } from "../widgets/buttons.tsx";
import { QuotedText } from "../widgets/quoted-text.tsx";
import { fullDate, shortDate } from "../wording.ts";
import { AttachmentList } from "./attachments.tsx";

function withoutPrefixes(subject: string): string {
  return subject.replace(/^((re|fwd?):\s*)+/i, "");
}

function Person({ name, email }: Address) {
  return (
    <span className="person">
      {name !== "" && <bdi>{name}</bdi>} <span className="person-email">{name === "" ? email : `<${email}>`}</span>
    </span>
  );
}

/** Only for someone outside the company, since the CRM does not list colleagues. */
function CrmLink({ sender }: { sender: Address }) {
  const { email } = useMailbox();
  const href = linkTo("crm", `/search?${new URLSearchParams({ q: sender.email })}`);
  if (!href || sender.email.split("@")[1] === email.split("@")[1]) return null;
  return (
    <a className="icon-button" href={href} aria-label="Look up the sender in Keelson" title="Look up in Keelson">
      <ContactRound size={16} aria-hidden />
    </a>
  );
}

export function CollapsedMessage({ message, onExpand }: { message: MessageView; onExpand(): void }) {
  const { now } = useMailbox();
  return (
    <button type="button" className="message message-collapsed" aria-expanded={false} onClick={onExpand}>
      <Avatar name={displayName(message.from)} />
      <strong className="truncate" dir="auto">
        {displayName(message.from)}
      </strong>
      <span className="message-snippet truncate">
        <bdi>{snippetOf(message)}</bdi>
      </span>
      {message.files.length > 0 && <Paperclip size={14} role="img" aria-label="Has attachment" />}
      <span className="message-date">{shortDate(message.sentAt, now)}</span>
    </button>
  );
}

interface MessageCardProps {
  message: MessageView;
  threadSubject: string;
  /** Absent for the last message, which stays open. */
  onCollapse?(): void;
  onAnswer(mode: ReplyMode): void;
  onPreview(fileId: string): void;
}

export function MessageCard({ message, threadSubject, onCollapse, onAnswer, onPreview }: MessageCardProps) {
  const sender = displayName(message.from);
  const ownSubject = withoutPrefixes(message.subject) !== withoutPrefixes(threadSubject);
  const forwarded = message.inReplyToId === null;
  return (
    <article className="message" aria-label={`Message from ${sender}, ${fullDate(message.sentAt)}`}>
      <div className="message-head">
        <Avatar name={sender} />
        <div className="message-from">
          {onCollapse ? (
            <button type="button" aria-expanded title="Collapse this message" onClick={onCollapse}>
              <Person {...message.from} />
            </button>
          ) : (
            <Person {...message.from} />
          )}
        </div>
        <span className="message-date">{fullDate(message.sentAt)}</span>
        <div className="message-tools">
          <CrmLink sender={message.from} />
          {REPLY_MODES.map(({ mode, name, icon, toOne }) => (
            <IconButton
              key={mode}
              icon={icon}
              label={`${toOne} from ${sender}`}
              title={name}
              onClick={() => onAnswer(mode)}
            />
          ))}
        </div>
        <dl className="message-recipients">
          {RECIPIENT_FIELDS.filter(({ field }) => message[field].length > 0).map(({ field, name }) => (
            <div key={field}>
              <dt>{name}</dt>
              <dd>
                {message[field].map((address) => (
                  <Person key={address.email} {...address} />
                ))}
              </dd>
            </div>
          ))}
          {ownSubject && (
            <div>
              <dt>Subject</dt>
              <dd dir="auto">{message.subject}</dd>
            </div>
          )}
        </dl>
      </div>
      <div className="message-content">
        {message.body !== "" && (
          <p className="plain-text">
            <Linkified text={message.body} />
          </p>
        )}
        {message.signature !== "" && <p className="plain-text signature">{message.signature}</p>}
        {message.quoted !== "" && <QuotedText text={message.quoted} forwarded={forwarded} startOpen={forwarded} />}
        {message.files.length > 0 && <AttachmentList files={message.files} onOpen={onPreview} />}
      </div>
    </article>
  );
}
