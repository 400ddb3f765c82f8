import { didYouMean, EnvironmentError, quote, UsageError } from "../../core/errors.ts";
import { ContextOverflow, isFiltered, isOverflow, reasonOf, statusOf } from "./failures.ts";
import { Line, type Patience } from "./patient-fetch.ts";
import type { Connection, Provider, Reply, Sending } from "./provider.ts";

/** An SDK is loaded only when it is used. */
const PROVIDERS = {
  anthropic: {
    keys: ["ANTHROPIC_API_KEY"],
    url: "ANTHROPIC_BASE_URL",
    home: "https://api.anthropic.com",
    load: () => import("./anthropic.ts"),
  },
  openai: {
    keys: ["OPENAI_API_KEY"],
    url: "OPENAI_BASE_URL",
    home: "https://api.openai.com/v1",
    load: () => import("./openai.ts"),
  },
  gemini: {
    keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    url: "GOOGLE_GEMINI_BASE_URL",
    home: "https://generativelanguage.googleapis.com",
    load: () => import("./gemini.ts"),
  },
  // It has variables of its own, so that OpenAI's key never goes to someone else's server.
  compatible: {
    keys: ["WORKGYM_API_KEY"],
    url: "WORKGYM_BASE_URL",
    home: undefined,
    load: () => import("./compatible.ts"),
  },
};
export type ProviderName = keyof typeof PROVIDERS;
export const PROVIDER_NAMES = Object.keys(PROVIDERS) as ProviderName[];

export interface ModelOptions extends Pick<Connection, "extraBody" | "computerTool"> {
  /** In place of the maker's own address. */
  readonly baseUrl?: string | undefined;
  /** Further tries of a request after a 429, a 5xx, a timeout or a lost connection. 8 unless given. */
  readonly requestRetries?: number | undefined;
  /** Seconds for one try. 180 unless given. */
  readonly requestTimeout?: number | undefined;
}

export const REQUEST_DEFAULTS = { retries: 8, timeoutSeconds: 180 } as const;
const GREETING: Patience = { retries: 0, timeoutMs: 15_000 };
const NO_KEY = "none";

function baseUrlOf(provider: ProviderName, given: string | undefined): string {
  const { url: variable, home } = PROVIDERS[provider];
  const text = given ?? (process.env[variable] || home);
  const example = "such as http://127.0.0.1:8000/v1";
  if (text === undefined) throw new UsageError(`Give the server's address with --base-url or ${variable}, ${example}.`);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) return text;
  // It is not quoted, since it may hold a key.
  throw new UsageError(`The base URL must be an http(s) address with no password or query, ${example}.`);
}

function keyOf(provider: ProviderName): string {
  const { keys, home } = PROVIDERS[provider];
  const variable = keys.find((name) => process.env[name]?.trim());
  const key = variable && process.env[variable]?.trim();
  if (!key && home)
    throw new UsageError(`${keys[0]} is not set. Put your key for ${provider} in that environment variable.`);
  if (key && !/^[!-~]+$/.test(key))
    throw new UsageError(`${variable} holds a space or a character that no key has. Set it again.`);
  return key ?? NO_KEY;
}

/** One model at one provider, such as `anthropic:claude-opus-5`. */
export class Model {
  readonly name: string;
  readonly provider: ProviderName;
  readonly #connection: Connection;
  readonly #patience: Patience;
  readonly #line = new Line();
  #client: Promise<Provider> | undefined;

  constructor(name: string, options: ModelOptions = {}) {
    const [, prefix = name, model] = /^([^:]*):(.+)$/.exec(name) ?? [];
    const provider = PROVIDER_NAMES.find((known) => known === prefix);
    if (!provider || !model) {
      const form = `Give PROVIDER:MODEL, where the provider is ${PROVIDER_NAMES.join(", ")}.`;
      throw new UsageError(
        `${quote(name)} names no model.${provider ? "" : didYouMean(prefix, PROVIDER_NAMES)} ${form}`,
      );
    }
    const {
      extraBody,
      computerTool,
      requestRetries = REQUEST_DEFAULTS.retries,
      requestTimeout = REQUEST_DEFAULTS.timeoutSeconds,
    } = options;
    this.name = name;
    this.provider = provider;
    this.#connection = {
      model,
      extraBody,
      computerTool,
      baseUrl: baseUrlOf(provider, options.baseUrl),
      apiKey: keyOf(provider),
    };
    this.#patience = { retries: requestRetries, timeoutMs: requestTimeout * 1000 };
  }

  /** Throws a ContextOverflow, or an EnvironmentError for any other failure: none is the model's doing. */
  async ask(
    request: (client: Provider, sending: Sending) => Promise<Reply>,
    stop: AbortSignal,
    onDelay?: (ms: number) => void,
  ): Promise<Reply> {
    // The SDKs leave a listener on it.
    const signal = AbortSignal.any([stop]);
    try {
      return await request(await this.#connected(), {
        fetch: this.#line.fetcher(this.#patience, signal, onDelay),
        signal,
      });
    } catch (cause) {
      if (isOverflow(cause)) throw new ContextOverflow(reasonOf(cause));
      if (isFiltered(cause))
        return { text: "", thinking: "", toolCalls: [], isRefusal: true, tokens: { input: 0, output: 0 } };
      throw new EnvironmentError(`${this.name} did not answer: ${reasonOf(cause)}`);
    }
  }

  /** One short request, so that a wrong key, name or address is named before any episode starts. */
  async greet(): Promise<void> {
    const client = await this.#connected();
    const { signal } = new AbortController();
    const sending = { fetch: this.#line.fetcher(GREETING, signal), signal, maxTokens: 16 };
    const { model, baseUrl } = this.#connection;
    // A server that has no list is asked like any other.
    const served = await client
      .listModels?.(sending)
      .catch((error) => (statusOf(error) ? undefined : this.#explain(error)));
    if (served?.length && !served.includes(model) && !served.includes(`${model}:latest`)) {
      throw new UsageError(
        `${baseUrl} has no model ${quote(model)}.${didYouMean(model, served)} It has ${served.slice(0, 20).join(", ")}.`,
      );
    }
    await client.chat([{ role: "user", text: "Say OK." }], sending).catch((error) => {
      // A server that has listed the model may take minutes to load it.
      if (!served?.length || statusOf(error)) this.#explain(error);
    });
  }

  #connected(): Promise<Provider> {
    this.#client ??= PROVIDERS[this.provider].load().then(({ connect }) => connect(this.#connection));
    return this.#client;
  }

  /** Returns if the provider is only busy. */
  #explain(error: unknown): undefined {
    const { model, baseUrl } = this.#connection;
    const [status, reason] = [statusOf(error), reasonOf(error)];
    if (status === 429 || (status ?? 0) >= 500) return undefined;
    if (status === 401 || status === 403 || /api.?key/i.test(reason)) {
      throw new UsageError(`${baseUrl} refused the key (${reason}). Check ${PROVIDERS[this.provider].keys[0]}.`);
    }
    if (status !== undefined && reason.includes(model) && !/cannot post|<html/i.test(reason)) {
      throw new UsageError(`${baseUrl} refused the model ${quote(model)} (${reason}). Check its name.`);
    }
    if (status === 400) throw new UsageError(`${baseUrl} refused a short request to ${quote(model)} (${reason}).`);
    const mend = `Check --base-url or ${PROVIDERS[this.provider].url}, and that the server is running.`;
    throw new UsageError(`No ${this.provider} API answers at ${baseUrl} (${reason}). ${mend}`);
  }
}
