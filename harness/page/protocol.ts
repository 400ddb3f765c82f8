/** What the harness and its in-page runtime agree on. Coordinates here are CSS pixels of the frame that is asked. */

import type { Action, Point } from "../../core/contracts/action.ts";
import type { Box, PageElement } from "../../core/contracts/observation.ts";

export const RUNTIME_GLOBAL = "__workgym";

/** Text with more lines than this is put into a text area by `insertLines`. */
export function hasManyLines(text: string): boolean {
  return text.split("\n").length > 30;
}

const MAX_QUOTED_LENGTH = 10_000;

export function clip(text: string, limit = MAX_QUOTED_LENGTH): string {
  const length = Math.min(limit, MAX_QUOTED_LENGTH);
  return text.length > length ? `${text.slice(0, length)}… (cut)` : text;
}

/** Given to each new document before its own scripts run. */
export interface Boot {
  /** The world time at which the document starts, or null for a real clock. */
  readonly now: number | null;
  readonly seed: number;
  readonly origins: readonly string[];
  /** Kit apps' origins. Their requests always end, so they can go one at a time and be awaited without a limit. */
  readonly simulated: readonly string[];
  /** The real time that any other page gets to load. */
  readonly patienceMs: number;
}

/** Clipboard content by media type. */
export type Clipboard = Readonly<Record<string, string>>;

/** What happened in the page that the harness must act on. */
export interface Happenings {
  blocked: string[];
  tabsToOpen: { url: string; activate: boolean; referrer: string }[];
  downloads: number;
  copied?: Clipboard;
}

export interface SettleRequest {
  /** The world time that the episode's other documents have reached, and the time to run to. */
  readonly from: number;
  readonly until: number;
  /** The navigation that the last call stopped for came to nothing, so this document goes on. */
  readonly stayed: boolean;
  /** Tells one step's calls from the next's. */
  readonly step: number;
  /** The real time that the step has left for someone else's page. */
  readonly budgetMs: number;
  /** The real time to listen for a server that has yet to answer, because the agent asked to wait. */
  readonly listenMs: number;
}

/** A date, time or colour field whose picker is open. */
export interface PickerField {
  readonly type: string;
  readonly value: string;
  readonly min: string;
  readonly max: string;
}

export interface Settled extends Happenings {
  /** Another document is on its way, and this one has stopped. */
  readonly leaving: boolean;
  /** Part of a simulated app did not reach the page, which no action of an agent's can bring about. */
  readonly fault: string | undefined;
  /** The first error that a simulated app's code left uncaught. */
  readonly crash: string | undefined;
  /** And the first promise that it left rejected. */
  readonly rejection: string | undefined;
  /** Its loading was stopped, because something that never came kept it from being drawn. */
  readonly wasStopped: boolean;
  /** Some of the page's code ran, and may have given another frame work. */
  readonly wasBusy: boolean;
  readonly nextTimerAt: number | null;
  /** The page has asked for files and is waiting for the choice. */
  readonly chooser: { readonly multiple: boolean } | null;
  readonly picker: PickerField | null;
  readonly title: string;
}

export interface TreeNode {
  role: string;
  name: string;
  states: string[];
  children: TreeNode[];
  ref?: string;
  value?: string;
  /** The id of the frame whose content belongs here. */
  frame?: string;
}

export interface HtmlElement {
  readonly tag: string;
  readonly attributes: Record<string, string>;
  children: HtmlNode[];
  readonly frame?: string;
}
export type HtmlNode = HtmlElement | string;

/** Where a frame's content lies in its parent. */
export interface Placement {
  readonly frame: string;
  readonly origin: Point;
  readonly scale: Point;
}

export interface SnapshotRequest {
  readonly walk: boolean;
  readonly html: boolean;
  readonly nextRef: number;
  /** Read the page even if it is still stirring. */
  readonly insist: boolean;
  /** For a frame inside another: the part of it that is on screen. */
  readonly visible?: Box;
}

