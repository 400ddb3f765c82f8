import { Paperclip, SendHorizontal, Trash2, X } from "lucide-react";
import { type ChangeEvent, type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { quoteForForward, quoteForReply } from "../../quoting.ts";
import { announce } from "../actions/announce.ts";
import { useMailbox } from "../client.ts";
import { useStore } from "../store.ts";
import { FileIcon } from "../thread/attachments.tsx";
import { Button } from "../widgets/buttons.tsx";
import { FieldError } from "../widgets/fields.tsx";
import { QuotedText } from "../widgets/quoted-text.tsx";
import { formatSize } from "../wording.ts";
import { RECIPIENT_FIELDS, type RecipientField } from "./choices.ts";
import { useAddressBook } from "./completion.ts";
import { ComposerHead, type ComposerProps, titleOf } from "./composer-head.tsx";
import { dock } from "./dock-store.ts";
import type { DraftSession } from "./draft-session.ts";
import { RecipientInput } from "./recipient-input.tsx";

function Headers({ session }: { session: DraftSession }) {
  const subjectId = useId();
  const state = useStore(session);
  const book = useAddressBook();
  const [shown, setShown] = useState<readonly RecipientField[]>(["to"]);
  const hidden = RECIPIENT_FIELDS.filter(({ field }) => !shown.includes(field));
  // Once a field has held someone it stays, so that removing the last chip does not take the field away.
  const filled = hidden.find(({ field }) => state[field].length > 0 || state.typed[field] !== "");
  if (filled) setShown([...shown, filled.field]);

  const rows = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState<RecipientField>();
  useLayoutEffect(() => rows.current?.querySelector<HTMLElement>(`[name=${asked}]`)?.focus(), [asked]);
  const reveal = (field: RecipientField) => () => {
    setShown([...shown, field]);
    setAsked(field);
  };
  return (
    <div ref={rows}>
      {RECIPIENT_FIELDS.filter(({ field }) => shown.includes(field)).map(({ field, name }) => (
        <RecipientInput key={field} session={session} field={field} name={name} book={book}>
          {field === "to" && (
            <span className="composer-reveal">
              {hidden.map((other) => (
                // Out of the tab order, so that Tab leads from the recipients to the subject.
                <button
                  key={other.field}
                  type="button"
                  tabIndex={-1}
                  aria-label={`Add ${other.name}`}
                  onClick={reveal(other.field)}
                >
                  {other.name}
                </button>
              ))}
            </span>
          )}
        </RecipientInput>
      ))}
      <div className="composer-row">
        <label htmlFor={subjectId}>Subject</label>
        <input
          id={subjectId}
          dir="auto"
          autoComplete="off"
          spellCheck={false}
          aria-invalid={state.failure?.field === "subject" || undefined}
          value={state.subject}
          onChange={(event) => session.edit({ subject: event.target.value })}
        />
        <FieldError message={state.failure?.field === "subject" ? state.failure.message : undefined} />
      </div>
    </div>
  );
}

function AttachedFiles({ session }: { session: DraftSession }) {
  const { files } = useStore(session);
  if (files.length === 0) return null;
  return (
    <ul className="composer-files" aria-label="Attached files">
      {files.map((file) => (
        <li key={file.id}>
          <FileIcon type={file.type} size={15} />
          <bdi className="truncate">{file.name}</bdi>
          <small>{formatSize(file.size)}</small>
          <button
            type="button"
            className="chip-remove"
            aria-label={`Remove attachment ${file.name}`}
            onClick={() => session.edit({ files: files.filter((other) => other !== file) })}
          >
            <X size={13} aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}

const FIELDS_WITH_ERRORS = ["to", "cc", "bcc", "subject"];

export function Composer(props: ComposerProps) {
  const { session, placement, onClose } = props;
  const { signature } = useMailbox();
  const state = useStore(session);
  const { original, mode, failure } = state;
  const root = useRef<HTMLElement>(null);
  const fileInput = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const addressed = mode !== "forward" && session.get().to.length > 0;
    const body = root.current?.querySelector("textarea");
    body?.setSelectionRange(body.value.length, body.value.length);
    (addressed ? body : root.current?.querySelector<HTMLElement>("[name=to]"))?.focus({ preventScroll: true });
    if (placement === "inline") root.current?.scrollIntoView({ block: "nearest" });
  }, [session, placement, mode]);

  const closeIf = (done: boolean) => done && onClose();
  const send = () => void session.send().then(closeIf);
  const saveAndClose = async () => {
    if (state.ending) return;
    if (await session.save()) {
      onClose();
      if (session.get().id !== null) announce("Draft saved.");
    } else if (placement === "minimized") dock.set({ session, minimized: false });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.defaultPrevented || placement === "minimized") return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send();
    else if (event.key === "Escape") void saveAndClose();
    else return;
    event.preventDefault();
  };
  const attach = ({ target }: ChangeEvent<HTMLInputElement>) => {
    void session.attach([...(target.files ?? [])]);
    target.value = "";
  };
  const forwarded = mode === "forward";
  return (
    <section
      ref={root}
      className="composer"
      data-placement={placement}
      role={placement === "inline" ? undefined : "dialog"}
      aria-label={titleOf(state)}
      // Focusable, so that a click on a blank part keeps keys from reaching the shortcuts behind it.
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <ComposerHead {...props} onSave={saveAndClose} />
      {placement !== "minimized" && (
        <>
          <Headers session={session} />
          <div className="composer-body">
            <textarea
              aria-label="Message"
              placeholder="Write your message"
              dir="auto"
              spellCheck={false}
              aria-invalid={failure?.field === "body" || undefined}
              value={state.body}
              onChange={(event) => session.edit({ body: event.target.value })}
            />
            {signature !== "" && (
              <p className="plain-text signature" title="Your signature is added when you send">
                {signature}
              </p>
            )}
            {original && (
              <QuotedText text={(forwarded ? quoteForForward : quoteForReply)(original)} forwarded={forwarded} />
            )}
          </div>
          <div className="composer-foot">
            <AttachedFiles session={session} />
            <FieldError message={FIELDS_WITH_ERRORS.includes(failure?.field ?? "") ? undefined : failure?.message} />
            <div className="composer-buttons">
              <Button tone="quiet" icon={Paperclip} onClick={() => fileInput.current?.click()}>
                Attach files
              </Button>
              <input ref={fileInput} type="file" multiple hidden onChange={attach} />
              <Button tone="quiet" icon={Trash2} onClick={() => session.discard().then(closeIf)}>
                Discard
              </Button>
              <Button tone="primary" icon={SendHorizontal} aria-disabled={state.ending || undefined} onClick={send}>
                Send
              </Button>
            </div>
          </div>
        </>
      )}
    </section>
  );
}
