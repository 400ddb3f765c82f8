import { Pencil, Trash2 } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { Link } from "react-router";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { client, type Result } from "../client.ts";
import { byId, useWorkspace } from "../shell/workspace.ts";
import { Form, FormDialog, TextField } from "./forms.tsx";
import { Person, When } from "./marks.tsx";

export type Comment = Result<"issue">["comments"][number];

const MENTION = /((?<![\w/-])(?:(?:POR|QUO|FW)-|#)\d+\b)/;

/** People's text, in which issue keys, pull requests' numbers and the other apps' addresses are links. */
export function Prose({ text }: { text: string }) {
  const pathOf = (mention: string) => (mention.startsWith("#") ? `/pulls/${mention.slice(1)}` : `/issues/${mention}`);
  return (
    <p className="prose" dir="auto">
      {text.split(MENTION).map((part, index) => (
        <Fragment key={index}>{index % 2 ? <Link to={pathOf(part)}>{part}</Link> : <Linkified text={part} />}</Fragment>
      ))}
    </p>
  );
}

interface ComposerProps {
  label: string;
  action: string;
  initial?: string;
  onSubmit(body: string): Promise<unknown>;
  /** Given for one that is opened on demand, and so takes the focus. */
  onClose?(): void;
}

export function Composer({ label, action, initial = "", onSubmit, onClose }: ComposerProps) {
  const [body, setBody] = useState(initial);
  const submit = async () => {
    await onSubmit(body);
    setBody("");
    onClose?.();
  };
  return (
    <Form action={action} onSubmit={submit} onCancel={onClose}>
      <TextField label={label} rows={2} value={body} onChange={setBody} autoFocus={onClose !== undefined} />
    </Form>
  );
}

export function CommentCard({ comment, children }: { comment: Comment; children?: ReactNode }) {
  const { id, authorId, at, body, edited } = comment;
  const { me, users } = useWorkspace();
  const [mode, setMode] = useState<"edit" | "delete">();
  const close = () => setMode(undefined);
  return (
    <article className="card" aria-label={`Comment by ${byId(users, authorId).name}`}>
      <div className="line card-head">
        <Person id={authorId} />
        <When at={at} />
        {edited && <span className="muted">edited</span>}
        <span className="grow truncate">{children}</span>
        {authorId === me.id && (
          <>
            <button type="button" className="icon-button" aria-label="Edit comment" onClick={() => setMode("edit")}>
              <Pencil size={13} aria-hidden />
            </button>
            <button type="button" className="icon-button" aria-label="Delete comment" onClick={() => setMode("delete")}>
              <Trash2 size={13} aria-hidden />
            </button>
          </>
        )}
      </div>
      {mode === "edit" ? (
        <Composer
          {...{ label: "Your comment", action: "Save", initial: body, onClose: close }}
          onSubmit={(text) => client.command("editComment", { id, body: text })}
        />
      ) : (
        <Prose text={body} />
      )}
      {mode === "delete" && (
        <FormDialog
          {...{ title: "Delete this comment?", action: "Delete", danger: true, onClose: close }}
          onSubmit={() => client.command("deleteComment", { id })}
        >
          <p>It can’t be brought back.</p>
        </FormDialog>
      )}
    </article>
  );
}

interface DiscussionProps {
  subjectId: string;
  activity: readonly Omit<Result<"issue">["activity"][number], "subjectId">[];
  /** Comments and reviews. */
  cards: readonly { id: string; at: number; node: ReactNode }[];
}

export function Discussion({ subjectId, activity, cards }: DiscussionProps) {
  const { users } = useWorkspace();
  const events = activity.map(({ id, at, actorId, text }) => ({
    ...{ id, at },
    node: (
      <p className="event">
        {`${byId(users, actorId).name} ${text} · `}
        <When at={at} />
      </p>
    ),
  }));
  return (
    <section className="discussion" aria-label="Activity">
      <h3>Activity</h3>
      {[...events, ...cards]
        .sort((a, b) => a.at - b.at)
        .map(({ id, node }) => (
          <Fragment key={id}>{node}</Fragment>
        ))}
      <Composer
        label="Leave a comment"
        action="Comment"
        onSubmit={(body) => client.command("addComment", { subjectId, body })}
      />
    </section>
  );
}
