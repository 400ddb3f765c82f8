/** Carries a golden to another look or viewport, by the elements that its actions reached. */

import { type Action, actionSchema, type Point, type Target } from "../core/contracts/action.ts";
import type { Notes } from "../core/contracts/notes.ts";
import type { Box, PageElement } from "../core/contracts/observation.ts";
import type { ResetSettings } from "../core/contracts/settings.ts";
import type { SavedStep } from "../core/contracts/trajectory.ts";
import { quote } from "../core/errors.ts";
import { elementAt, mapTargets, targetsOf } from "../core/targets.ts";
import type { Catalog } from "../core/task.ts";
import { traceOf } from "../graders/mutants/trace.ts";
import type { Harness } from "../harness/harness.ts";
import type { Recordings } from "../recorder/recordings.ts";
import { saveEpisode } from "../recorder/save-episode.ts";
import { unseenValues } from "../recorder/scrutiny.ts";
import { EvidenceReader, type Trajectory } from "../recorder/trajectory.ts";
import { Screen } from "../tasks/kit/screen.ts";

/** The copy cannot go where the golden went. */
class Strayed extends Error {}

type Seen = NonNullable<SavedStep["observation"]>;

const alike = (elements: readonly PageElement[] = [], { role, name }: PageElement) =>
  elements.filter((one) => one.role === role && one.name === name);

/** The point that lies in one box as this one lies in the other. */
function moved({ x, y }: Point, from: Box, to: Box): Point {
  return {
    x: Math.floor(to.x + ((x - from.x) / from.width) * to.width),
    y: Math.floor(to.y + ((y - from.y) / from.height) * to.height),
  };
}

/** The action, aimed at the same elements on this screen. It scrolls to the first if it must. */
async function carried(action: Action, saved: SavedStep, before: Seen, screen: Screen): Promise<Action> {
  const reached = targetsOf(action).map((target, at) => elementAt(before.elements ?? [], target, saved.hits?.[at]));
  const [first] = reached;
  if (first && action.type !== "scroll" && alike(screen.observation.elements, first).length === 0) {
    const { role, name } = first;
    await screen.find({ role, name, where: ({ ref }) => ref !== undefined }).catch(() => {
      throw new Strayed(`step ${saved.index} finds no ${role} ${quote(name, 60)}`);
    });
  }
  const { elements, screenshot } = screen.observation;
  return mapTargets(action, (target, at): Target => {
    const [element, point = target] = [reached[at], saved.points[at]];
    const twins = element ? alike(elements, element) : [];
    const twin = element && (twins[alike(before.elements, element).indexOf(element)] ?? twins[0]);
    // Where a drag ends within its element matters, as in a calendar's column.
    if (twin) return action.type === "drag" && "x" in point ? moved(point, element.box, twin.box) : { ref: twin.ref };
    if (!("x" in point && before.screenshot && screenshot)) throw new Strayed(`step ${saved.index} has no target`);
    return moved(point, { x: 0, y: 0, ...before.screenshot }, { x: 0, y: 0, ...screenshot });
  });
}

export type Carried = { readonly copy: string } | { readonly refusal: string };

interface Carrying {
  readonly harness: Harness;
  readonly catalog: Catalog;
  readonly into: Recordings;
}

/** Keeps the copy only if it passes, ends as the golden does, and shows every value that it types. */
export function carry(golden: Trajectory, notes: Notes, settings: ResetSettings, tools: Carrying): Promise<Carried> {
  const { author, instruction } = golden.manifest;
  const stateOf = async (one: Trajectory) =>
    traceOf(await new EvidenceReader().read(one), tools.catalog.get(settings.task).apps).key;
  /** The copy's number for each of the golden's steps. */
  const numbers = [0];

  const attempt: Parameters<typeof saveEpisode>[2] = async ({ browser }, step) => {
    const screen = new Screen({
      instruction,
      step,
      get observation() {
        return browser.observation;
      },
    });
    for (const saved of golden.steps.slice(1)) {
      const action = actionSchema.safeParse(saved.action).data;
      const before = golden.steps[saved.index - 1]?.observation;
      if (action && before && !saved.observation?.error) {
        const next = await carried(action, saved, before, screen);
        if (browser.hasEnded) throw new Strayed(`the episode ends before step ${saved.index}`);
        const { error } = (await step(next)).observation;
        if (error) throw new Strayed(`step ${saved.index} fails: ${error.replace(/\.$/, "")}`);
      }
      numbers.push(browser.steps.length);
    }
  };

  const keep = async (copy: Trajectory): Promise<Carried> => {
    if (copy.result.verdict.status !== "passed") throw new Strayed("it does not pass");
    if ((await stateOf(copy)) !== (await stateOf(golden))) throw new Strayed("it ends in another state");
    const unseen = unseenValues(instruction, copy.steps);
    const known = unseenValues(instruction, golden.steps).map(({ value }) => value);
    const hidden = unseen.find(({ value }) => !known.includes(value));
    if (hidden) throw new Strayed(`it gives ${quote(hidden.value)}, which no screen of this size showed`);
    const { takenOver, usedUndo } = notes;
    const { dir } = await tools.into.file(copy, {
      ...{ golden: true, derivedFrom: golden.dir, usedUndo, unseen },
      steps: Object.fromEntries(Object.entries(notes.steps).map(([step, note]) => [numbers[Number(step)], note])),
      takenOver: takenOver && { ...takenOver, step: numbers[takenOver.step] ?? 0 },
    });
    return { copy: dir };
  };

  return tools.into
    .withPlace(settings.task, (place) => saveEpisode(tools.harness, { ...place, settings, author }, attempt).then(keep))
    .catch((error) => {
      if (error instanceof Strayed) return { refusal: `No copy is kept: ${error.message}.` };
      throw error;
    });
}
