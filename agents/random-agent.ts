import type { Agent } from "../core/agent.ts";
import type { Action } from "../core/contracts/action.ts";
import type { Observation } from "../core/contracts/observation.ts";
import type { Random } from "../core/random.ts";

const KEYS = ["Enter", "Escape", "Tab", "ArrowDown", "ArrowUp", "Backspace", "PageDown"];

export function randomAction(
  { elements = [], screenshot }: Observation,
  words: readonly string[],
  random: Random,
): Action {
  const anywhere = () => ({
    x: random.int(0, (screenshot?.width ?? 1) - 1),
    y: random.int(0, (screenshot?.height ?? 1) - 1),
  });
  const target = () => (elements.length > 0 ? { ref: random.pick(elements).ref } : anywhere());
  const fields = elements.filter(({ role }) => role === "textbox" || role === "searchbox");
  return random.weighted<() => Action>([
    [() => ({ type: "click", target: target() }), 12],
    [() => ({ type: "click", target: anywhere() }), 1],
    [
      () => ({ type: "fill", target: { ref: random.pick(fields).ref }, text: random.pick(words) }),
      fields.length > 0 ? 2 : 0,
    ],
    [() => ({ type: "type", text: random.pick(words) }), 1],
    [() => ({ type: "key", keys: random.pick(KEYS) }), 2],
    [() => ({ type: "scroll", target: target(), dy: random.int(-400, 600) }), 2],
    [() => ({ type: "hover", target: target() }), 1],
    [() => ({ type: "drag", from: target(), to: anywhere() }), 0.5],
  ])();
}

/** Acts at random, with the instruction's words for text, until the step limit. A task that it can pass is too easy. */
export const randomAgent: Agent = {
  author: { kind: "script", name: "random" },
  async play(player, { random }) {
    const words = player.instruction.split(/\s+/);
    for (let ended = false; !ended; ) {
      const { terminated, truncated } = await player.step(randomAction(player.observation, words, random));
      ended = terminated || truncated;
    }
  },
};
