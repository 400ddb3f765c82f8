import { setTimeout as sleep } from "node:timers/promises";

export interface Patience {
  /** Further tries of a request that failed for a reason which may pass. */
  readonly retries: number;
  /** For one try, up to the last byte of its answer. */
  readonly timeoutMs: number;
}

const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 60_000;
/** A server that asks for longer is out of quota, and the run should stop and say so. */
const MAX_RETRY_AFTER_MS = 15 * 60_000;
const MAX_RESPONSE_BYTES = 20_000_000;

const mayPass = (status: number) => status === 408 || status === 409 || status === 429 || status >= 500;

/** In ms. Google says it in the body, and the others in a header that holds seconds or a date. */
function askedWait(headers: Headers, body: string): number | undefined {
  const after = headers.get("retry-after") ?? /"retryDelay": *"([\d.]+)s"/.exec(body)?.[1];
  const exact = Number(headers.get("retry-after-ms") ?? Number.NaN);
  const waits = [exact, Number(after ?? Number.NaN) * 1000, Date.parse(after ?? "") - Date.now()];
  return waits.find(Number.isFinite);
}

async function bodyOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES) throw new Error(`its answer is over ${MAX_RESPONSE_BYTES / 1e6} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** The way to one provider. All of a run's episodes share it, so a rate limit that one meets holds the others back. */
export class Line {
  #notBefore = 0;

  /**
   * `onDelay` hears of time that is the provider's fault, before it passes. A try counts as that until it has succeeded,
   * and is then taken back.
   */
  fetcher(
    { retries, timeoutMs }: Patience,
    signal: AbortSignal,
    onDelay: (ms: number) => void = () => {},
  ): typeof fetch {
    const wait = async (ms: number) => {
      onDelay(ms);
      await sleep(ms, undefined, { signal });
    };
    return async (url, init) => {
      for (let tried = 0; ; tried++) {
        while (this.#notBefore > performance.now()) await wait(this.#notBefore - performance.now());
        const started = performance.now();
        onDelay(timeoutMs);
        const timeout = AbortSignal.timeout(timeoutMs);
        try {
          // A redirect would take the key to wherever it leads.
          const response = await fetch(url, {
            ...init,
            redirect: "manual",
            signal: AbortSignal.any([signal, timeout]),
          });
          const { status, headers } = response;
          const body = await bodyOf(response);
          const asked = mayPass(status) ? (askedWait(headers, body) ?? 0) : 0;
          if (!mayPass(status) || tried >= retries || asked > MAX_RETRY_AFTER_MS) {
            onDelay(mayPass(status) ? 0 : -timeoutMs);
            return new Response(body || null, { status, headers });
          }
          this.#notBefore = Math.max(this.#notBefore, performance.now() + asked);
        } catch (error) {
          if (signal.aborted) throw error;
          if (tried >= retries) throw timeout.aborted ? new Error(`no answer within ${timeoutMs / 1000} s`) : error;
        }
        onDelay(performance.now() - started - timeoutMs);
        await wait(Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** tried) * (0.5 + Math.random() / 2));
      }
    };
  }
}
