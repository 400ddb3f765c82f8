import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { formatNumber } from "../../kit/format.ts";
import { bodyInput, lengthOf } from "../body-schema.ts";
import { requireDocument } from "../model/access.ts";
import { versionsOf, writeBody } from "../model/writes.ts";
import { command, idInput } from "../operations.ts";
import { checksum, sameContent, tidy } from "../shared/body.ts";
import { LIMITS } from "../shared/vocabulary.ts";

const position = z.int().min(0).max(LIMITS.blocks);

export const editingCommands = {
  /** Replaces a run of blocks, so that two people's edits to different parts both stay. Returns the whole body. */
  edit: command({
    effect: "reversible",
    input: z.object({ id: idInput, at: position, replaces: position, seen: z.int(), blocks: bodyInput }),
    run(context, { id, at, replaces, seen, blocks }) {
      const before = requireDocument(context, id, "editor").body;
      if (at + replaces > before.length || checksum(before.slice(at, at + replaces)) !== seen) {
        refuse("conflict", "This part of the document was changed elsewhere. Copy your text, then load the latest.");
      }
      const body = tidy(before.toSpliced(at, replaces, ...blocks));
      if (body.length > LIMITS.blocks || lengthOf(body) > LIMITS.characters) {
        const most = `${formatNumber(LIMITS.characters)} characters in ${formatNumber(LIMITS.blocks)} paragraphs`;
        refuse("too-long", `A document can have at most ${most}. Shorten it, or split it in two.`);
      }
      if (!sameContent(body, before)) writeBody(context, id, body);
      return body;
    },
  }),

  /** The old text becomes a new version. None is lost. */
  restoreVersion: command({
    effect: "reversible",
    input: z.object({ id: idInput, number: z.int().min(1) }),
    run(context, { id, number }) {
      requireDocument(context, id, "editor");
      const version = versionsOf(context.db, id)[number - 1] ?? refuse("not-found", `There is no version ${number}.`);
      writeBody(context, id, version.body, number);
    },
  }),
};
