import type { EpisodeFile } from "../../core/contracts/settings.ts";
import { quote } from "../../core/errors.ts";
import type { Boot, Clipboard, PickerField, Settled } from "../page/protocol.ts";
import { Downloads } from "./downloads.ts";
import type { Frame } from "./frames.ts";
import type { Limits } from "./limits.ts";
import { describeFailure, type FailedLoad } from "./loads.ts";

const MAX_BLOCKED_ORIGINS = 100;
const NOWHERE = { origins: [], simulated: [] };

/** What the browser holds for one episode, outside its pages. */
export class Visit {
  readonly downloads: Downloads;
  /** Sentences for the agent, until the step's end takes them. */
  readonly notices: string[] = [];
  /** Those that its pages asked for and were kept from. */
  readonly blockedOrigins = new Set<string>();
  clipboard: Clipboard | undefined;
  /** The first error that a kit app left uncaught. */
  crash: string | undefined;
  /** And the first promise that one left rejected. */
  rejection: string | undefined;
  /** A page's request for files, and a field's picker, until the agent answers. */
  chooser: { readonly frame: Frame; readonly multiple: boolean } | undefined;
  picker: { readonly frame: Frame; readonly field: PickerField } | undefined;
  /** Some of its pages are not the kit's. */
  readonly isForeign: boolean;
  readonly limits: Limits;
  readonly #origins: readonly string[];

  constructor(
    { origins, simulated }: Pick<Boot, "origins" | "simulated"> = NOWHERE,
    files: readonly EpisodeFile[] = [],
    limits: Limits = { loadMs: 0, stepMs: 0 },
  ) {
    this.limits = limits;
    this.isForeign = simulated.length < origins.length;
    this.#origins = origins;
    this.downloads = new Downloads(files.map(({ name }) => name));
  }

  allows(url: string): boolean {
    return this.#origins.includes(new URL(url).origin);
  }

  noteRequest(url: string): void {
    if (!/^https?:/.test(url) || !URL.canParse(url) || this.allows(url)) return;
    if (this.blockedOrigins.size < MAX_BLOCKED_ORIGINS) this.blockedOrigins.add(new URL(url).origin);
  }

  take({ copied, blocked, downloads, chooser, picker, crash, rejection, wasStopped }: Settled, frame: Frame): void {
    this.crash ??= crash;
    this.rejection ??= rejection;
    if (wasStopped) this.notices.push("Part of the page never arrived, so its loading was stopped.");
    this.clipboard = copied ?? this.clipboard;
    this.downloads.expected += downloads;
    for (const url of blocked) this.noteRequest(url);
    this.notices.push(...blocked.slice(0, 3).map((url) => this.blockedNotice(url)));
    if (chooser) this.chooser ??= { frame, ...chooser };
    else if (this.chooser?.frame === frame) this.chooser = undefined;
    if (picker) this.picker ??= { frame, field: picker };
  }

  blockedNotice(url: string): string {
    return `Blocked: ${quote(url, 200)} is outside this episode, which can reach only ${this.#origins.join(", ")}.`;
  }

  failureNotice({ url, code }: FailedLoad): string {
    return this.allows(url) ? `Could not load ${quote(url, 200)}: ${describeFailure(code)}.` : this.blockedNotice(url);
  }
}
