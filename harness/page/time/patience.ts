/**
 * Someone else's page never says that it has settled. This tells the work that an action set off, which a step waits
 * for, from the polling that goes on for ever, by following what each timer and response goes on to start.
 */

/** How a piece of work came about. */
export interface Cause {
  /** The requests and timers that led to it. */
  readonly keys: readonly string[];
  /** It comes round again and again. */
  readonly repeats: boolean;
  /** It or an earlier round went unanswered, as a long poll does. */
  isHeldOpen: boolean;
  /** For an interval's work: how many of its requests are overdue. */
  readonly backlog?: { count: number };
}

export const FRESH: Cause = { keys: [], repeats: false, isHeldOpen: false };

/** All in real milliseconds. */
const WHILE_LOADING_MS = 3000;
const AFTER_AN_ACTION_MS = 5000;
/** What all of a step's repeating work shares, and what a request gets whose like has gone unanswered. */
const GRUDGING_MS = 300;
/** Up to this many rounds may be pages of a list, or a retry. */
const MAX_ROUNDS = 3;
const MAX_CHAIN = 16;

export interface Label {
  /** Equal for work of the same kind, such as requests to one address. */
  readonly key: string;
  /** For work that may need no answer, such as a message on a socket. */
  readonly limit?: number;
  /** Its first answer need not be its last. */
  readonly isConversation?: boolean;
}

/** Work that needs no server, such as reading a body or a file. It adds nothing to a chain of causes. */
export const LOCAL: Label = { key: "local" };

export class Patience {
  /** The cause of the page's code that is running now. */
  current = FRESH;
  readonly #unanswered = new Set<string>();
  #full = 0;
  #forRepeats = 0;
  readonly forLoading: number;

  constructor(forLoading: number) {
    this.forLoading = forLoading;
  }

  beginStep(): void {
    this.#full = this.#full === 0 ? WHILE_LOADING_MS : Math.max(AFTER_AN_ACTION_MS, this.forLoading);
    this.#forRepeats = GRUDGING_MS;
  }

  /** The cause of work that the running code starts. */
  follow(key: string): Cause {
    const { keys, repeats, isHeldOpen } = this.current;
    const allowed = isHeldOpen ? 1 : MAX_ROUNDS;
    if (repeats || key === LOCAL.key) return { ...this.current };
    const isRepeat = keys.filter((earlier) => earlier === key).length >= allowed || keys.length >= MAX_CHAIN;
    return { ...this.current, keys: [...keys, key], repeats: isRepeat };
  }

  /** A callback that runs under a cause: by default, that of the code which made it. */
  carry<Args extends unknown[]>(callback: (...args: Args) => unknown, cause = this.current) {
    return (...args: Args) => {
      this.current = cause;
      return callback(...args);
    };
  }

  /** How long to wait for work that has had `elapsed` of this step already. */
  allow({ key, limit = this.#full }: Label, cause: Cause, elapsed: number): number {
    if (cause.repeats) return cause.isHeldOpen ? 0 : this.#forRepeats;
    return (this.#unanswered.has(key) ? GRUDGING_MS : limit) - elapsed;
  }

  spend(cause: Cause, ms: number): void {
    if (cause.repeats) this.#forRepeats -= ms;
  }

  giveUp({ key, limit }: Label, cause: Cause, answer: Promise<unknown>): void {
    cause.isHeldOpen = true;
    if (key !== LOCAL.key) this.#unanswered.add(key);
    if (cause.backlog) cause.backlog.count++;
    void answer.then(() => {
      // Whatever comes late on a socket need not be the answer.
      if (limit === undefined) this.#unanswered.delete(key);
      if (cause.backlog) cause.backlog.count--;
    });
  }
}
