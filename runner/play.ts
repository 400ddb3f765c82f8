import type { Agent } from "../core/agent.ts";
import { messageOf } from "../core/errors.ts";
import { Random } from "../core/random.ts";
import type { Player } from "../core/task.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";

/**
 * Lets an agent play an episode, and leaves it ready to grade. A failure of `afterStep`, such as a full disk, is thrown
 * and never blamed on the agent.
 */
export async function play(
  episode: TaskEpisode,
  agent: Agent,
  attempt: number,
  afterStep?: () => Promise<void>,
): Promise<void> {
  const { browser, hosted, settings } = episode;
  const { task, instruction, brief } = hosted.staged;
  let lastAfterStep: Promise<void> | undefined;
  const player: Player = {
    instruction,
    get observation() {
      return browser.observation;
    },
    async step(action) {
      await lastAfterStep;
      try {
        return await episode.step(action);
      } finally {
        lastAfterStep = afterStep?.();
        await lastAfterStep;
      }
    },
  };
  try {
    await agent.play(player, { task, brief, random: new Random("agent", task.id, settings.seed, attempt) });
  } catch (error) {
    browser.cutOff(messageOf(error));
  }
  await lastAfterStep;
  await episode.askJudge();
}
