import type { Effect } from "../../../core/contracts/audit.ts";
import type { Mishap } from "../../../core/contracts/settings.ts";
import { Random } from "../../../core/random.ts";
import { NOTICES } from "../mishap-words.ts";
import type { QueryMishap } from "../protocol.ts";

/** Early enough that the shortest task meets them. */
const STRICKEN_REQUESTS = [2, 3, 4, 5];

/** The things that go wrong in one episode. None of them reaches the world, so graders need not know. */
export class Mishaps {
  readonly #byRequest = new Map<number | undefined, QueryMishap>();
  #requests = 0;
  #saveWillFail: boolean;

  constructor(kinds: readonly Mishap[], seed: number) {
    const random = new Random("mishaps", seed);
    const [noticeAt, ...slowAt] = random.shuffle(STRICKEN_REQUESTS).slice(0, 3);
    const notice = random.int(0, NOTICES.length - 1);
    const delayMs = random.int(2, 5) * 1000;
    if (kinds.includes("notice")) this.#byRequest.set(noticeAt, { notice });
    if (kinds.includes("slow-list")) for (const request of slowAt) this.#byRequest.set(request, { delayMs });
    this.#saveWillFail = kinds.includes("failed-save");
  }

  /** What befalls the page's next request for data, if anything. */
  nextForQueries(): QueryMishap | undefined {
    return this.#byRequest.get(++this.#requests);
  }

  /** True once, for the first command that matters. */
  drops(effect: Effect | undefined): boolean {
    if (!this.#saveWillFail || effect === undefined || effect === "incidental") return false;
    this.#saveWillFail = false;
    return true;
  }
}
