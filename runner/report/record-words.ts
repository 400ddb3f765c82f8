import { diffWordsWithSpace } from "diff";
import type { App } from "../../core/app.ts";
import type { AnyRow, Change } from "../../core/contracts/audit.ts";
import type { Evidence } from "../../core/task.ts";
import type { State } from "../../core/world/state.ts";
import { textsIn } from "../../graders/mutants/run.ts";
import { changedFields } from "../../graders/net-changes.ts";
import { type RecordNamer, recordNamer } from "../../graders/record-names.ts";
import type { EvidenceReader, Trajectory } from "../../recorder/trajectory.ts";
import { isEmpty, type Names, valueWords } from "./plain-words.ts";

/** Values longer than this are compared word by word, or an edit deep in a document would never show. */
const LONG_TEXT = 120;
const CONTEXT = 50;
const MAX_PIECE = 600;
const MAX_EDITS = 500;

export interface Piece {
  readonly kind: "kept" | "removed" | "added";
  readonly text: string;
}

export interface FieldWords {
  readonly field: string;
  readonly pieces: readonly Piece[];
}

export const shortened = (text: string) => (text.length > MAX_PIECE ? `${text.slice(0, MAX_PIECE)}…` : text);

function wordByWord(before: string, after: string): Piece[] | undefined {
  if (Math.min(before.length, after.length) <= LONG_TEXT) return undefined;
  return diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS })?.map(({ value, added, removed }, at, all) => {
    if (added || removed) return { kind: added ? "added" : "removed", text: shortened(value) };
    const [head, tail] = [at > 0 ? value.slice(0, CONTEXT) : "", at < all.length - 1 ? value.slice(-CONTEXT) : ""];
    const ends = [head.replace(/\S*$/, ""), "…", tail.replace(/^\S*/, "")];
    return { kind: "kept", text: value.length > 2 * CONTEXT ? ends.join("") : value };
  });
}

/** Puts one episode's records into words. */
export class RecordWords {
  /** With the record's id. */
  readonly nameOf: RecordNamer;
  readonly #states: readonly State[];

  constructor(apps: readonly App[], evidence: Pick<Evidence, "first" | "last"> | undefined) {
    this.#states = evidence ? [evidence.last, evidence.first] : [];
    this.nameOf = recordNamer(apps, this.#states);
  }

  /** Reads an episode's states only if it changed a record. Damaged ones cost a report its names, and no more. */
  static async of(apps: readonly App[], trajectory: Trajectory | undefined, reader: EvidenceReader) {
    const hasChanges = trajectory?.steps.some(({ audit }) => audit.length > 0);
    return new RecordWords(
      apps,
      trajectory && hasChanges ? await reader.read(trajectory).catch(() => undefined) : undefined,
    );
  }

  /** In quotes. Undefined for a record that has only its id. */
  titleOf(collection: string, row: AnyRow): string | undefined {
    const name = this.nameOf(collection, row);
    return name === row.id ? undefined : name.replace(` (${row.id})`, "");
  }

  /** The names of the records whose ids stand in a value. */
  namesIn(value: unknown): Names {
    const tables = this.#states.flatMap((state) => Object.entries(state));
    const pairs = [...new Set(textsIn(value))].flatMap((id) => {
      const titles = tables.flatMap(([collection, table]) => {
        const row = table.get(id);
        return (row && this.titleOf(collection, row)) ?? [];
      });
      return titles[0] ? [[id, titles[0]]] : [];
    });
    return Object.fromEntries(pairs);
  }

  say(value: unknown, field?: string): string {
    return valueWords(value, this.namesIn(value), field);
  }

  /** Of a record that was made or removed, only the fields that hold something. */
  fieldsOf({ id, before, after }: Change): FieldWords[] {
    return changedFields(before ?? { id }, after ?? { id })
      .map((field) => ({ field, pieces: this.#piecesOf(field, before?.[field], after?.[field]) }))
      .filter(({ pieces }) => pieces.length > 0);
  }

  #piecesOf(field: string, before: unknown, after: unknown): Piece[] {
    let [was = "", is = ""] = [before, after].map((value) => (isEmpty(value) ? "" : this.say(value, field)));
    if (was === is && is !== "") {
      if (typeof after === "object") return [{ kind: "kept", text: "changed in a way that its words do not show" }];
      // Two records of one name, or two moments in one minute.
      [was, is] = [`${was} (${before})`, `${is} (${after})`];
    }
    const whole = [
      { kind: "removed", text: shortened(was) },
      { kind: "added", text: shortened(is) },
    ] as const;
    return wordByWord(was, is) ?? whole.filter(({ text }) => text !== "");
  }
}
