import { diffArrays } from "diff";
import type { Body } from "../shared/body.ts";
import { type Line, linesOf } from "../shared/lines.ts";

type Change = "same" | "added" | "removed";

export interface Run {
  readonly change: Change;
  readonly text: string;
}

export interface ComparedLine extends Pick<Line, "kind" | "depth"> {
  readonly change: Change | "edited";
  readonly cells: readonly (readonly Run[])[];
}

/** Past this many differences a text counts as rewritten, which bounds the work. */
const MAX_DIFFERENCES = 400;

function differences<T>(before: T[], after: T[], comparator = (a: T, b: T) => a === b) {
  const parts = diffArrays(before, after, { comparator, maxEditLength: MAX_DIFFERENCES }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return parts.map(({ value, added, removed }) => {
    const change: Change = added ? "added" : removed ? "removed" : "same";
    return { change, items: value };
  });
}

const wordsIn = (text: string) => text.match(/\s+|\S+/g) ?? [];
const keyOf = ({ kind, depth, cells }: Line) => JSON.stringify([kind, depth, cells]);

function whole({ kind, depth, cells }: Line, change: Change): ComparedLine {
  return { kind, depth, change, cells: cells.map((text) => [{ change, text }]) };
}

function isRewording(before: Line, after: Line): boolean {
  if (before.cells.length !== after.cells.length) return false;
  const [old = [], now = []] = [before, after].map(({ cells }) => cells.join(" ").split(/\s+/));
  const known = new Set(old);
  return now.filter((word) => known.has(word)).length * 2 >= Math.max(old.length, now.length);
}

function edited(before: Line, { kind, depth, cells }: Line): ComparedLine {
  const runsIn = (text: string, index: number) =>
    differences(wordsIn(before.cells[index] ?? ""), wordsIn(text)).map(({ change, items }) => ({
      change,
      text: items.join(""),
    }));
  return { kind, depth, change: "edited", cells: cells.map(runsIn) };
}

/** Lines that took the place of others. One that rewords another is compared with it word by word. */
function replacing(removed: readonly Line[], added: readonly Line[]): ComparedLine[] {
  const left = [...removed];
  const lines = added.flatMap((line) => {
    const passed = left.splice(0, left.findIndex((old) => isRewording(old, line)) + 1);
    const old = passed.pop();
    return old ? [...passed.map((gone) => whole(gone, "removed")), edited(old, line)] : [whole(line, "added")];
  });
  return [...lines, ...left.map((gone) => whole(gone, "removed"))];
}

/** The later body's lines, with what was added and removed since the earlier. */
export function compareBodies(before: Body, after: Body): ComparedLine[] {
  const [old = [], now = []] = [before, after].map((body) => linesOf(body).map((line) => ({ line, key: keyOf(line) })));
  const parts = differences(old, now, (a, b) => a.key === b.key);
  const linesAt = (index: number, change: Change) =>
    parts[index]?.change === change ? parts[index].items.map(({ line }) => line) : [];
  return parts.flatMap(({ change }, index) => {
    if (change === "same") return linesAt(index, change).map((line) => whole(line, change));
    if (change === "removed") return replacing(linesAt(index, change), linesAt(index + 1, "added"));
    return parts[index - 1]?.change === "removed" ? [] : replacing([], linesAt(index, change));
  });
}
