import type { Editor } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Decoration } from "@tiptap/pm/view";
import { useEditorState } from "@tiptap/react";
import { useCallback, useState } from "react";
import { type Anchor, anchorIn } from "../../shared/anchor.ts";
import { LIMITS } from "../../shared/vocabulary.ts";
import { client, type DocumentView } from "../client.ts";
import { lineOf, type Range, rangesOf, select, useDecorations } from "../editor/ranges.ts";
import { Button } from "../parts/buttons.tsx";
import { CommentCard, Composer } from "./comment-card.tsx";

function anchorOf(doc: Node, { from, to }: Range): Anchor {
  const { parent, parentOffset } = doc.resolve(from);
  return anchorIn(parent.isTextblock ? lineOf(parent) : "", parentOffset, parentOffset + to - from);
}

/** The selected words, as far as the end of their paragraph. */
export function anchorAtSelection({ state: { doc, selection } }: Editor): Anchor {
  return anchorOf(doc, { from: selection.from, to: Math.min(selection.to, selection.from + LIMITS.quote) });
}

/** Where the quoted words are now. They must have kept both their sides, or one that says more than a full stop does. */
function rangeOf(doc: Node, { quote, before, after }: Anchor): Range | undefined {
  const found = rangesOf(doc, quote, true).map((range) => {
    const there = anchorOf(doc, range);
    return { range, kept: [there.before === before ? [before] : [], there.after === after ? [after] : []].flat() };
  });
  const isTelling = (side: string) => side.length + quote.length >= LIMITS.context;
  return (found.find(({ kept }) => kept.length === 2) ?? found.find(({ kept }) => kept.some(isTelling)))?.range;
}

interface Props {
  editor: Editor;
  document: DocumentView;
  canComment: boolean;
  /** What the comment that is being written is about. */
  draft: Anchor | undefined;
  onDraftEnd(): void;
}

export function CommentsPanel({
  editor,
  document: { id: documentId, comments },
  canComment,
  draft,
  onDraftEnd,
}: Props) {
  const [showsResolved, setShowsResolved] = useState(false);
  const doc = useEditorState({ editor, selector: () => editor.state.doc, equalityFn: Object.is });
  const caret = useEditorState({ editor, selector: () => editor.state.selection.from });
  const decorate = useCallback(
    (now: Node) =>
      [...comments.filter(({ resolved }) => !resolved), ...(draft ? [draft] : [])]
        .flatMap((anchor) => rangeOf(now, anchor) ?? [])
        .map(({ from, to }) => Decoration.inline(from, to, { class: "commented" })),
    [comments, draft],
  );
  useDecorations(editor, decorate);

  const withState = (resolved: boolean) => comments.filter((comment) => comment.resolved === resolved);
  const shown = withState(showsResolved).map((comment) => ({ comment, range: rangeOf(doc, comment) }));
  // The caret starts at 1, where it says nothing about which comment is meant.
  const active = shown.find(({ range }) => range && caret > 1 && range.from <= caret && caret <= range.to);
  const post = async (text: string) => {
    await client.command("comment", { documentId, text, ...draft });
    setShowsResolved(false);
  };
  return (
    <aside className="panel" aria-label="Comments">
      <div className="panel-head">
        {[false, true].map((resolved) => (
          <Button
            key={String(resolved)}
            tone="quiet"
            aria-pressed={resolved === showsResolved}
            onClick={() => setShowsResolved(resolved)}
          >
            {resolved ? "Resolved" : "Open"} ({withState(resolved).length})
          </Button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must be reachable by keyboard */}
      <div className="panel-body" tabIndex={0}>
        {draft && (
          <div className="comment" data-active>
            <p className="quote">{draft.quote || "On the whole document"}</p>
            <Composer label="Your comment" onPost={post} onClose={onDraftEnd} />
          </div>
        )}
        {shown.map(({ comment, range }) => (
          <CommentCard
            key={comment.id}
            {...{ comment, canComment }}
            isActive={comment === active?.comment}
            onShow={range && (() => select(editor, range))}
          />
        ))}
        {shown.length === 0 && !draft && <p className="hint">No {showsResolved ? "resolved" : "open"} comments.</p>}
      </div>
    </aside>
  );
}
