import type { Agent } from "../core/agent.ts";
import { didYouMean, quote, UsageError } from "../core/errors.ts";
import { randomAgent } from "./random-agent.ts";

/** Runs the task's reference solution, which sees only the instruction and the observations. */
const referenceAgent: Agent = {
  author: { kind: "script", name: "reference" },
  async play(player, { task, brief }) {
    if (!task.reference) throw new UsageError(`The task ${task.id} has no reference solution.`);
    await task.reference(player, brief);
  },
};

/** Finishes at once. It must fail every task. */
const idleAgent: Agent = {
  author: { kind: "script", name: "idle" },
  async play(player) {
    await player.step({ type: "finish" });
  },
};

const AGENTS = [referenceAgent, idleAgent, randomAgent];
export const AGENT_NAMES = AGENTS.map(({ author }) => author.name);

export function agentNamed(name: string): Agent {
  const agent = AGENTS.find(({ author }) => author.name === name);
  if (agent) return agent;
  throw new UsageError(
    `Unknown agent ${quote(name)}.${didYouMean(name, AGENT_NAMES)} The agents are ${AGENT_NAMES.join(", ")}, PROVIDER:MODEL, exec:COMMAND or a .ts or .js file.`,
  );
}
