import { z } from "zod";
import { BLOCK_TYPES, type DocNode, MARK_TYPES, NODE_TYPES, plainText } from "./shared/body.ts";
import { isSafeAddress, LIMITS } from "./shared/vocabulary.ts";

type NodeType = DocNode["type"];

const INLINE: readonly NodeType[] = ["text", "hardBreak"];
const CHILDREN: Partial<Record<NodeType, readonly NodeType[]>> = {
  paragraph: INLINE,
  heading: INLINE,
  bulletList: ["listItem"],
  orderedList: ["listItem"],
  taskList: ["taskItem"],
  listItem: BLOCK_TYPES,
  taskItem: BLOCK_TYPES,
  blockquote: BLOCK_TYPES,
  table: ["tableRow"],
  tableRow: ["tableHeader", "tableCell"],
  tableHeader: ["paragraph"],
  tableCell: ["paragraph"],
};

/** Whether the editor could have made this node, and so can show it. */
function isWellFormed({ type, text, content = [] }: DocNode): boolean {
  if ((type === "text") !== Boolean(text)) return false;
  const children = CHILDREN[type];
  if (!children) return content.length === 0;
  if (children !== INLINE && content.length === 0) return false;
  if ((type === "listItem" || type === "taskItem") && content[0]?.type !== "paragraph") return false;
  return content.every((child) => children.includes(child.type) && isWellFormed(child));
}

function isBody(blocks: readonly DocNode[]): boolean {
  return blocks.every((block) => BLOCK_TYPES.some((type) => type === block.type) && isWellFormed(block));
}

const MALFORMED = "That content is not a well-formed document.";

const mark = z.object({
  type: z.enum(MARK_TYPES),
  attrs: z
    .object({ href: z.string().refine(isSafeAddress, "A link must start with http, https or mailto.") })
    .optional(),
});
const attrs = z.object({ level: z.int().min(1).max(3).optional(), checked: z.boolean().optional() });

/** Spelled out level by level, so that no input can make the parser recurse without end. */
function nodeSchema(levels: number): z.ZodType<DocNode, DocNode> {
  const child = levels > 1 ? nodeSchema(levels - 1) : z.never("Lists and quotes can be nested five deep at most.");
  return z.object({
    type: z.enum(NODE_TYPES),
    attrs: attrs.optional(),
    content: z.array(child).optional(),
    text: z.string().optional(),
    marks: z.array(mark).max(MARK_TYPES.length).optional(),
  });
}

export const bodyInput = z
  .array(nodeSchema(LIMITS.nesting))
  .max(LIMITS.blocks, `A document can have at most ${LIMITS.blocks} paragraphs. Split it in two.`)
  .refine(isBody, MALFORMED);

/** Checks without copying, so that a document and its versions share the blocks that they have in common. */
export const storedBody = z.custom<DocNode[]>((value) => Array.isArray(value) && isBody(value), MALFORMED);

export function lengthOf(blocks: readonly DocNode[]): number {
  return blocks.reduce((sum, block) => sum + plainText(block).length, 0);
}
