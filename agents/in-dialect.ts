import type { Agent } from "../core/agent.ts";
import type { Action, Target } from "../core/contracts/action.ts";
import type { Observation, StepResult } from "../core/contracts/observation.ts";
import { centreOf, mapTargets } from "../core/targets.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { Translator } from "./dialects/translator.ts";

function pointOf(target: Target, { elements = [] }: Observation): Target {
  const box = "ref" in target ? elements.find(({ ref }) => ref === target.ref)?.box : undefined;
  return box ? centreOf(box) : target;
}

/** An agent whose every action is written in a dialect and read back, which shows that a task can be done in it. */
export function inDialect(agent: Agent, dialect: Dialect, scrollUnit?: number): Agent {
  return {
    ...agent,
    fit: dialect.fit,
    play(player, context) {
      const [writer, reader] = [0, 1].map(() => new Translator(dialect, player.observation.screenshot, scrollUnit)) as [
        Translator,
        Translator,
      ];

      async function step(action: Action): Promise<StepResult> {
        const aimed = writer.takesRefsIn(action)
          ? action
          : mapTargets(action, (target) => pointOf(target, player.observation));
        const reply = dialect.print(writer.callsOf(aimed));
        context.note({ reply });
        let result: StepResult = { observation: player.observation, terminated: false, truncated: false };
        for (const call of reader.parse(reply).calls) {
          for (const read of reader.actionsOf(call, player.observation.tabs)) {
            result = await player.step(read);
            if (result.observation.error || result.terminated || result.truncated) return result;
          }
        }
        return result;
      }

      return agent.play(Object.assign(Object.create(player), { step }), context);
    },
  };
}
