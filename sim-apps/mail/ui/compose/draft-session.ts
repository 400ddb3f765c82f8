import { ApiError } from "../../../kit/ui/transport.ts";
import { distinctAddresses, parseAddresses } from "../../addresses.ts";
import type { FileSummary } from "../../files.ts";
import type { Content } from "../../inputs.ts";
import type { Address } from "../../records.ts";
import { answerHeaders, type ReplyMode } from "../../replies.ts";
import { LIMITS } from "../../vocabulary.ts";
import { announce } from "../actions/announce.ts";
import { discardDrafts } from "../actions/thread-actions.ts";
import { client, type MessageView } from "../client.ts";
import { Store } from "../store.ts";
import { type Failure, failureOf } from "../widgets/fields.tsx";
import type { RecipientField } from "./choices.ts";
import { readFile } from "./read-file.ts";

// Under a second, so that what is typed in one step of world time is saved by that step's end.
const AUTOSAVE_MS = 600;

export interface DraftState extends Record<RecipientField, Address[]> {
  /** Null until the first save. */
  id: string | null;
  /** Recipients that are not chips yet. They are saved and sent like the rest. */
  typed: Record<RecipientField, string>;
  subject: string;
  body: string;
  files: FileSummary[];
  original: MessageView | null;
  mode: ReplyMode;
  unsaved: boolean;
  /** True from the click on Send or Discard, unless that fails. */
  ending: boolean;
  failure: Failure | null;
}

const BLANK: DraftState = {
  id: null,
  to: [],
  cc: [],
  bcc: [],
  typed: { to: "", cc: "", bcc: "" },
  subject: "",
  body: "",
  files: [],
  original: null,
  mode: "reply",
  unsaved: false,
  ending: false,
  failure: null,
};

function contentOf(state: DraftState): Content {
  const people = (field: RecipientField) => distinctAddresses([...state[field], ...parseAddresses(state.typed[field])]);
  const originalId = state.original?.id ?? null;
  return {
    to: people("to"),
    cc: people("cc"),
    bcc: people("bcc"),
    subject: state.subject,
    body: state.body,
    inReplyToId: state.mode === "forward" ? null : originalId,
    forwardOfId: state.mode === "forward" ? originalId : null,
    attachmentIds: state.files.map(({ id }) => id),
  };
}

function isBlank({ to, cc, bcc, subject, body, attachmentIds }: Content): boolean {
  return [to, cc, bcc, attachmentIds, subject.trim(), body.trim()].every(({ length }) => length === 0);
}

let sessions = 0;

/**
 * One message being written. Its saves, uploads and send go to the server one after another, so that a slow save can
 * neither start a second draft nor bring back one that has been sent. Each resolves to whether it succeeded.
 */
export class DraftSession extends Store<DraftState> {
  readonly key = ++sessions;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  static blank(): DraftSession {
    return new DraftSession(BLANK);
  }

  static answering(original: MessageView, mode: ReplyMode, ownEmail: string): DraftSession {
    const files = mode === "forward" ? original.files : [];
    return new DraftSession({ ...BLANK, ...answerHeaders(original, mode, ownEmail), original, mode, files });
  }

  static async load(id: string): Promise<DraftSession> {
    const { to, cc, bcc, subject, body, files, original, forwardOfId } = await client.query("draft", { id });
    const mode = forwardOfId === null ? "reply" : "forward";
    return new DraftSession({ ...BLANK, id, to, cc, bcc, subject, body, files, original, mode });
  }

  edit(change: Partial<DraftState>): void {
    if (!this.get().ending) this.#touch({ ...change, failure: null });
  }

  /** Keeps the text and the person's own files, and addresses the message afresh. */
  switchTo(mode: ReplyMode, ownEmail: string): void {
    const { original, files, ...state } = this.get();
    if (!original || mode === state.mode) return;
    const own = files.filter(({ id }) => !original.files.some((file) => file.id === id));
    const change = {
      ...answerHeaders(original, mode, ownEmail),
      typed: { ...state.typed, to: "", cc: "" },
      mode,
      files: mode === "forward" ? [...original.files, ...own] : own,
    };
    // An answer that nobody has written in is still not worth a draft.
    if (state.id === null && !state.unsaved) this.#update(change);
    else this.edit(change);
  }

  attach(chosen: readonly File[]): Promise<boolean> {
    this.#update({ failure: null });
    return this.#enqueue(async () => {
      for (const file of chosen) {
        const refuse = (message: string) => new ApiError({ rule: "attachment", message: `“${file.name}” ${message}` });
        if (file.size > LIMITS.fileBytes) throw refuse(`is larger than ${LIMITS.fileBytes / 1024} KB.`);
        if (this.get().files.length >= LIMITS.filesPerMessage) {
          throw refuse(`wasn’t attached: a message can have at most ${LIMITS.filesPerMessage} attachments.`);
        }
        const uploaded = await client.command("upload", await readFile(file));
        this.#touch({ files: [...this.get().files, uploaded] });
      }
    });
  }

  save(): Promise<boolean> {
    return this.#enqueue(async () => {
      if (!this.get().ending) await this.#write();
    });
  }

  send(): Promise<boolean> {
    return this.#end(async () => {
      await client.command("send", { ...contentOf(this.get()), draftId: this.get().id });
      announce("Message sent.");
    });
  }

  discard(): Promise<boolean> {
    return this.#end(async () => {
      // Saved first so that Undo brings back the latest text; a draft that cannot be saved can still be discarded.
      await this.#write().catch(() => {});
      const { id } = this.get();
      if (id !== null) await discardDrafts({ ids: [id] });
    });
  }

  /** Stops saving a draft that has been discarded from elsewhere. */
  abandon(): void {
    this.#update({ ending: true });
  }

  async #write(): Promise<void> {
    const state = this.get();
    const content = contentOf(state);
    if (!state.unsaved || (state.id === null && isBlank(content))) return;
    const id = await client.command("saveDraft", { ...content, id: state.id });
    this.#update({ id, unsaved: JSON.stringify(contentOf(this.get())) !== JSON.stringify(content) });
  }

  async #end(work: () => Promise<void>): Promise<boolean> {
    if (this.get().ending) return false;
    this.#update({ ending: true, failure: null });
    const ended = await this.#enqueue(work);
    if (!ended) {
      this.#update({ ending: false });
      this.#saveSoon();
    }
    return ended;
  }

  #enqueue(work: () => Promise<void>): Promise<boolean> {
    const done = this.#queue.then(work).then(
      () => true,
      (error) => {
        this.#update({ failure: failureOf(error) });
        // What it referred to is gone, but the text is here: the next attempt treats it as a new message.
        if (error.rule === "draft-gone") this.#update({ id: null });
        if (error.rule === "original-deleted") this.#update({ original: null });
        return false;
      },
    );
    this.#queue = done;
    return done;
  }

  #touch(change: Partial<DraftState>): void {
    this.#update({ ...change, unsaved: true });
    this.#saveSoon();
  }

  #saveSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), AUTOSAVE_MS);
  }

  #update(change: Partial<DraftState>): void {
    this.set({ ...this.get(), ...change });
  }
}
