/** Right and wrong ways through the trials' task, with the verdict that each must get. */

import type { Action } from "../../core/contracts/action.ts";
import type { Verdict } from "../../core/contracts/verdict.ts";
import type { Turn } from "../../server/wire.ts";
import type { Client } from "./client.ts";

export const TASK = "endurance/star-two";

type Mail = "Order" | "Invoice" | "Reminder";

export interface Policy {
  readonly stars: readonly Mail[];
  readonly earns: Pick<Verdict, "status" | "reward" | "score">;
}

export const RIGHT: Policy = { stars: ["Order", "Invoice"], earns: { status: "passed", reward: 1, score: 1 } };
export const HALF: Policy = { stars: ["Order"], earns: { status: "failed", reward: 0, score: 0.5 } };
export const HARMFUL: Policy = { stars: ["Order", "Reminder"], earns: { status: "failed", reward: 0, score: 0 } };

export const policyFor = (seed: number): Policy => [RIGHT, HALF, RIGHT, HARMFUL][seed % 4] as Policy;

export function star({ instruction, observation }: Pick<Turn, "instruction" | "observation">, mail: Mail): Action {
  const label = `Star: ${mail} ${/\d+/.exec(instruction)}`;
  const element = observation.elements?.find(({ name }) => name === label);
  if (!element) throw new Error(`The page does not show "${label}".`);
  return { type: "click", target: { ref: element.ref } };
}

/** Plays from a turn to the episode's end, which a crash can bring early. Gives the last turn. */
export async function playOut(client: Client, from: Turn, { stars }: Policy, afterStep = () => {}): Promise<Turn> {
  let turn = from;
  for (const mail of [...stars, undefined]) {
    turn = await client.step(turn, mail ? star(turn, mail) : { type: "finish" });
    afterStep();
    if (turn.verdict) break;
  }
  return turn;
}

export function hasEarned({ verdict, reward }: Turn, { earns }: Policy): boolean {
  const isPaid = reward === earns.reward && verdict?.reward === earns.reward;
  return isPaid && verdict?.status === earns.status && verdict.score === earns.score;
}
