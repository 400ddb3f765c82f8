import type { Agent, AgentContext } from "../core/agent.ts";
import { stepWordsSchema } from "../core/contracts/trajectory.ts";
import { parseUsage } from "../core/errors.ts";
import type { Player } from "../core/task.ts";

/** An episode as a user's own agent gets it. Nothing in it leads to the task's facts or checks. */
export type AgentEpisode = Player & Pick<AgentContext, "note" | "signal">;

/** The default export of an agent's file. */
export type AgentFunction = (episode: AgentEpisode) => Promise<void>;

export function ownAgent(name: string, play: AgentFunction): Agent {
  return {
    author: { kind: "model", name },
    play: async (player, { note, signal }) =>
      play({
        instruction: player.instruction,
        get observation() {
          return player.observation;
        },
        step: (action) => player.step(action),
        note: (words) => note(parseUsage(stepWordsSchema.strict(), words, "note")),
        signal,
      }),
  };
}
