import { z } from "zod";
import type { Db, WritableDb } from "../../core/app.ts";
import { storedBody } from "./body-schema.ts";
import { GRANTED_ROLES, LABELS, LINKS } from "./shared/vocabulary.ts";

const id = z.string().min(1);
const time = z.int();

const person = z.object({
  id,
  name: z.string(),
  email: z.string(),
  /** A colleague's job title, or a guest's job title and organisation. */
  title: z.string(),
  status: z.enum(["staff", "left", "guest"]),
});

const share = z.object({ email: z.string(), role: z.enum(GRANTED_ROLES) });

const item = z.object({
  id,
  name: z.string().min(1),
  ownerId: id,
  /** In the order of the addresses, so that access which was removed and given back is no change. */
  shares: z.array(share),
  link: z.enum(LINKS),
  /** What lies in a trashed folder is not marked itself. */
  trashed: z.boolean(),
});

const folder = item.extend({
  folderId: id.nullable(),
  /** The folders that the app finds by their use. A home is its owner's "My documents". */
  use: z.enum(["home", "manual", "templates"]).nullable(),
});

const document = item.extend({
  folderId: id,
  label: z.enum(LABELS),
  body: storedBody,
  updatedAt: time,
  updatedById: id,
});

/** The latest version of a document holds the same body as the document. */
const version = z.object({
  id,
  documentId: id,
  /** Counts from 1 within its document. */
  number: z.int(),
  authorId: id,
  at: time,
  body: storedBody,
  restoredFrom: z.int().nullable(),
});

const remark = z.object({ id, authorId: id, at: time, text: z.string().min(1) });

/** It holds its own `Anchor`, so commenting never changes a document's body. */
const comment = remark.extend({
  documentId: id,
  quote: z.string(),
  before: z.string(),
  after: z.string(),
  resolved: z.boolean(),
});

const reply = remark.extend({ commentId: id });

export const collections = {
  people: { schema: person },
  folders: { schema: folder },
  documents: { schema: document, ungraded: ["updatedAt", "updatedById"] },
  versions: { schema: version, ungraded: true },
  comments: { schema: comment, ungraded: ["at"], nameOf: ({ text }: Comment) => text },
  replies: { schema: reply, ungraded: ["at"], nameOf: ({ text }: z.infer<typeof reply>) => text },
  stars: { schema: z.object({ id, personId: id, itemId: id }), ungraded: true },
} as const;

export type Person = z.infer<typeof person>;
export type Share = z.infer<typeof share>;
export type Folder = z.infer<typeof folder>;
export type Document = z.infer<typeof document>;
export type Item = Folder | Document;
export type Version = z.infer<typeof version>;
export type Comment = z.infer<typeof comment>;
export type DocsDb = Db<typeof collections>;
export type WritableDocsDb = WritableDb<typeof collections>;
