import type { PageElement } from "../../core/contracts/observation.ts";
import type { Tab } from "../browser/tab.ts";
import type { HtmlElement, HtmlNode, Snapshot, SnapshotRequest, TreeNode } from "../page/protocol.ts";
import { FrameView } from "./frame-view.ts";

/** A page with the content of its iframes in place, and boxes in the screen's CSS pixels. */
export interface PageReading extends Omit<Snapshot, "frames" | "nextRef"> {
  /** The frame that each ref inside an iframe belongs to. */
  readonly views: Map<string, FrameView>;
}

function nodesOf(root: TreeNode): TreeNode[] {
  const nodes = [root];
  for (const { children } of nodes) for (const child of children) nodes.push(child);
  return nodes;
}

function elementsOf(html: readonly HtmlNode[]): HtmlElement[] {
  return html.flatMap((node) => (typeof node === "string" ? [] : [node, ...elementsOf(node.children)]));
}

/** Takes the refs from what an outer frame covers. Returns the rest. */
async function uncovered(view: FrameView, { tree, html, elements }: Snapshot): Promise<PageElement[]> {
  const isUncovered = await view.areUncovered(elements.map(({ box }) => box));
  const covered = new Set(elements.filter((_, at) => !isUncovered[at]).map(({ ref }) => ref));
  if (covered.size === 0) return elements;
  for (const node of nodesOf(tree).filter(({ ref = "" }) => covered.has(ref))) {
    node.ref = undefined;
    node.states.push("covered");
  }
  for (const { attributes } of elementsOf(html).filter((one) => covered.has(one.attributes.ref ?? ""))) {
    delete attributes.ref;
    attributes.covered = "";
  }
  return elements.filter(({ ref }) => !covered.has(ref));
}

/** Null when a frame is still stirring, and the page must settle again. Refs that were given out stay given even then. */
export async function readFrames(
  tab: Tab,
  request: Omit<SnapshotRequest, "nextRef">,
  refs: { next: number },
  view = new FrameView(tab.main),
): Promise<PageReading | null> {
  const snapshot = await view.frame.call("snapshot", { ...request, nextRef: refs.next });
  if (!snapshot) return null;
  refs.next = snapshot.nextRef;
  const { tree, html, frames } = snapshot;
  const elements = (await uncovered(view, snapshot)).map((element) => ({
    ...element,
    box: view.toScreen(element.box),
  }));
  const views = new Map(view.parent ? elements.map(({ ref }) => [ref, view]) : []);
  let bubble = snapshot.bubble && { ...snapshot.bubble, box: view.toScreen(snapshot.bubble.box) };
  for (const { visible, ...placement } of frames) {
    const frame = tab.iframes.get(placement.frame);
    const holder = nodesOf(tree).find((node) => node.frame === placement.frame);
    if (!frame || !holder) continue;
    const inner = await readFrames(tab, { ...request, visible }, refs, new FrameView(frame, { view, placement }));
    if (!inner) return null;
    bubble ??= inner.bubble;
    if (inner.url.startsWith("chrome-error:")) {
      holder.states.push("failed");
      continue;
    }
    const { name, states, ref, children } = inner.tree;
    Object.assign(holder, {
      name: holder.name || name,
      states: [...holder.states, ...states],
      ref: ref ?? holder.ref,
      children,
    });
    const markup = elementsOf(html).find((element) => element.frame === placement.frame);
    if (markup) markup.children = inner.html;
    elements.push(
      ...inner.elements.map((one) => (one.ref === ref ? { ...one, role: "iframe", name: holder.name } : one)),
    );
    for (const entry of inner.views) views.set(...entry);
  }
  return { ...snapshot, elements, views, bubble };
}
