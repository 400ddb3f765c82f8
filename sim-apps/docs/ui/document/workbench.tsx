import type { Node } from "@tiptap/pm/model";
import { Decoration } from "@tiptap/pm/view";
import { EditorContent } from "@tiptap/react";
import { MessageSquare, MessageSquarePlus, TextSearch } from "lucide-react";
import { type MouseEvent, useCallback, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useNavigate } from "react-router";
import { linkTo } from "../../../kit/ui/session.ts";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import type { Anchor } from "../../shared/anchor.ts";
import { allows } from "../../shared/vocabulary.ts";
import { client, type DocumentView } from "../client.ts";
import { FindBar } from "../editor/find-bar.tsx";
import { Outline } from "../editor/outline.tsx";
import { useDecorations } from "../editor/ranges.ts";
import { FormattingTools } from "../editor/toolbar.tsx";
import { useSavingEditor } from "../editor/use-editor.ts";
import { Button } from "../parts/buttons.tsx";
import { anchorAtSelection, CommentsPanel } from "./comments-panel.tsx";

/** The browser follows no link inside an editor, and would reload the app for one of its own. */
function useLinkFollowing() {
  const navigate = useNavigate();
  return (event: MouseEvent) => {
    const link = (event.target as Element).closest("a");
    if (!link) return;
    event.preventDefault();
    if (getSelection()?.isCollapsed === false) return;
    if (link.origin === location.origin) void navigate(link.pathname + link.search);
    else if (link.hostname.endsWith(".localhost") && linkTo(link.hostname.split(".")[0] ?? ""))
      location.assign(link.href);
    else toast({ message: `${link.href} can’t be opened from here.` });
  };
}

/** A rule is a heading and the paragraph under it. */
function citedRule(doc: Node, block: number | undefined): Decoration[] {
  const decorations: Decoration[] = [];
  doc.forEach(({ nodeSize }, offset, index) => {
    if (index === block || index - 1 === block)
      decorations.push(Decoration.node(offset, offset + nodeSize, { class: "cited" }));
  });
  return decorations;
}

interface Props {
  document: DocumentView;
  editable: boolean;
  /** The heading of a rule to show. */
  ruleBlock: number | undefined;
}

/** The toolbar, the page and the panes around it. */
export function Workbench({ document: shown, editable, ruleBlock }: Props) {
  const { id, body, comments, role, inTrash } = shown;
  const { editor, autosave, saveState } = useSavingEditor(id, body, editable);
  const openComments = comments.filter(({ resolved }) => !resolved).length;
  const canComment = allows(role, "commenter") && !inTrash;
  const [showsComments, setShowsComments] = useState(openComments > 0);
  const [draft, setDraft] = useState<Anchor>();
  const [isFinding, setFinding] = useState(false);
  const findInput = useRef<HTMLInputElement>(null);
  const followLink = useLinkFollowing();

  const find = useCallback(() => {
    flushSync(() => setFinding(true));
    findInput.current?.focus();
    findInput.current?.select();
  }, []);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || !/^[fh]$/.test(event.key) || document.querySelector(".modal")) return;
      event.preventDefault();
      find();
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, [find]);

  useDecorations(
    editor,
    useCallback((doc: Node) => citedRule(doc, ruleBlock), [ruleBlock]),
  );
  useEffect(() => editor.view.dom.children[ruleBlock ?? -1]?.scrollIntoView({ block: "center" }), [editor, ruleBlock]);

  const addComment = () => {
    setDraft(anchorAtSelection(editor));
    setShowsComments(true);
  };
  const loadLatest = () =>
    client.query("document", { id }).then((latest) => autosave.replaceWith(latest.body), toastError);
  const readOnlyNote = inTrash
    ? "This document is in the trash."
    : `You can read ${canComment ? "and comment on " : ""}this, but not edit it.`;
  return (
    <>
      <div className="toolbar" role="toolbar" aria-label="Tools">
        {editable && <FormattingTools editor={editor} />}
        <p role="status">
          {!editable
            ? readOnlyNote
            : saveState === "saved"
              ? "Saved"
              : saveState === "saving"
                ? "Saving…"
                : "Not saved"}
        </p>
        <Button tone="quiet" onClick={find}>
          <TextSearch size={16} aria-hidden /> Find
        </Button>
        {canComment && (
          <Button tone="quiet" onMouseDown={(event) => event.preventDefault()} onClick={addComment}>
            <MessageSquarePlus size={16} aria-hidden /> Add comment
          </Button>
        )}
        <Button tone="quiet" aria-pressed={showsComments} onClick={() => setShowsComments(!showsComments)}>
          <MessageSquare size={16} aria-hidden /> Comments ({openComments})
        </Button>
      </div>
      {typeof saveState !== "string" && (
        <div className="problem save-problem" role="alert">
          <p>Your latest changes are not saved. {saveState.message}</p>
          <Button onClick={() => autosave.save()}>Try again</Button>
          <Button onClick={loadLatest}>Discard them and load the latest</Button>
        </div>
      )}
      {isFinding && <FindBar editor={editor} input={findInput} onClose={() => setFinding(false)} />}
      <div className="desk">
        <Outline editor={editor} />
        <section className="paper-pane" aria-label="Page" tabIndex={editable ? undefined : 0}>
          <EditorContent editor={editor} className="paper" onClick={followLink} />
        </section>
        {showsComments && (
          <CommentsPanel {...{ editor, canComment, draft }} document={shown} onDraftEnd={() => setDraft(undefined)} />
        )}
      </div>
    </>
  );
}
