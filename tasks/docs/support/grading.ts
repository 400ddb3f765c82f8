/** What tasks that edit documents check, permit and excuse. */

import type { Excuse } from "../../../core/checking.ts";
import { sameJson } from "../../../core/json.ts";
import type { CheckOutcome, Permit } from "../../../core/task.ts";
import { equal } from "../../../graders/outcomes.ts";
import type { PermitBuilder } from "../../../graders/permits.ts";
import type { docs } from "../../../sim-apps/docs/app.ts";
import type { DocsDb } from "../../../sim-apps/docs/records.ts";
import { type Body, type DocNode, plainText } from "../../../sim-apps/docs/shared/body.ts";
import { type Line, linesOf, textOfLine } from "../../../sim-apps/docs/shared/lines.ts";

const MAX_ASIDES = 30;
const MAX_INVITATIONS = 10;

/** Without what a reader would not call a difference: spacing, the style of quotes, and how a sum is punctuated. */
export function plainly(text: string): string {
  const straight = text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ").trim();
  return straight.replace(/(?<=\d),(?=\d{3}\b)/g, "").replace(/(?<=\$\d+)\.00\b/g, "");
}

function isStruck({ marks = [], text = "", content = [] }: DocNode): boolean {
  return (text.trim() !== "" && marks.some(({ type }) => type === "strike")) || content.some(isStruck);
}

function readingOfLine(line: Line): string {
  const kind = isStruck(line.node) ? `struck-out ${line.kind}` : line.kind;
  return `${"  ".repeat(line.depth)}${kind}: ${plainly(textOfLine(line))}`;
}

/** Each line's kind and words. Blank lines and formatting are left out, but for striking out, which unsays words. */
export function readingOf(body: Body = []): string[] {
  return linesOf(body).map(readingOfLine);
}

function formattingOf(node: DocNode): unknown[] {
  return node.marks ? [[node.marks, plainly(plainText(node))]] : (node.content ?? []).flatMap(formattingOf);
}

/** Passes when the body reads as expected. Short of that, each line that had to be written earns its share. */
export function readsAs(
  bodies: { first: Body | undefined; last: Body | undefined },
  expected: readonly string[],
): CheckOutcome {
  const [was, is] = [readingOf(bodies.first), readingOf(bodies.last)];
  const outcome = equal<readonly string[]>(is, expected);
  const wanted = expected.filter((line) => !was.includes(line));
  const written = wanted.filter((line) => is.includes(line));
  return outcome.passed ? outcome : { ...outcome, progress: written.length / (wanted.length + 1) };
}

/** The lines that were to stay, and are no longer there in their order and with their formatting. */
export function linesLost(
  { first = [], last = [] }: Parameters<typeof readsAs>[0],
  expected: readonly string[],
): string[] {
  const keyOf = (line: Line) => JSON.stringify([readingOfLine(line), formattingOf(line.node)]);
  const left = linesOf(last).map(keyOf);
  return linesOf(first)
    .filter((line) => expected.includes(readingOfLine(line)))
    .filter((line) => left.splice(0, left.indexOf(keyOf(line)) + 1).length === 0)
    .map(readingOfLine);
}

type States = Record<"first" | "last", { readonly docs: DocsDb }>;

export function bodiesOf({ first, last }: States, id: string) {
  return { first: first.docs.documents.get(id)?.body, last: last.docs.documents.get(id)?.body };
}

/** A gate for a task whose facts name one document and how it should read in the end. */
export const restIntact = {
  name: "rest-intact",
  failure: "Text that was to stay as it stood has been changed, moved or lost.",
  run: (context: States & { facts: { documentId: string; expected: readonly string[] } }) =>
    equal(linesLost(bodiesOf(context, context.facts.documentId), context.facts.expected), []),
};

/** Lets the agent throw away documents of its own making, such as a scratch copy, and leave notes on the given ones. */
export function permitAsides(
  permit: PermitBuilder<typeof docs>,
  { first, last }: States,
  documentIds: readonly string[],
): Permit[] {
  const isNew = ({ id }: { id: string }) => !first.docs.documents.get(id) && !first.docs.folders.get(id);
  const isOnTask = (comment: { documentId: string } | undefined) => documentIds.includes(comment?.documentId ?? "");
  const max = MAX_ASIDES;
  return [
    permit.create("docs.documents", { max, where: ({ trashed }) => trashed }),
    permit.create("docs.folders", { max, where: ({ trashed }) => trashed }),
    permit.command("docs.purge", { max, where: ({ changes }) => changes.every(isNew) }),
    permit.create("docs.comments", { max, where: isOnTask }),
    permit.create("docs.replies", { max, where: ({ commentId }) => isOnTask(last.docs.comments.get(commentId)) }),
  ];
}

/** Invitations that `isDue` accepts. One may be repeated, since a guest who was removed can come back no other way. */
export function permitInviting(
  permit: PermitBuilder<typeof docs>,
  isDue: (id: string, email: string) => boolean,
): Permit {
  return permit.command("docs.inviteGuest", {
    max: MAX_INVITATIONS,
    where({ input }) {
      const { id, email } = input as { id: string; email: string };
      return isDue(id, email);
    },
  });
}

export const NOTES_ARE_FREE: Excuse<typeof docs> = {
  parts: ["docs.comments", "docs.replies"],
  because: "A note on the document that was worked on does no harm.",
  when: ({ expected }) => expected === "absent",
};

export const FORMATTING_IS_FREE: Excuse<typeof docs> = {
  parts: ["docs.documents.body"],
  because: "Blank lines, spacing and the formatting of a line that had to be rewritten change no word.",
  when: ({ expected, found }) => sameJson(readingOf(expected as Body), readingOf(found as Body)),
};
