/** Reads and works the comments beside an open document, for scripted solutions. */

import type { Screen } from "../../kit/screen.ts";
import { findAll, type TextNode, textOf } from "../../kit/text-tree.ts";

export interface Thread {
  /** The words that it is about. */
  readonly quote: string;
  readonly remarks: readonly { readonly author: string; readonly text: string }[];
  /** Tells it from the others, whatever becomes of the quoted words. */
  readonly key: string;
}

const PANEL = { role: "complementary", name: "Comments" } as const;
/** Small enough that every card is whole on screen at some point. */
const SCROLL_STEP = 220;
const REMARK = /^(.+?)(?: \(owner\))?\n(\w{3} \d+, \d{4}, .+M)\n(?:Delete\n)?(.+)$/gm;

function threadIn(card: TextNode): Thread {
  const remarks = [...textOf(card).matchAll(REMARK)];
  return {
    quote: card.children[0]?.name ?? "",
    remarks: remarks.map(([, author = "", , text = ""]) => ({ author, text })),
    key: remarks.map(([whole]) => whole).join("\n"),
  };
}

async function scrollOn(screen: Screen): Promise<boolean> {
  const [pane] = screen.all({ within: PANEL, where: ({ states }) => "below" in states });
  if (pane?.ref) await screen.act({ type: "scroll", target: { ref: pane.ref }, dy: SCROLL_STEP });
  return pane !== undefined;
}

const cardsOn = (screen: Screen) => screen.all({ role: "article", within: PANEL });

/** Every open comment on some words, from the top, each while the whole of it is on screen. */
export async function* eachThread(screen: Screen): AsyncGenerator<Thread> {
  const met = new Set<string>();
  const isWhole = ({ children }: TextNode) =>
    [children[0], children.at(-1)].every((edge) => edge?.role === "button" && edge.ref) &&
    children[0]?.name !== "Reply";
  for (;;) {
    const thread = cardsOn(screen)
      .filter(isWhole)
      .map(threadIn)
      .find(({ key }) => !met.has(key));
    if (thread) {
      met.add(thread.key);
      yield thread;
    } else if (!(await scrollOn(screen))) return;
  }
}

/** Clicks a button on a thread's card. That named as its quote selects those words in the text. */
export async function clickOnThread(screen: Screen, { key }: Thread, name: string): Promise<void> {
  do {
    const card = cardsOn(screen).find((one) => threadIn(one).key === key);
    const [button] = card ? findAll(card, { role: "button", name }) : [];
    if (button?.ref) return screen.click(button);
  } while (await scrollOn(screen));
  throw new Error(`The comment has no button "${name}" on screen.`);
}
