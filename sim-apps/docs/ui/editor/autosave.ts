import type { Editor } from "@tiptap/core";
import { ApiError } from "../../../kit/ui/transport.ts";
import { type Body, type DocNode, sameContent, spliceBetween, tidy } from "../../shared/body.ts";
import { client } from "../client.ts";
import { contentOf } from "./create-editor.ts";

export type SaveState = "saved" | "saving" | ApiError;

// A pause and every retry fit in one step of a second, so an edit is saved before the agent can take another.
const PAUSE_MS = 250;
const RETRIES = 2;

/** Keeps an editor and the server's copy of its document alike. */
export class Autosave {
  readonly #editor: Editor;
  readonly #id: string;
  readonly #report: (state: SaveState) => void;
  /** The body that the server last had. */
  #saved: Body;
  #typed: Body;
  #isSending = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(editor: Editor, id: string, body: Body, report: (state: SaveState) => void) {
    [this.#editor, this.#id, this.#report] = [editor, id, report];
    [this.#saved, this.#typed] = [body, body];
    editor.on("update", () => {
      this.#typed = tidy((editor.getJSON().content ?? []) as DocNode[]);
      report("saving");
      this.#saveSoon(RETRIES);
    });
  }

  get hasUnsaved(): boolean {
    return !sameContent(this.#typed, this.#saved);
  }

  /** Shows a body that was changed elsewhere, unless that would overwrite what is being typed. */
  receive(body: Body): void {
    if (!this.#isSending && !this.hasUnsaved) this.replaceWith(body);
  }

  replaceWith(body: Body): void {
    if (!sameContent(body, this.#typed) && !this.#editor.isDestroyed) {
      this.#editor.chain().setMeta("addToHistory", false).setContent(contentOf(body), { emitUpdate: false }).run();
    }
    [this.#saved, this.#typed] = [body, body];
    this.#report("saved");
  }

  async save(retries = 0): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#isSending) return;
    if (!this.hasUnsaved) return this.#report("saved");
    const sent = this.#typed;
    this.#isSending = true;
    const outcome = await client
      .command("edit", { id: this.#id, ...spliceBetween(this.#saved, sent) })
      .catch((error: ApiError) => error);
    this.#isSending = false;
    if (outcome instanceof ApiError) {
      return outcome.rule === "unavailable" && retries > 0 ? this.#saveSoon(retries - 1) : this.#report(outcome);
    }
    if (sameContent(sent, this.#typed)) return this.replaceWith(outcome);
    this.#saved = sent;
    return this.save(RETRIES);
  }

  #saveSoon(retries: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(retries), PAUSE_MS);
  }
}
