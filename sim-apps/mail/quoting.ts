import { formatDate, formatTime } from "../kit/format.ts";
import { formatAddress } from "./addresses.ts";
import type { Message } from "./records.ts";

type Quotable = Pick<Message, "from" | "to" | "cc" | "sentAt" | "subject" | "body" | "signature" | "quoted">;

// A chain of replies carries every earlier one, so without a bound it would grow with the square of its length.
const QUOTED_LIMIT = 100_000;

function wholeText({ body, signature, quoted }: Quotable): string {
  return [body, signature, quoted].filter(Boolean).join("\n\n").slice(0, QUOTED_LIMIT);
}

export function formatMoment(time: number): string {
  return `${formatDate(time)} at ${formatTime(time)}`;
}

export function quoteForReply(original: Quotable): string {
  const lines = wholeText(original)
    .split("\n")
    .map((line) => `> ${line}`.trimEnd());
  return [`On ${formatMoment(original.sentAt)}, ${formatAddress(original.from)} wrote:`, ...lines].join("\n");
}

export function quoteForForward(original: Quotable): string {
  return [
    "Forwarded message",
    `From: ${formatAddress(original.from)}`,
    `Date: ${formatMoment(original.sentAt)}`,
    `Subject: ${original.subject}`,
    `To: ${original.to.map(formatAddress).join(", ")}`,
    ...(original.cc.length > 0 ? [`Cc: ${original.cc.map(formatAddress).join(", ")}`] : []),
    "",
    wholeText(original),
  ].join("\n");
}
