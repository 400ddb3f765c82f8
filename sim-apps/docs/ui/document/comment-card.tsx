import { Check, RotateCcw, Trash2 } from "lucide-react";
import { type KeyboardEvent, type SubmitEvent, useEffect, useRef, useState } from "react";
import { formatDate, formatTime } from "../../../kit/format.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import { type CommentView, client } from "../client.ts";
import { FormDialog } from "../dialogs/form-dialog.tsx";
import { Button, IconButton } from "../parts/buttons.tsx";
import { Problem } from "../parts/states.tsx";
import { useAttempt } from "../parts/use-attempt.ts";

interface ComposerProps {
  label: string;
  onPost(text: string): Promise<unknown>;
  onClose(): void;
}

export function Composer({ label, onPost, onClose }: ComposerProps) {
  const [text, setText] = useState("");
  const { attempt, problem } = useAttempt();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.form?.scrollIntoView({ block: "nearest" });
  }, []);
  const post = (event: SubmitEvent | KeyboardEvent) => {
    event.preventDefault();
    attempt(() => onPost(text).then(onClose));
  };
  return (
    <form className="composer" onSubmit={post}>
      <textarea
        ref={field}
        aria-label={label}
        placeholder={label}
        rows={3}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && post(event)}
      />
      <Problem message={problem} />
      <div className="form-actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" tone="primary">
          Post
        </Button>
      </div>
    </form>
  );
}

function Remark({
  id,
  author,
  at,
  text,
  isMine,
  isOwners,
  canComment,
}: CommentView["replies"][number] & { canComment: boolean }) {
  const [isDeleting, setDeleting] = useState(false);
  const withdraw = () => client.command("withdraw", { id });
  return (
    <div className="remark">
      <Avatar name={author} />
      <p className="byline">
        <strong>{author}</strong>
        {isOwners && " (owner)"} <time>{`${formatDate(at)}, ${formatTime(at)}`}</time>
      </p>
      {isMine && canComment && <IconButton icon={Trash2} label="Delete" onClick={() => setDeleting(true)} />}
      <p className="remark-text">
        <Linkified text={text} />
      </p>
      {isDeleting && (
        <FormDialog
          title="Delete what you wrote?"
          action="Delete"
          tone="danger"
          onSubmit={withdraw}
          onClose={() => setDeleting(false)}
        >
          <p>{text}</p>
        </FormDialog>
      )}
    </div>
  );
}

interface CardProps {
  comment: CommentView;
  canComment: boolean;
  isActive: boolean;
  /** Absent when the quoted words are no longer in the text. */
  onShow: (() => void) | undefined;
}

export function CommentCard({ comment, canComment, isActive, onShow }: CardProps) {
  const { id, author, quote, resolved, replies } = comment;
  const [isReplying, setReplying] = useState(false);
  const card = useRef<HTMLElement>(null);
  useEffect(() => void (isActive && card.current?.scrollIntoView({ block: "nearest" })), [isActive]);
  const mark = (now: boolean) => client.command("resolve", { id, resolved: now });
  const toggle = () =>
    mark(!resolved).then(() => {
      const action = { label: "Undo", run: () => mark(resolved).catch(toastError) };
      toast({ message: resolved ? "Comment reopened." : "Comment resolved.", action });
    }, toastError);
  const Icon = resolved ? RotateCcw : Check;
  return (
    <article ref={card} className="comment" aria-label={`Comment by ${author}`} data-active={isActive}>
      {quote && onShow && (
        <button type="button" className="quote" title="Select these words in the text" onClick={onShow}>
          {quote}
        </button>
      )}
      {quote && !onShow && (
        <p className="quote">
          <s>{quote}</s> (since changed)
        </p>
      )}
      {[comment, ...replies].map((remark) => (
        <Remark key={remark.id} {...remark} canComment={canComment} />
      ))}
      {isReplying && (
        <Composer
          label="Your reply"
          onPost={(text) => client.command("reply", { commentId: id, text })}
          onClose={() => setReplying(false)}
        />
      )}
      {canComment && !isReplying && (
        <div className="comment-actions">
          <Button tone="quiet" onClick={() => setReplying(true)}>
            Reply
          </Button>
          <Button tone="quiet" onClick={toggle}>
            <Icon size={15} aria-hidden /> {resolved ? "Reopen" : "Resolve"}
          </Button>
        </div>
      )}
    </article>
  );
}
