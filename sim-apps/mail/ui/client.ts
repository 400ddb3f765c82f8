import { createContext, use } from "react";
import { createClient, type OutputOf } from "../../kit/ui/client.ts";
import type { api } from "../api.ts";

export const client = createClient<typeof api>();

type Result<Name extends keyof typeof api.queries> = OutputOf<(typeof api.queries)[Name]>;

export type MailboxView = Result<"mailbox">;
export type ThreadList = Result<"threads">;
export type ThreadRowView = ThreadList["rows"][number];
export type ThreadView = Result<"thread">;
export type MessageView = ThreadView["messages"][number];
export type BookEntry = Result<"addressBook">[number];

export const MailboxContext = createContext<MailboxView | undefined>(undefined);

export function useMailbox(): MailboxView {
  const mailbox = use(MailboxContext);
  if (!mailbox) throw new Error("useMailbox needs a MailboxContext above it.");
  return mailbox;
}
