import type { AppsDb } from "../../../core/app.ts";
import type { Difficulty } from "../../../core/contracts/settings.ts";
import { groupByApp } from "../../../core/world/state.ts";
import { COMPANIES_PER_SPLIT } from "../../../sim-apps/company/pool.ts";
import type { crm } from "../../../sim-apps/crm/app.ts";
import type { docs } from "../../../sim-apps/docs/app.ts";
import { type Body, spliceBetween } from "../../../sim-apps/docs/shared/body.ts";
import type { TaskFamily } from "../../kit/define-task.ts";
import { play } from "../../testing/play.ts";

type Db = AppsDb<typeof docs | typeof crm>;

/** Seeds that share one company, since generating it costs more than all else. */
export const seedAt = (index: number) => 1 + index * COMPANIES_PER_SPLIT;

/** `play` for a task in Foliary, with ways to edit a document as the editor would. */
export function rehearse<Setup extends (...args: never[]) => { brief: unknown; facts: unknown }>(
  task: TaskFamily,
  seed: number,
  difficulty: Difficulty,
) {
  const played = play<ReturnType<Setup>["brief"], ReturnType<Setup>["facts"], Db>(task, seed, difficulty);
  const bodyOf = (id: string) => (groupByApp(played.world.state) as unknown as Db).docs.documents.get(id)?.body ?? [];
  const write = (id: string, body: Body) => played.run("docs.edit", { id, ...spliceBetween(bodyOf(id), body) });
  /** Replaces the first occurrence of a text, or all of them. */
  const replace = (id: string, text: string, replacement: string, how: "replace" | "replaceAll" = "replace") =>
    write(id, JSON.parse(JSON.stringify(bodyOf(id))[how](text, () => replacement)));
  return { ...played, bodyOf, write, replace };
}
