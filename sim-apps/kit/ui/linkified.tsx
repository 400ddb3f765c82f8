import { linkTo } from "./session.ts";

// Punctuation at the end belongs to the sentence.
const APP_ADDRESS = /(http:\/\/[a-z][a-z0-9-]*\.localhost(?:\/[^\s<>"]*[^\s<>".,;:!?)]|\/)?)(?![\w-]|[.:]\w)/;

/** Text in which the addresses of this world's apps are links. Any other address stays text. */
export function Linkified({ text }: { text: string }) {
  return text.split(APP_ADDRESS).map((part, index) => {
    const isReachable = index % 2 === 1 && linkTo(new URL(part).hostname.replace(/\.localhost$/, ""));
    if (!isReachable) return part;
    return (
      <a key={index} className="app-link" href={part}>
        {part}
      </a>
    );
  });
}
