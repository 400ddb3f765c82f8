import { refuse } from "../../core/app.ts";
import type { Attachment, MailDb } from "./records.ts";
import { LIMITS } from "./vocabulary.ts";

type FileContent = Omit<Attachment, "id">;

export function requireFile(db: MailDb, id: string): Attachment {
  return (
    db.attachments.get(id) ??
    db.uploads.get(id) ??
    refuse("not-found", "That attachment no longer exists.", "attachmentIds")
  );
}

function sizeOf({ content, encoding }: FileContent): number {
  return Buffer.byteLength(content, encoding);
}

/** What a list shows of a file: everything but its content. */
export function describeFile(file: Attachment) {
  return { id: file.id, name: file.name, type: file.type, size: sizeOf(file) };
}
export type FileSummary = ReturnType<typeof describeFile>;

export function checkFile(file: FileContent): FileContent {
  if (sizeOf(file) > LIMITS.fileBytes) {
    refuse("file-too-large", `“${file.name}” is larger than ${LIMITS.fileBytes / 1024} KB.`, "content");
  }
  if (file.encoding === "base64" && Buffer.from(file.content, "base64").toString("base64") !== file.content) {
    refuse("file-unreadable", `“${file.name}” couldn’t be read.`, "content");
  }
  return file;
}
