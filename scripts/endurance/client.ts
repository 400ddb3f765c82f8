import { request } from "node:http";
import { text } from "node:stream/consumers";
import type { z } from "zod";
import type { admissionSchema, resetRequestSchema, Status, Turn } from "../../server/wire.ts";

export interface Sending {
  /** A string is sent as it is, and anything else as JSON. */
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
  readonly signal?: AbortSignal;
}

/** Calls the service's routes. It is not on `fetch`, which gives up on an answer after five minutes. */
export class Client {
  readonly url: string;

  constructor(url: string) {
    this.url = url;
  }

  send(method: string, path: string, { body, ...options }: Sending = {}): Promise<{ status: number; text: string }> {
    return new Promise((resolve, reject) => {
      request(`${this.url}${path}`, { method, ...options }, (response) => {
        text(response).then((said) => resolve({ status: response.statusCode ?? 0, text: said }), reject);
      })
        .on("error", reject)
        .end(typeof body === "string" ? body : JSON.stringify(body));
    });
  }

  /** Throws on a refusal, with its status and body. */
  async call<T>(method: string, path: string, body?: unknown): Promise<T> {
    const answer = await this.send(method, path, { body });
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${answer.text}`);
    return answer.text && JSON.parse(answer.text);
  }

  async reset(options: z.input<typeof resetRequestSchema>): Promise<[Turn, ...Turn[]]> {
    return (await this.call<{ episodes: [Turn] }>("POST", "/v1/episodes", options)).episodes;
  }

  step({ id, turn }: Turn, action: unknown): Promise<Turn> {
    return this.call("POST", `/v1/episodes/${id}/step`, { action, turn });
  }

  async close(...turns: Turn[]): Promise<void> {
    await Promise.all(turns.map(({ id }) => this.call("DELETE", `/v1/episodes/${id}`)));
  }

  async fork({ id }: Turn, options: z.input<typeof admissionSchema> = {}): Promise<[Turn, ...Turn[]]> {
    return (await this.call<{ episodes: [Turn] }>("POST", `/v1/episodes/${id}/fork`, options)).episodes;
  }

  /** Gives the ids that are gone. */
  async renew(turns: readonly Turn[]): Promise<string[]> {
    return (await this.call<{ gone: string[] }>("POST", "/v1/leases", { ids: turns.map(({ id }) => id) })).gone;
  }

  status(): Promise<Status> {
    return this.call("GET", "/v1/status");
  }

  /** `name` goes on from `workgym_`, with its labels. A series that has not begun is 0. */
  async metric(name: string): Promise<number> {
    const lines = (await this.send("GET", "/metrics")).text.split("\n");
    const line = lines.find((one) => one.startsWith(`workgym_${name} `));
    return Number(line?.split(" ").at(-1) ?? 0);
  }
}
