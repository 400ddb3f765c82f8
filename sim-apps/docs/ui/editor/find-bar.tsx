import type { Editor } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Decoration } from "@tiptap/pm/view";
import { useEditorState } from "@tiptap/react";
import { ChevronDown, ChevronUp, X } from "lucide-react";
import { type KeyboardEvent, type Ref, useCallback, useEffect, useState } from "react";
import { countOf } from "../../../kit/format.ts";
import { toast } from "../../../kit/ui/toast.tsx";
import { LIMITS } from "../../shared/vocabulary.ts";
import { Button, IconButton } from "../parts/buttons.tsx";
import { type Range, rangesOf, scrollTo, select, useDecorations } from "./ranges.ts";

const CONTEXT_LENGTH = 60;
/** More matches than this are counted and replaced, but only those nearest to the current one are drawn. */
const MAX_DRAWN = 200;

function Context({ doc, match: { from, to } }: { doc: Node; match: Range }) {
  const place = doc.resolve(from);
  const [start, end] = [Math.max(place.start(), from - CONTEXT_LENGTH), Math.min(place.end(), to + CONTEXT_LENGTH)];
  return (
    <span className="find-context">
      {start > place.start() && "…"}
      {doc.textBetween(start, from)}
      <mark>{doc.textBetween(from, to)}</mark>
      {doc.textBetween(to, end)}
      {end < place.end() && "…"}
    </span>
  );
}

export function FindBar({ editor, input, onClose }: { editor: Editor; input: Ref<HTMLInputElement>; onClose(): void }) {
  const [{ text, matchCase, turns }, setSearch] = useState({ text: "", matchCase: false, turns: 0 });
  const [replacement, setReplacement] = useState("");
  const doc = useEditorState({ editor, selector: () => editor.state.doc, equalityFn: Object.is });
  const matches = rangesOf(doc, text, matchCase);
  const index = ((turns % matches.length) + matches.length) % matches.length;
  const match = matches[index];
  const turnTo = (other: number) => setSearch({ text, matchCase, turns: other });

  const decorate = useCallback(
    (now: Node) =>
      rangesOf(now, text, matchCase).flatMap(({ from, to }, at) =>
        Math.abs(at - index) > MAX_DRAWN
          ? []
          : Decoration.inline(from, to, { class: at === index ? "found current" : "found" }),
      ),
    [text, matchCase, index],
  );
  useDecorations(editor, decorate);
  const from = match?.from;
  useEffect(() => {
    // While the text itself is being typed in, the caret decides what is on screen.
    if (from !== undefined && !editor.view.hasFocus()) scrollTo(editor, from);
  }, [editor, from]);

  const replace = (ranges: readonly Range[]) => {
    if (doc.textContent.length + ranges.length * (replacement.length - text.length) > LIMITS.characters) {
      return toast({
        message: `That would make the document longer than ${countOf(LIMITS.characters, "character")}.`,
        tone: "error",
      });
    }
    const { tr } = editor.state;
    for (const range of ranges.toReversed()) tr.insertText(replacement, range.from, range.to);
    editor.view.dispatch(tr);
    // A replacement that holds the text must not be found again at once.
    const end = tr.mapping.map(ranges.at(-1)?.to ?? 0);
    turnTo(
      Math.max(
        0,
        rangesOf(tr.doc, text, matchCase).findIndex((range) => range.from >= end),
      ),
    );
    toast({ message: `Made ${countOf(ranges.length, "replacement")}.` });
  };
  const close = () => {
    onClose();
    if (match) select(editor, match);
  };
  const onKey = (onEnter: (isShifted: boolean) => void) => (event: KeyboardEvent) => {
    if (event.key !== "Escape" && event.key !== "Enter") return;
    event.preventDefault();
    if (event.key === "Escape") close();
    else if (match) onEnter(event.shiftKey);
  };
  const replaceOne = () => replace(matches.slice(index, index + 1));

  return (
    <section className="find-bar" aria-label="Find and replace">
      <div>
        <input
          ref={input}
          aria-label="Find"
          placeholder="Find"
          maxLength={LIMITS.comment}
          value={text}
          onChange={({ target }) => setSearch({ text: target.value, matchCase, turns: 0 })}
          onKeyDown={onKey((isShifted) => turnTo(index + (isShifted ? -1 : 1)))}
        />
        <IconButton icon={ChevronUp} label="Previous match" disabled={!match} onClick={() => turnTo(index - 1)} />
        <IconButton icon={ChevronDown} label="Next match" disabled={!match} onClick={() => turnTo(index + 1)} />
        <label>
          <input
            type="checkbox"
            checked={matchCase}
            onChange={() => setSearch({ text, matchCase: !matchCase, turns: 0 })}
          />
          Match case
        </label>
        {editor.isEditable && (
          <>
            <input
              aria-label="Replace with"
              placeholder="Replace with"
              maxLength={LIMITS.comment}
              value={replacement}
              onChange={({ target }) => setReplacement(target.value)}
              onKeyDown={onKey(replaceOne)}
            />
            <Button disabled={!match} onClick={replaceOne}>
              Replace
            </Button>
            <Button disabled={!match} onClick={() => replace(matches)}>
              Replace all
            </Button>
          </>
        )}
        <IconButton icon={X} label="Close find" onClick={close} />
      </div>
      <p role="status">
        {match
          ? `${index + 1} of ${matches.length}: `
          : text
            ? "No matches."
            : "Closing this bar leaves the current match selected."}
        {match && <Context doc={doc} match={match} />}
      </p>
    </section>
  );
}