export interface Snapshot {
  readonly url: string;
  readonly title: string;
  readonly tree: TreeNode;
  readonly html: HtmlNode[];
  readonly elements: PageElement[];
  /** What the browser says about a field that keeps its form from being sent. */
  readonly bubble?: { readonly message: string; readonly box: Box };
  readonly frames: (Placement & { readonly visible: Box })[];
  readonly nextRef: number;
}

export interface PageFile {
  readonly name: string;
  readonly type: string;
  readonly base64: string;
}

/** An element that a selector matched. */
export interface Found {
  readonly point: Point;
  /** What must be done before a click at the point would reach it. */
  readonly detour: Action | null;
  /** Where the offset leads, even if that is outside it. */
  readonly recorded: Point;
  /** Of a native select. */
  readonly options: readonly { value: string; label: string }[] | null;
  /** A click on it is passed on to a control. */
  readonly isLabel: boolean;
  readonly isFocused: boolean;
  /** A point at which the wheel scrolls it, and how far it is scrolled. */
  readonly corner: Point;
  readonly scrolled: Point;
}

export type PageTarget = Point | { readonly ref: string };
export type Attempt<T> = { readonly value: T } | { readonly problem: string };

export interface Runtime {
  settle(request: SettleRequest): Promise<Settled>;
  /** Runs what the page does at once, as it would between two keystrokes. It waits for no request. */
  breathe(): Promise<void>;
  /** New timers of up to this length fire with no time passing. 0 ends that. */
  hurry(withinMs: number): void;
  /** Reads the page after its next frame. Null, unless told to insist, when that frame stirred it and it must settle again. */
  snapshot(request: SnapshotRequest): Promise<Snapshot | null>;
  /** The one element that a chain of the Recorder's selectors matches. `offset` is from its top left corner. */
  find(chain: readonly string[], offset: Point | null): Found | null;
  /** Where an iframe lies, by the number that the Recorder gives it. */
  nthFrame(index: number): Placement | null;
  /** What must be done before a click at this point would reach that iframe. */
  detourToFrame(index: number, point: Point): Action | null;
  /** The ref of what a click at this point reaches. */
  refAt(point: Point): string | null;
  /** Up to `limit` points where a click reaches the element with this ref, the best first. */
  locate(ref: string, limit: number): Attempt<Point[]>;
  /** Whether the element with this ref is still in the document, and no longer at the point. */
  hasLeft(ref: string, point: Point): boolean;
  frameAt(point: Point): Placement | null;
  focusedFrame(): string | null;
  /** For each box, whether a click in it reaches the frame. */
  reachesFrame(frame: string, boxes: Box[]): boolean[];
  selectContent(target: PageTarget, text: string): Attempt<{ filled: boolean }>;
  focus(target: PageTarget): Attempt<null>;
  /** Null when the focus is on nothing that takes text. */
  focusedTextLength(): number | null;
  insertLines(text: string): boolean;
  keysFor(text: string): string;
  selectOptions(target: PageTarget, values: string[]): Attempt<null>;
  /** Scrolls from the element with this ref, or else from what is at the point. Returns the distance that nothing took. */
  scroll(point: Point, distance: Point, ref: string | null): Point;
  /** Answers the open file chooser. No files cancels it. */
  chooseFiles(files: PageFile[]): Attempt<null>;
  /** Drops files on the target, as from a file manager. */
  dropFiles(target: PageTarget, point: Point, files: PageFile[]): Attempt<null>;
  /** Gives the field whose picker was last open a value. */
  pick(value: string): Attempt<null>;
  setClipboard(content: Clipboard): void;
  /** In a frame that allows no scripts, where no event announces them, does a copy, cut or paste. Returns whether it did. */
  useClipboardByHand(command: string): boolean;
  /** Whether the page kept the last key for itself, so that the browser must not act on it. */
  tookKey(): boolean;
  isDraggingNatively(): boolean;
  announceWorldChange(): void;
  /** Wipes what only this page can, and silences it, before the tab goes to another episode. */
  retire(): void;
  /** Loads the next episode's first page in place of this one, so that the history has one entry from the start. */
  replaceWith(url: string): void;
}
