import { useSearchParams } from "react-router";
import { client } from "../client.ts";
import { MessageResults, usePage } from "../messages/message-results.tsx";
import { PageHeader } from "../widgets/controls.tsx";
import { Empty } from "../widgets/states.tsx";

const OPERATORS =
  'from:name  in:#channel  in:@name  mentions:me  before: after: on:2026-03-14  has:link|pin|reaction|replies  is:reply|edited|direct  "a phrase"  -word';

function useSearch(text: string) {
  return client.useQuery("search", { text, page: usePage() });
}

export function SearchPage() {
  const text = useSearchParams()[0].get("q") ?? "";
  return (
    <>
      <PageHeader title={text ? `Results for ${text}` : "Search"} />
      <p className="operators">Narrow it with {OPERATORS}</p>
      <MessageResults key={text} query={useSearch(text)}>
        <Empty title={text ? "No messages match" : "Search every conversation you can read"}>
          {text ? "Try fewer words, or check the spelling." : "Type in the box above and press Enter."}
        </Empty>
      </MessageResults>
    </>
  );
}

export function MentionsPage() {
  return (
    <>
      <PageHeader title="Mentions" />
      <MessageResults query={useSearch("mentions:me -from:me")}>
        <Empty title="No mentions">When someone mentions you, it shows here.</Empty>
      </MessageResults>
    </>
  );
}

export function SavedPage() {
  return (
    <>
      <PageHeader title="Saved" />
      <MessageResults query={useSearch("is:saved")}>
        <Empty title="Nothing saved">Choose “Save for later” in a message’s menu. Only you see this list.</Empty>
      </MessageResults>
    </>
  );
}

export function ThreadsPage() {
  return (
    <>
      <PageHeader title="Threads" />
      <MessageResults query={client.useQuery("threads", { page: usePage() })}>
        <Empty title="No threads">Threads that you begin or reply in show here.</Empty>
      </MessageResults>
    </>
  );
}
