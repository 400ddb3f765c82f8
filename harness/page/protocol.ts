/** What the harness and its in-page runtime agree on. Coordinates here are CSS pixels. */

import type { Point } from "../../core/contracts/action.ts";
import type { PageElement } from "../../core/contracts/observation.ts";
import type { EpisodeFile } from "../../core/contracts/settings.ts";

export const RUNTIME_GLOBAL = "__workgym";

/** Text with more lines than this is put into a text area by `insertLines`. */
export function hasManyLines(text: string): boolean {
  return text.split("\n").length > 30;
}

/** Given to each new document before its own scripts run. */
export interface Boot {
  /** The world time at which the document starts, or null for a real clock. */
  readonly now: number | null;
  readonly seed: number;
  readonly origins: readonly string[];
  /** Kit apps' origins. Their requests always end, so they can go one at a time and be awaited without a limit. */
  readonly simulated: readonly string[];
}

/** Clipboard content by media type. */
export type Clipboard = Readonly<Record<string, string>>;

/** What happened in the page that the harness must act on. */
export interface Happenings {
  blocked: string[];
  tabsToOpen: { url: string; activate: boolean }[];
  copied?: Clipboard;
}

export interface SettleRequest {
  /** The world time to run to. */
  readonly until: number;
  /** The navigation that the last call stopped for came to nothing, so this document goes on. */
  readonly stayed: boolean;
}

export interface Settled extends Happenings {
  /** Another document is on its way, and this one has stopped. */
  readonly leaving: boolean;
  /** Part of a simulated app did not reach the page, which no action of an agent's can bring about. */
  readonly fault: string | undefined;
}

export interface Snapshot {
  readonly url: string;
  readonly title: string;
  readonly text: string;
  readonly elements: PageElement[];
  readonly nextRef: number;
  /** The page has asked for files and is waiting for the choice. */
  readonly choosingFiles: boolean;
}

export type PageTarget = Point | { readonly ref: string };
export type Attempt<T> = { readonly value: T } | { readonly problem: string };

export interface Runtime {
  settle(request: SettleRequest): Promise<Settled>;
  /** Reads the page after its next frame. Null, unless told to insist, when that frame stirred it and it must settle again. */
  snapshot(options: { walk: boolean; nextRef: number; insist: boolean }): Promise<Snapshot | null>;
  title(): string;
  /** Where a click reaches the element with this ref. */
  locate(ref: string): Attempt<Point>;
  selectContent(target: PageTarget, text: string): Attempt<{ filled: boolean }>;
  focusedTextLength(): number;
  insertLines(text: string): boolean;
  selectOptions(target: PageTarget, values: string[]): Attempt<null>;
  /** Scrolls from the element with this ref, or else from what is at the point. */
  scroll(point: Point, dx: number, dy: number, ref: string | null): void;
  /** Answers the open file chooser. No files cancels it. */
  chooseFiles(files: EpisodeFile[]): Attempt<null>;
  setClipboard(content: Clipboard): void;
  isDraggingNatively(): boolean;
  announceWorldChange(): void;
  /** Wipes what only this page can, and silences it, before the tab goes to another episode. */
  retire(): void;
  /** Loads the next episode's first page in place of this one, so that the history has one entry from the start. */
  replaceWith(url: string): void;
}
