import { refuse } from "../../core/app.ts";
import { allConversations, type Conversation, draftConversations, isInView, isLive, ownerOf } from "./conversations.ts";
import type { Selection, Source } from "./inputs.ts";
import type { MailDb } from "./records.ts";
import { findMatches, type Matcher, matcherFor } from "./search/match.ts";

export interface Listing {
  readonly found: readonly Conversation[];
  readonly ofDrafts: boolean;
  /** A search's matches in Spam and Trash that are not listed. */
  readonly binned: number;
  readonly matcher?: Matcher;
}

export function listingOf(db: MailDb, now: number, source: Source): Listing {
  if (source.kind === "search") {
    const matcher = matcherFor(db, now, source.text);
    const candidates = matcher.inDrafts ? draftConversations(db) : allConversations(db);
    return { ...findMatches(matcher, candidates), ofDrafts: matcher.inDrafts, matcher };
  }
  const where = (keep: (conversation: Conversation) => boolean) => ({
    found: allConversations(db).filter(keep),
    ofDrafts: false,
    binned: 0,
  });
  if (source.kind === "label") {
    if (!db.labels.get(source.labelId)) refuse("not-found", "That label no longer exists.");
    return where(({ thread }) => isLive(thread) && thread.labelIds.includes(source.labelId));
  }
  const { view } = source;
  if (view === "drafts") return { found: draftConversations(db), ofDrafts: true, binned: 0 };
  const { email } = ownerOf(db);
  return where((conversation) => isInView(conversation, view, email));
}

export function selectedIds(db: MailDb, now: number, selection: Selection): string[] {
  if ("ids" in selection) return [...new Set(selection.ids)];
  const { found } = listingOf(db, now, selection.source);
  if (found.length !== selection.count) {
    refuse("list-changed", "This list has changed since you selected it. Check it and select again.");
  }
  return found.map(({ thread }) => thread.id);
}
