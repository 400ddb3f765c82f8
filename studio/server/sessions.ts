import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../../core/errors.ts";
import type { Harness } from "../../harness/harness.ts";
import { readJson } from "../../recorder/files.ts";
import { HttpError } from "../../sim-apps/kit/host/http-errors.ts";
import type { Home } from "../protocol.ts";
import { Recordings } from "./recordings.ts";
import { type Draft, draftSchema, Session } from "./session.ts";

/** Beyond this many, the one that was used longest ago gives up its browser. */
const MAX_LIVE = 32;
const DRAFT_FILE = /^([0-9a-f]{16})\.json$/;

/** The recordings under way, each kept as a file in `.drafts`. */
export class Sessions {
  readonly #dir: string;
  readonly #harness: Harness;
  readonly #recordings: Recordings;
  /** The latest to be used comes last. */
  readonly #open = new Map<string, Promise<Session>>();

  constructor(dataDir: string, harness: Harness) {
    this.#dir = join(dataDir, ".drafts");
    this.#harness = harness;
    this.#recordings = new Recordings(dataDir);
  }

  async start(draft: Draft): Promise<string> {
    const id = randomBytes(8).toString("hex");
    await mkdir(this.#dir, { recursive: true });
    const session = this.#sessionOf(id, draft);
    await session.view();
    this.#use(id, Promise.resolve(session));
    return id;
  }

  get(id: string): Promise<Session> {
    if (!DRAFT_FILE.test(`${id}.json`) || !existsSync(this.#pathOf(id)))
      throw new HttpError(404, "This recording was saved or discarded. Start another.");
    const session =
      this.#open.get(id) ?? readJson(draftSchema, this.#pathOf(id)).then((draft) => this.#sessionOf(id, draft));
    this.#use(id, session);
    // So that a file which has been mended is read again.
    session.catch(() => this.#open.delete(id));
    return session;
  }

  async list(): Promise<Pick<Home, "drafts" | "problems">> {
    const [drafts, problems]: [Home["drafts"][number][], string[]] = [[], []];
    const names = existsSync(this.#dir) ? await readdir(this.#dir) : [];
    for (const id of names.flatMap((name) => DRAFT_FILE.exec(name)?.[1] ?? [])) {
      await readJson(draftSchema, this.#pathOf(id)).then(
        ({ settings: { task, seed }, author, actions }) =>
          drafts.push({ id, task, seed, author, steps: actions.length }),
        (error) => problems.push(messageOf(error)),
      );
    }
    return { drafts, problems };
  }

  #pathOf(id: string): string {
    return join(this.#dir, `${id}.json`);
  }

  #sessionOf(id: string, draft: Draft): Session {
    return new Session(id, this.#pathOf(id), draft, this.#harness, this.#recordings);
  }

  #use(id: string, session: Promise<Session>): void {
    this.#open.delete(id);
    this.#open.set(id, session);
    const [oldest] = this.#open;
    if (!oldest || this.#open.size <= MAX_LIVE) return;
    this.#open.delete(oldest[0]);
    oldest[1].then((one) => one.park()).catch(() => {});
  }
}
