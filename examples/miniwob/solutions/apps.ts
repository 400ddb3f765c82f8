/** The small apps: an inbox, a feed, a menu of dishes, a file tree and a calendar. */
import type { Screen, TextNode } from "workgym/kit";
import { Picture } from "./picture.ts";
import {
  boxOf,
  dragAlong,
  icon,
  must,
  nth,
  press,
  quoted,
  repeat,
  type Solutions,
  saying,
  scrollBy,
  shared,
  stated,
  submit,
  wordsOf,
} from "./support.ts";

const SHORT_SCROLL = 80;

/** Goes down a list, and gives each node with the text of the latest `isTitle` node above it. */
async function* underTitles(screen: Screen, isTitle: (node: TextNode) => boolean) {
  for (;;) {
    let title: string | undefined;
    for (const node of screen.all({ within: { role: "pane" } })) {
      if (isTitle(node)) title = wordsOf(node);
      else if (title) yield { title, node };
    }
    const pane = nth(screen, "pane");
    if (!pane.states.below) return;
    await scrollBy(screen, pane, SHORT_SCROLL);
  }
}

/** Each control of one kind on the posts of the user whom the instruction names. */
async function* onPosts(screen: Screen, kind: string) {
  const user = stated(screen, /(@\w+)/);
  const seen = new Set<string>();
  for await (const { title, node } of underTitles(screen, (one) => one.role === "text" && /@/.test(wordsOf(one)))) {
    if (!node.ref || seen.has(node.ref) || !title.split(" ").includes(user) || !icon(kind).where?.(node)) continue;
    seen.add(node.ref);
    yield node;
  }
}

async function handleMail(screen: Screen): Promise<void> {
  const sender = stated(screen, / by (\S+)/);
  const where = (node: TextNode) => wordsOf(node).split(" ")[0] === sender && node.role !== "pane";
  const mark = /(star|trash)/.exec(screen.instruction.replace(/".*"/, ""))?.[1];
  await screen.click({ where });
  if (mark) return screen.click(icon(mark));
  const isReply = screen.instruction.includes('"');
  await press(screen, isReply ? "Reply" : "Forward");
  await screen.fill({ role: "textbox" }, isReply ? quoted(screen) : stated(screen, /(\S+)\.$/));
  await screen.click(icon("send"));
}

export const apps: Solutions = {
  ...shared("email-inbox email-inbox-delete email-inbox-forward email-inbox-important", handleMail),
  ...shared("email-inbox-noscroll email-inbox-reply email-inbox-star-reply", handleMail),

  async "social-media"(screen) {
    const action = quoted(screen);
    const isInMenu = !/^(Reply|Retweet|Like)$/.test(action);
    const { value: control } = await onPosts(screen, isInMenu ? "more" : action.toLowerCase()).next();
    await screen.click(must(control || undefined, "the post"));
    if (isInMenu) await screen.click({ text: action, where: ({ children }) => children.length === 0 });
  },
  ...shared("social-media-all social-media-some", async (screen) => {
    let left = Number(/on (\d+)/.exec(screen.instruction)?.[1] ?? Number.POSITIVE_INFINITY);
    for await (const control of onPosts(screen, quoted(screen).toLowerCase()))
      if (left-- > 0) await screen.click(control);
    await submit(screen);
  }),

  async "order-food"(screen) {
    const [, count, diet] = /(\d+) items.* (\S+)$/.exec(screen.instruction) ?? [];
    const ordered = new Set<string>();
    let suitsDiet = "";
    for await (const { title, node } of underTitles(
      screen,
      (one) => one.role === "text" && /[a-z]/.test(wordsOf(one)),
    )) {
      if (node.role === "img" && node.name === diet) suitsDiet = title;
      const isWanted = diet
        ? suitsDiet === title && ordered.size === 0
        : screen.instruction.includes(title) && !ordered.has(title);
      if (!isWanted || !node.ref || node.name !== "+") continue;
      ordered.add(title);
      await repeat(Number(count ?? 1), () => screen.click(node));
    }
    await screen.click({ role: "button" });
  },

  async "navigate-tree"(screen) {
    while (saying(screen, quoted(screen)).length === 0) await screen.click(icon("expandable-hitarea"));
    await press(screen, quoted(screen));
  },

  async "daily-calendar"(screen) {
    const SLOT = 20.5;
    const length = Number(stated(screen, /([\d.]+)/));
    const slots = length > 10 ? length / 30 : length * 2;
    const hour = (Number(stated(screen, /(\d+)[AP]M/)) % 12) + (/\dAM/.test(screen.instruction) ? 0 : 12);
    await scrollBy(screen, nth(screen, "pane"), hour * 2 * SLOT);
    const picture = await Picture.of(screen);
    const { y } = boxOf(screen, nth(screen, "pane"));
    const slot = (index: number) => ({ x: 100, y: y + (index + 0.6) * SLOT });
    const isFree = (index: number) => Math.min(...picture.at(slot(index))) > 235;
    const starts = Array.from({ length: 8 - slots }, (_, index) => index);
    const first = starts.find((start) => Array.from({ length: slots }, (_, at) => start + at).every(isFree)) ?? 0;
    await dragAlong(screen, slot(first), { ...slot(first + slots - 1), x: 80 });
    await screen.fill({ role: "textbox" }, quoted(screen));
    await screen.click({ role: "button", name: "Create" });
  },
};
