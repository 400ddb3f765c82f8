import { useEffect } from "react";
import { foldText } from "../../../kit/format.ts";
import type { Address } from "../../records.ts";
import { type BookEntry, client } from "../client.ts";
import { Store, useStore } from "../store.ts";

const MAX_SUGGESTIONS = 6;

type AddressBook = readonly { entry: BookEntry; words: string }[];

// Kept outside the query cache, which would fetch it again after every autosave.
const book = new Store<AddressBook>([]);

function wordsOf(text: string): string {
  return ` ${foldText(text)}`;
}

export function useAddressBook(): AddressBook {
  useEffect(() => {
    if (book.get().length > 0) return;
    const index = (entry: BookEntry) => ({
      entry,
      words: wordsOf(`${entry.name} ${entry.email} ${entry.organization}`),
    });
    // Without it addresses can still be typed in full, and the next message asks again.
    client.query("addressBook", {}).then(
      (entries) => book.set(entries.map(index)),
      () => {},
    );
  }, []);
  return useStore(book);
}

/** People whose name, address or organization holds every typed word; those where a word starts so come first. */
export function suggest(entries: AddressBook, text: string, taken: readonly Address[]): BookEntry[] {
  const typed = foldText(text).split(/\s+/).filter(Boolean);
  if (typed.length === 0) return [];
  const rank = (words: string) =>
    words.startsWith(` ${typed.join(" ")}`) ? 0 : typed.every((word) => words.includes(` ${word}`)) ? 1 : 2;
  return entries
    .filter(
      ({ entry, words }) =>
        typed.every((word) => words.includes(word)) && !taken.some(({ email }) => email === entry.email),
    )
    .sort((a, b) => rank(a.words) - rank(b.words))
    .slice(0, MAX_SUGGESTIONS)
    .map(({ entry }) => entry);
}
