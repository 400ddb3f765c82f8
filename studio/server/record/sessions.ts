import { existsSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";
import { messageOf } from "../../../core/errors.ts";
import type { Harness } from "../../../harness/harness.ts";
import { readJson } from "../../../recorder/files.ts";
import { Recordings } from "../../../recorder/recordings.ts";
import { HttpError } from "../../../sim-apps/kit/host/http-errors.ts";
import type { Home } from "../../protocol.ts";
import { type Draft, draftSchema, newDraftId } from "./draft.ts";
import { PageSession } from "./page-session.ts";
import { SESSION_OVER } from "./session.ts";
import { TaskSession } from "./task-session.ts";

export const RECORDINGS_RUN = "recordings";
/** Beyond this many, the one that was used longest ago gives up its browser. */
const MAX_LIVE = 32;
const DRAFT_FILE = /^([0-9a-f]{16})\.json$/;

type AnySession = TaskSession | PageSession;

/** The recordings under way, each kept as a file in `.drafts`. */
export class Sessions {
  readonly #dir: string;
  readonly #harness: Harness;
  readonly #recordings: Recordings;
  readonly #solutions: Recordings;
  /** The latest to be used comes last. */
  readonly #open = new Map<string, Promise<AnySession>>();

  /** Solutions of tasks that are being made go to `solutions`. */
  constructor(dataDir: string, harness: Harness, solutions: Recordings) {
    this.#dir = join(dataDir, ".drafts");
    this.#harness = harness;
    this.#recordings = new Recordings(join(dataDir, RECORDINGS_RUN));
    this.#solutions = solutions;
  }

  /** Given the id of one that exists, it does nothing. */
  async start(draft: z.input<typeof draftSchema>, id = newDraftId()): Promise<{ id: string }> {
    const begin = async () => {
      await mkdir(this.#dir, { recursive: true });
      const session = this.#sessionOf(id, draftSchema.parse(draft));
      await session.view();
      return session;
    };
    if (!existsSync(this.#pathOf(id))) await this.#use(id, begin);
    return { id };
  }

  get(id: string): Promise<AnySession> {
    if (!DRAFT_FILE.test(`${id}.json`) || !existsSync(this.#pathOf(id))) throw new HttpError(404, SESSION_OVER);
    return this.#use(id, async () => this.#sessionOf(id, await readJson(draftSchema, this.#pathOf(id))));
  }

  async list(): Promise<Pick<Home, "drafts" | "problems">> {
    const [drafts, problems]: [Home["drafts"][number][], string[]] = [[], []];
    const names = existsSync(this.#dir) ? await readdir(this.#dir) : [];
    for (const id of names.flatMap((name) => DRAFT_FILE.exec(name)?.[1] ?? [])) {
      await readJson(draftSchema, this.#pathOf(id)).then(
        ({ author, ...draft }) =>
          drafts.push(
            "page" in draft
              ? { id, author, title: draft.page.url, steps: draft.steps.length - 1 }
              : {
                  id,
                  author,
                  title: `${draft.settings.task}, seed ${draft.settings.seed}`,
                  steps: draft.actions.length,
                },
          ),
        // One that was saved just now is no problem.
        (error) => existsSync(this.#pathOf(id)) && problems.push(messageOf(error)),
      );
    }
    return { drafts, problems };
  }

  #pathOf(id: string): string {
    return join(this.#dir, `${id}.json`);
  }

  #sessionOf(id: string, draft: Draft): AnySession {
    const context = { id, path: this.#pathOf(id), harness: this.#harness, recordings: this.#recordings };
    if ("page" in draft) return new PageSession(draft, context);
    return new TaskSession(draft, draft.solution ? { ...context, recordings: this.#solutions } : context);
  }

  #use(id: string, make: () => Promise<AnySession>): Promise<AnySession> {
    const session = this.#open.get(id) ?? make();
    this.#open.delete(id);
    this.#open.set(id, session);
    // So that a file which has been mended is read again.
    session.catch(() => this.#open.delete(id));
    const [oldest] = this.#open;
    if (oldest && this.#open.size > MAX_LIVE) {
      this.#open.delete(oldest[0]);
      oldest[1].then((one) => one.rest()).catch(() => {});
    }
    return session;
  }
}
