import type { Piece } from "./record-words.ts";

const TAGS = { kept: "span", removed: "del", added: "ins" } as const;

/** A field's change: what went, what came, and some of what stayed. The studio's UI loads this too. */
export function Pieces({ pieces }: { pieces: readonly Piece[] }) {
  return [...pieces.entries()].map(([order, { kind, text }]) => {
    const Tag = TAGS[kind];
    return <Tag key={order}>{text}</Tag>;
  });
}
