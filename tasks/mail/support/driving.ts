/** Postwick as a scripted solution works it. */

import type { Screen } from "../../kit/screen.ts";
import { ancestorsOf, findAll, type TextNode, textOf } from "../../kit/text-tree.ts";

export interface ReadMessage {
  /** Names the message's card, by sender and time. */
  readonly heading: string;
  readonly sender: string;
  readonly email: string;
  readonly sentAt: number;
  /** Headers, body and signature, without what it quotes. */
  readonly text: string;
  readonly files: readonly string[];
  /** Its conversation's place in the list that it was read from. */
  readonly place: number;
}

const CARD = { role: "article" } as const;
const IN_TOOLBAR = { role: "button", within: { role: "toolbar" } } as const;

export async function search(screen: Screen, text: string): Promise<void> {
  await screen.fill({ role: "searchbox", name: "Search mail" }, text);
  await screen.key("Enter");
}

export async function openFirst(screen: Screen): Promise<void> {
  await screen.click({ role: "link", within: { role: "row" } });
}

async function expandAll(screen: Screen): Promise<void> {
  while (await screen.scroll("above", CARD));
  const [button] = screen.all({ role: "button", name: "Expand all" });
  if (button) await screen.click(button);
}

/** A card may take several screenfuls, each of which shows a part of it. */
function messageFrom(heading: string, views: readonly TextNode[], place: number): ReadMessage {
  const [, sender = "", date = ""] = /^Message from (.*), \w{3}, (\w{3} \d+, \d{4}, .*)$/.exec(heading) ?? [];
  const text = [...new Set(views.flatMap((view) => view.children.map(textOf)))].join("\n");
  const downloads = views.flatMap((view) => findAll(view, { role: "button", name: /^Download / }));
  const files = [...new Set(downloads.map(({ name }) => name.slice("Download ".length)))];
  const email = /<(\S+@\S+)>/.exec(text)?.[1] ?? "";
  return { heading, sender, email, sentAt: Date.parse(`${date} UTC`), text, files, place };
}

function placeInList(screen: Screen): number {
  const [pager] = screen.all({ role: "navigation", name: "Conversations" });
  return Number(pager && /(\d+) of/.exec(textOf(pager))?.[1]);
}

/** Every message of the open conversation, oldest first. */
export async function readConversation(screen: Screen): Promise<ReadMessage[]> {
  await expandAll(screen);
  const views = new Map<string, TextNode[]>();
  do {
    for (const card of screen.all(CARD)) views.set(card.name, [...(views.get(card.name) ?? []), card]);
  } while (await screen.scroll("below", CARD));
  return [...views].map(([heading, cards]) => messageFrom(heading, cards, placeInList(screen)));
}

/** Every message of every conversation that a search finds, oldest first. It leaves the last conversation open. */
export async function readResults(screen: Screen, text: string): Promise<ReadMessage[]> {
  await search(screen, text);
  await openFirst(screen);
  const messages: ReadMessage[] = [];
  for (;;) {
    messages.push(...(await readConversation(screen)));
    const [older] = screen.all({ role: "button", name: "Older conversation" });
    if (!older?.ref) return messages.sort((a, b) => a.sentAt - b.sentAt);
    await screen.click(older);
  }
}

/** Goes back to a message that `readResults` gave, and clicks one of its buttons. */
export async function clickOn(screen: Screen, { heading, place }: ReadMessage, button: RegExp): Promise<void> {
  if (placeInList(screen) !== place) {
    while (placeInList(screen) !== place) {
      await screen.click({ role: "button", name: `${placeInList(screen) > place ? "Newer" : "Older"} conversation` });
    }
    await expandAll(screen);
  }
  // Not `within`, which would scroll only while the card is on screen.
  const isOnCard = (node: TextNode) => ancestorsOf(node).some(({ name }) => name === heading);
  await screen.click({ role: "button", name: button, where: isOnCard });
}

/** The text of a message's first attachment. */
export async function readAttachment(screen: Screen, message: ReadMessage): Promise<string> {
  await clickOn(screen, message, /^Preview /);
  const text = textOf(await screen.find({ role: "dialog" }));
  await screen.key("Escape");
  return text;
}

/** Types a name into a recipient field, and takes the suggestion that `fits` accepts by its text. */
export async function addRecipient(
  screen: Screen,
  field: "To" | "Cc",
  name: string,
  fits: (suggestion: string) => boolean,
): Promise<void> {
  const [reveal] = screen.all({ role: "button", name: `Add ${field}` });
  if (reveal) await screen.click(reveal);
  await screen.fill({ role: "combobox", name: field }, name);
  await screen.click({ role: "option", where: (option) => fits(textOf(option)) });
}

/** In some windows the notice of the last mail sent lies over the button. */
export async function openReply(screen: Screen): Promise<void> {
  const reply = { role: "button", name: "Reply" };
  if (screen.all(reply).some(({ states }) => "covered" in states)) {
    await screen.click({ role: "button", name: "Dismiss", within: { role: "status" } });
  }
  await screen.click(reply);
}

export async function send(screen: Screen, body: string): Promise<void> {
  await screen.fill({ role: "textbox", name: "Message" }, body);
  await screen.click({ role: "button", name: "Send" });
}

export async function selectAll(screen: Screen): Promise<void> {
  await screen.click({ role: "checkbox", name: "Select all on this page" });
}

/** Labels the selected conversations, or the open one. */
export async function applyLabel(screen: Screen, label: string): Promise<void> {
  await screen.click({ ...IN_TOOLBAR, name: "Label" });
  await screen.fill({ role: "textbox", name: "Find a label" }, label);
  await screen.key("Enter");
}

export async function archive(screen: Screen): Promise<void> {
  await screen.click({ ...IN_TOOLBAR, name: "Archive" });
}
