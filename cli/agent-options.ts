import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { agentNamed } from "../agents/built-in.ts";
import { assertSeen, DIALECT_NAMES, DIALECTS, type DialectName } from "../agents/dialects/index.ts";
import { isObject } from "../agents/dialects/json-calls.ts";
import { execAgent } from "../agents/exec-agent.ts";
import { inDialect } from "../agents/in-dialect.ts";
import { type ModelAgentOptions, modelAgent } from "../agents/model/model-agent.ts";
import { type AgentFunction, ownAgent } from "../agents/own-agent.ts";
import { Model, type ModelOptions, REQUEST_DEFAULTS } from "../agents/providers/model.ts";
import { withoutSecrets } from "../agents/secrets.ts";
import type { Agent, Driver } from "../core/agent.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { ProjectModules } from "../project/modules.ts";
import { wholeNumber } from "./terminal.ts";

export interface AgentOptions extends ModelOptions {
  dialect?: DialectName;
  history: number;
  scrollUnit?: number;
  observe: "both" | "screenshot" | "dom";
}

export interface ChosenAgent {
  readonly agent: Agent | Driver;
  /** What else decides how it plays. A run is resumed only with the same. */
  readonly facts?: object;
}

function parseObject(text: string): Record<string, unknown> {
  try {
    const value = JSON.parse(text);
    if (isObject(value)) return value;
  } catch {
    // Refused below.
  }
  throw new InvalidArgumentError(`Give a JSON object, such as '{"temperature": 0}'.`);
}

export const dialectOption = () =>
  new Option("--dialect <name>", "the words in which actions are said").choices(DIALECT_NAMES);

export const scrollUnitOption = () =>
  new Option("--scroll-unit <pixels>", "the pixels in one unit of the dialect's scrolling").argParser(
    wholeNumber(1, 10_000),
  );

export const agentOptions = () =>
  [
    new Option("--observe <parts>", "what the agent is shown").choices(["both", "screenshot", "dom"]).default("both"),
    dialectOption(),
    scrollUnitOption(),
    new Option("--history <steps>", "earlier observations in each request").argParser(wholeNumber(0, 1000)).default(2),
    new Option("--base-url <url>", "the provider's address"),
    new Option("--extra-body <json>", "further fields for each request").argParser(parseObject),
    new Option("--computer-tool <type>", "Anthropic's or OpenAI's tool version (default: by the model's name)"),
    new Option("--request-retries <n>", "further tries of a request")
      .argParser(wholeNumber(0, 100))
      .default(REQUEST_DEFAULTS.retries),
    // Node's fetch gives up by itself after 300.
    new Option("--request-timeout <seconds>", "for one try")
      .argParser(wholeNumber(1, 300))
      .default(REQUEST_DEFAULTS.timeoutSeconds),
  ].map((option) => option.helpGroup("Agent:"));

export function chooseModel(name: string, options: AgentOptions, brief?: ModelAgentOptions["brief"]): ChosenAgent {
  const model = new Model(name, options);
  const { observe, history, scrollUnit, extraBody, computerTool } = options;
  const dialect = options.dialect ?? (observe === "dom" || model.provider === "compatible" ? "native" : model.provider);
  assertSeen(dialect, observe !== "dom");
  const extra = extraBody && withoutSecrets(JSON.stringify(extraBody));
  return {
    agent: modelAgent(model, { dialect, history, scrollUnit, brief }),
    facts: { dialect, history, scrollUnit, extraBody: extra, computerTool },
  };
}

async function loadAgentFile(path: string): Promise<ChosenAgent> {
  if (!existsSync(path)) throw new UsageError(`There is no agent file at ${resolve(path)}.`);
  const play = await new ProjectModules(resolve(path)).importConfig().catch((error) => {
    throw new UsageError(`${path} did not load: ${withoutSecrets(messageOf(error))}`);
  });
  if (typeof play !== "function") {
    throw new UsageError(`${path} must export one function: export default async function (episode) { … }`);
  }
  const sha256 = createHash("sha256").update(readFileSync(path)).digest("hex");
  return { agent: ownAgent(basename(path), play as AgentFunction), facts: { sha256 } };
}

export async function chooseAgent(name: string, options: AgentOptions): Promise<ChosenAgent> {
  const { dialect, scrollUnit, observe } = options;
  const isFile = /\.[cm]?[jt]sx?$/.test(name);
  if (name.startsWith("exec:")) return { agent: execAgent(name.slice("exec:".length)) };
  if (!isFile && name.includes(":")) return chooseModel(name, options);
  if (name === "reference" && observe === "screenshot") {
    throw new UsageError("The reference agent reads the text observation. Use --observe both or --observe dom.");
  }
  const chosen = isFile ? await loadAgentFile(name) : { agent: agentNamed(name) };
  if (!dialect) return chosen;
  assertSeen(dialect, observe !== "dom");
  return {
    agent: inDialect(chosen.agent as Agent, DIALECTS[dialect], scrollUnit),
    facts: { ...chosen.facts, dialect, scrollUnit },
  };
}
