/** Natterby as a scripted solution works it. */

import type { Screen } from "../../kit/screen.ts";
import { ancestorsOf, findAll, type Match, type TextNode, textOf } from "../../kit/text-tree.ts";

export interface ReadMessage {
  /** Names its card, by author and time. */
  readonly label: string;
  readonly author: string;
  readonly sentAt: number;
  /** On one line. A mention reads `@Ann Lee`. */
  readonly text: string;
  /** In a list of results: `#sales`, or the people of a direct conversation. */
  readonly place: string;
}

/** The open conversation, the open thread, or a list such as search results, mentions and pins. */
type Pane = "Messages" | "Replies" | "Results";

const OWN_CONTROLS = /^(Profile of |View in |View thread|\d+ repl)/;
const cardsIn = (pane: Pane): Match => ({ role: "article", within: { name: pane } });

function messageOn(card: TextNode): ReadMessage {
  const [, author = "", time = ""] = /^(.*?), (\w{3} \d+, \d{4}, \d+:\d+ [AP]M)/.exec(card.name) ?? [];
  const parts = card.children.filter(({ role, name }) => /^(text|button|link)$/.test(role) && !OWN_CONTROLS.test(name));
  const text = [card.value ?? "", ...parts.map(textOf)]
    .join(" ")
    .replace(/\s+/g, " ")
    .replace(/ (?=[,.?!:])/g, "")
    .trim();
  const place = findAll(card, { role: "link", name: /^View in / })[0]?.name.slice("View in ".length) ?? "";
  return { label: card.name, author, sentAt: Date.parse(`${time} UTC`), text, place };
}

/** A card at the edge of a pane shows only some of its words. */
function areOneCard(a: ReadMessage, b: ReadMessage): boolean {
  const isPartOf = (part: string, whole: string) => (part.match(/\w+/g) ?? []).every((word) => whole.includes(word));
  return a.label === b.label && (isPartOf(a.text, b.text) || isPartOf(b.text, a.text));
}

/** What a pane shows now, without scrolling. */
export function shownIn(screen: Screen, pane: Pane): ReadMessage[] {
  return screen.all(cardsIn(pane)).map(messageOn);
}

async function readPane(screen: Screen, pane: Pane, direction: "above" | "below"): Promise<ReadMessage[]> {
  const messages: ReadMessage[] = [];
  do {
    const shown = shownIn(screen, pane);
    for (const seen of direction === "above" ? shown.reverse() : shown) {
      const index = messages.findIndex((other) => areOneCard(other, seen));
      const known = messages[index];
      if (!known) messages.push(seen);
      else
        messages[index] = {
          ...(seen.text.length > known.text.length ? seen : known),
          place: known.place || seen.place,
        };
    }
  } while (await screen.scroll(direction, { name: pane }));
  return messages;
}

/** The open list's messages on all of its pages, oldest first. */
export async function readList(screen: Screen): Promise<ReadMessage[]> {
  const messages = await readPane(screen, "Results", "below");
  const [older] = screen.all({ role: "button", name: "Older" });
  if (!older?.ref) return messages.reverse();
  await screen.click(older);
  return [...(await readList(screen)), ...messages.reverse()];
}

export async function search(screen: Screen, text: string): Promise<void> {
  await screen.fill({ role: "searchbox", name: "Search messages" }, text);
  await screen.key("Enter");
}

/** Every message that a search finds, oldest first. */
export async function readResults(screen: Screen, text: string): Promise<ReadMessage[]> {
  await search(screen, text);
  return readList(screen);
}

/** The open thread from its first message to its last. */
export async function readThread(screen: Screen): Promise<ReadMessage[]> {
  while (await screen.scroll("above", { name: "Replies" }));
  return readPane(screen, "Replies", "below");
}

/** The loaded messages of a conversation that was just opened, oldest first and without their threads. */
export async function readConversation(screen: Screen): Promise<ReadMessage[]> {
  return (await readPane(screen, "Messages", "above")).reverse();
}

/** Clicks one of a message's own controls, scrolling to it if need be. */
export async function clickOn(
  screen: Screen,
  { label }: ReadMessage,
  name: string | RegExp,
  pane: Pane = "Results",
): Promise<void> {
  const isOnCard = (node: TextNode) => node.ref !== undefined && ancestorsOf(node).some((one) => one.name === label);
  await screen.click({ name, within: { name: pane }, where: isOnCard });
}

/** Opens a message's thread beside the pane that it is in. */
export async function openThread(screen: Screen, message: ReadMessage, pane: Pane = "Results"): Promise<void> {
  await clickOn(screen, message, "Reply in thread", pane);
}

async function jumpTo(screen: Screen, typed: string, fits: (option: string) => boolean): Promise<void> {
  await screen.click({ role: "button", name: "Jump to" });
  await screen.type(typed);
  await screen.click({ role: "option", where: (option) => fits(textOf(option)) });
}

/** `name` may have its `#`. */
export async function openChannel(screen: Screen, name: string): Promise<void> {
  const bare = name.replace(/^#/, "");
  const [link] = screen.all({ role: "link", name: new RegExp(`^#${bare}(,|$)`), within: { name: "Conversations" } });
  if (link?.ref) await screen.click(link);
  else await jumpTo(screen, bare, (option) => option.split(/\s/)[0] === bare);
}

/** `title` matches the job title, to tell namesakes apart. */
export async function openDirect(screen: Screen, name: string, title = /./): Promise<void> {
  await jumpTo(screen, name, (option) => option.startsWith(name) && title.test(option));
}

/** Posts in the open conversation. `@Ann Lee` is a mention, unless two people have that name. */
export async function post(screen: Screen, text: string): Promise<void> {
  await screen.fill({ role: "textbox", name: /^Message / }, text);
  await screen.click({ role: "button", name: "Send", within: { role: "main" } });
}

/** Posts in the open thread. */
export async function reply(screen: Screen, text: string): Promise<void> {
  await screen.fill({ role: "textbox", name: "Reply" }, text);
  await screen.click({ role: "button", name: "Send", within: { name: "Thread" } });
}

/** Posts in the open direct conversation, waits until the other person has answered, and gives their words. */
export async function ask(screen: Screen, question: string): Promise<string> {
  await post(screen, question);
  // The answer may be there already, where a mishap held the script up.
  const shown = shownIn(screen, "Messages");
  const asker = (shown.findLast(({ text }) => text === question) ?? shown.at(-1))?.author;
  for (let waits = 0; waits < 6; waits++) {
    await screen.act({ type: "wait", ms: 10_000 });
    const newest = shownIn(screen, "Messages").at(-1);
    if (newest && newest.author !== asker) return newest.text;
  }
  throw new Error(`Nobody answered "${question}".`);
}
