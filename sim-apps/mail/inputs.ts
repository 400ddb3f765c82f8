import { z } from "zod";
import { formatNumber } from "../kit/format.ts";
import { LIMITS, VIEWS } from "./vocabulary.ts";

export const idInput = z.string().min(1, "That link is incomplete.").max(64, "That link doesn’t lead anywhere.");

export function textInput(what: string, limit: number) {
  return z.string().max(limit, `${what} can have at most ${formatNumber(limit)} characters.`);
}

/** One line, without space at its ends or doubled inside. */
export function lineInput(what: string, limit: number) {
  return textInput(what, limit).overwrite((text) => text.replace(/\s+/g, " ").trim());
}

/** A list of conversations: a view, a label or a search. */
export const sourceInput = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("view"), view: z.enum(VIEWS) }),
  z.object({ kind: z.literal("label"), labelId: idInput }),
  z.object({ kind: z.literal("search"), text: textInput("A search", LIMITS.search) }),
]);
export type Source = z.infer<typeof sourceInput>;

/** The chosen rows, or all of a list, along with how many the person was told it holds. */
export const selectionInput = z.union(
  [
    z.object({
      ids: z
        .array(idInput)
        .min(1, "Select at least one conversation.")
        .max(LIMITS.selection, "That is too many conversations to change at once."),
    }),
    z.object({ source: sourceInput, count: z.int().min(1).max(Number.MAX_SAFE_INTEGER) }),
  ],
  "Select at least one conversation.",
);
export type Selection = z.infer<typeof selectionInput>;

export const addressInput = z.object({
  name: lineInput("A name", LIMITS.personName).default(""),
  email: lineInput("An address", LIMITS.address),
});

export const recipientsInput = z
  .array(addressInput)
  .max(LIMITS.recipients, `Each field can hold at most ${LIMITS.recipients} recipients.`)
  .default([]);

export const tooManyFiles = `A message can have at most ${LIMITS.filesPerMessage} attachments.`;

export const contentInput = z.object({
  to: recipientsInput,
  cc: recipientsInput,
  bcc: recipientsInput,
  subject: textInput("A subject", LIMITS.subject).default(""),
  body: textInput("A message", LIMITS.body).default(""),
  inReplyToId: idInput.nullable().default(null),
  forwardOfId: idInput.nullable().default(null),
  attachmentIds: z.array(idInput).max(LIMITS.filesPerMessage, tooManyFiles).default([]),
});
export type Content = z.infer<typeof contentInput>;

export const fileInput = z.object({
  name: lineInput("A file name", LIMITS.fileName).min(1, "A file needs a name."),
  type: lineInput("A file type", 150),
  encoding: z.enum(["utf8", "base64"]).default("utf8"),
  content: z.string().max(2 * LIMITS.fileBytes, `A file can be at most ${LIMITS.fileBytes / 1024} KB.`),
});

export const criteriaInput = z.object({
  from: lineInput("From", LIMITS.criterion).default(""),
  to: lineInput("To", LIMITS.criterion).default(""),
  subject: lineInput("Subject", LIMITS.criterion).default(""),
  hasWords: lineInput("Has the words", LIMITS.criterion).default(""),
  hasAttachment: z.boolean().default(false),
});
