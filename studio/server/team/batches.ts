import { join } from "node:path";
import { z } from "zod";
import { lookSchema } from "../../../core/contracts/look.ts";
import type { Notes } from "../../../core/contracts/notes.ts";
import { scenarioSchema } from "../../../core/contracts/settings.ts";
import { quote, UsageError } from "../../../core/errors.ts";
import { type Address, ITEM_STATES } from "../../protocol.ts";
import { isSamePerson } from "../api.ts";
import { JsonFile } from "../json-file.ts";
import { newDraftId } from "../record/draft.ts";

const MAX_ITEMS = 10_000;

const itemSchema = z.object({
  batch: z.string(),
  settings: scenarioSchema.extend({ look: lookSchema }),
  state: z.enum(ITEM_STATES),
  /** Who has it, recorded it or flagged it. */
  expert: z.string().optional(),
  /** The draft, while it is taken. */
  draft: z.string().optional(),
  recording: z.object({ run: z.string(), episode: z.string() }).optional(),
  /** Why it was flagged, or why it came back. */
  note: z.string().optional(),
  skippedBy: z.array(z.string()).default([]),
});
export type Item = z.infer<typeof itemSchema>;

function reopen(item: Item): void {
  Object.assign(item, { state: "open", expert: undefined, draft: undefined, recording: undefined });
}

/** What is theirs comes first: the item that they have, and then those that came back. */
function queueOf(items: readonly Item[], expert: string): Item[] {
  const own = (state: Item["state"]) => items.filter((one) => one.state === state && isSamePerson(expert, one.expert));
  const open = items.filter(({ state, skippedBy }) => state === "open" && !skippedBy.includes(expert));
  return [...own("taken"), ...own("returned"), ...open];
}

/** Work to be recorded. An item is with one expert at a time. */
export class Batches {
  readonly #file: JsonFile<Item[]>;

  private constructor(file: JsonFile<Item[]>) {
    this.#file = file;
  }

  static async open(dataDir: string): Promise<Batches> {
    return new Batches(await JsonFile.open(join(dataDir, ".team", "batches.json"), z.array(itemSchema), []));
  }

  get items(): readonly Item[] {
    return this.#file.value;
  }

  waitingFor(expert: string): Item[] {
    return queueOf(this.items, expert);
  }

  /** Throws unless there is room for this many more. */
  assertRoom(count: number): void {
    if (this.items.length + count > MAX_ITEMS)
      throw new UsageError(`That is ${count} items, and a data folder's batches hold at most ${MAX_ITEMS}.`);
  }

  add(batch: string, settings: readonly Item["settings"][]): Promise<void> {
    return this.#file.change((items) => {
      if (items.some((one) => one.batch === batch))
        throw new UsageError(`There is a batch named ${quote(batch)} already. Give another name.`);
      for (const one of settings) items.push({ batch, settings: one, state: "open", skippedBy: [] });
    });
  }

  take(expert: string): Promise<Item & { draft: string }> {
    return this.#file.change((items) => {
      const [item] = queueOf(items, expert);
      if (!item) throw new UsageError("No item is waiting for you.");
      return Object.assign(item, { state: "taken", expert, draft: item.draft ?? newDraftId(), recording: undefined });
    });
  }

  /** An item that is skipped is not offered to that expert again, and one that is flagged waits for the lead. */
  giveBack(draft: string, how: "skip" | "flag" | undefined, note?: string): Promise<void> {
    return this.#changeDraft(draft, (item) => {
      if (how === "flag") return void Object.assign(item, { state: "flagged", draft: undefined, note });
      if (how === "skip") item.skippedBy.push(item.expert ?? "");
      reopen(item);
    });
  }

  submit(draft: string, recording: Address): Promise<void> {
    return this.#changeDraft(draft, (item) =>
      Object.assign(item, { state: "recorded", draft: undefined, note: undefined, recording }),
    );
  }

  /** A rejected item goes back to its expert or, if `hasLeft`, to anyone. */
  async decide(at: Address, review: NonNullable<Notes["review"]>, hasLeft: (expert: string) => boolean): Promise<void> {
    const index = this.items.findIndex(
      ({ recording }) => recording?.run === at.run && recording.episode === at.episode,
    );
    if (index < 0) return;
    await this.#file.change((items) => {
      const item = items[index];
      // Its expert may have taken it again meanwhile.
      if (!item?.recording) return;
      const isApproved = review.decision === "approved";
      item.state = isApproved ? "approved" : "returned";
      item.note = isApproved ? undefined : `${review.by}: ${review.note}`;
      if (!isApproved && hasLeft(item.expert ?? "")) reopen(item);
    });
  }

  /** Offers a flagged or skipped item, or one that somebody is sitting on, to everyone again. */
  reopen(index: number): Promise<void> {
    return this.#file.change((items) => {
      const item = items[index];
      if (!item || item.state === "recorded" || item.state === "approved")
        throw new UsageError("Only an item that has no recording can be opened again.");
      reopen(Object.assign(item, { skippedBy: [] }, item.state === "flagged" && { note: undefined }));
    });
  }

  freeAllOf(expert: string): Promise<void> {
    return this.#file.change((items) => queueOf(items, expert).forEach(reopen));
  }

  async #changeDraft(draft: string, edit: (item: Item) => void): Promise<void> {
    const isIts = (item: Item) => item.draft === draft;
    if (this.items.some(isIts)) await this.#file.change((items) => items.filter(isIts).forEach(edit));
  }
}
