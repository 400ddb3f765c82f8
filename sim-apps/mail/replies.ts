import { distinctAddresses } from "./addresses.ts";
import type { Address, Message } from "./records.ts";
import { LIMITS } from "./vocabulary.ts";

export type ReplyMode = "reply" | "replyAll" | "forward";

type Original = Pick<Message, "from" | "to" | "cc" | "subject">;

function prefixed(prefix: string, subject: string): string {
  const already = subject.toLowerCase().startsWith(prefix.toLowerCase());
  return (already ? subject : `${prefix} ${subject}`.trim()).slice(0, LIMITS.subject);
}

/** Who an answer starts out addressed to. Replying to one's own message writes to its recipients again. */
export function answerHeaders(original: Original, mode: ReplyMode, ownEmail: string) {
  const none: Address[] = [];
  if (mode === "forward") return { to: none, cc: none, subject: prefixed("Fwd:", original.subject) };
  const me = [{ name: "", email: ownEmail }];
  const own = original.from.email === ownEmail;
  const others = distinctAddresses(own || mode === "replyAll" ? [original.from, ...original.to] : [original.from], me);
  const to = others.length > 0 ? others : [original.from];
  const cc = mode === "replyAll" ? distinctAddresses(original.cc, [...me, ...to]) : none;
  return { to, cc, subject: prefixed("Re:", original.subject) };
}
