import type { Call, Dialect, Sight } from "../../agents/dialects/dialect.ts";
import { orUnreadable, Translator } from "../../agents/dialects/translator.ts";
import { type Action, actionSchema, type Point, type Target } from "../../core/contracts/action.ts";
import type { Notes, StepNote } from "../../core/contracts/notes.ts";
import type { Observation, PageElement } from "../../core/contracts/observation.ts";
import type { SavedStep } from "../../core/contracts/trajectory.ts";
import { UsageError } from "../../core/errors.ts";
import { centreOf, elementAt, mapTargets } from "../../core/targets.ts";
import type { Trajectory } from "../trajectory.ts";
import type { ExportedImage, ImageFolder } from "./images.ts";

export type Observe = "screenshot" | "dom" | "both";

export type View = Omit<Observation, "screenshot"> & { readonly image?: ExportedImage | undefined };

export interface Turn extends StepNote {
  /** Counted from 1, as the report counts steps. */
  readonly step: number;
  readonly before: View;
  /** Undefined where the agent sent something that is no action. */
  readonly action: Action | undefined;
  /** The action in the dialect's words. There are none where it cannot be said in them. */
  readonly calls: readonly Call[];
  /** The author's own, and carried out without an error, and so fit to learn from. */
  readonly isSound: boolean;
  /** The element that it was aimed at, and the point where it landed, in the exported image's pixels. */
  readonly hit: { readonly element: PageElement; readonly point: Point } | undefined;
}

/** A trajectory as a learner may see it: with no facts, records or checks. */
export interface Demonstration {
  readonly source: {
    readonly task: string;
    readonly version: number;
    readonly seed: number;
    readonly difficulty: number;
    readonly author: string;
    readonly author_kind: string;
    readonly reward: number | null;
    readonly golden: boolean;
    /** A copy of a golden, carried to another look. */
    readonly derived: boolean;
  };
  readonly instruction: string;
  readonly sight: Sight;
  readonly dialect: Dialect;
  readonly turns: readonly Turn[];
  /** Undefined where the last step broke the page. */
  readonly last: View | undefined;
}

function turnOf(saved: SavedStep, before: View, sight: Sight, notes: Notes, translator: Translator): Turn {
  const { elements = [], image } = before;
  const { x: scaleX = 1, y: scaleY = 1 } = image?.scale ?? {};
  const scale = ({ x, y }: Point): Point => ({ x: Math.floor(x * scaleX), y: Math.floor(y * scaleY) });
  const sent = actionSchema.safeParse(saved.action).data;
  let isSound = sent !== undefined && saved.observation !== null && saved.observation.error === undefined;
  isSound &&= saved.index > (notes.takenOver?.step ?? 0);
  let hit: Turn["hit"];

  const retarget = (target: Target, index: number): Target => {
    const element = elementAt(elements, target, saved.hits?.[index]);
    const landed = "ref" in target ? (saved.points[index] ?? (element && centreOf(element.box))) : target;
    if (index === 0 && element && landed) {
      const { width, height } = element.box;
      const box = { ...scale(element.box), width: Math.ceil(width * scaleX), height: Math.ceil(height * scaleY) };
      hit = { element: { ...element, box }, point: scale(landed) };
    }
    if ("ref" in target && sight.text && sent && translator.takesRefsIn(sent)) return target;
    if (landed && sight.screenshot) return scale(landed);
    // It cannot be said in what the learner is shown.
    isSound = false;
    return target;
  };
  let action = sent && mapTargets(sent, retarget);
  if (action?.type === "scroll") {
    const { dx, dy } = action;
    action = { ...action, dx: dx && Math.round(dx * scaleX), dy: dy && Math.round(dy * scaleY) };
  }
  if (action?.type === "zoom") {
    const { width, height } = action.region;
    const size = { width: Math.ceil(width * scaleX), height: Math.ceil(height * scaleY) };
    action = { ...action, region: { ...scale(action.region), ...size } };
  }
  const said = orUnreadable(() => (action ? translator.callsOf(action) : []));
  const calls = "unreadable" in said ? [] : said;
  isSound &&= calls.length > 0;
  return {
    reasoning: saved.reasoning,
    ...notes.steps[saved.index],
    step: saved.index,
    before,
    action,
    calls,
    isSound,
    hit,
  };
}

export async function demonstrationOf(
  trajectory: Trajectory,
  notes: Notes,
  { observe, dialect, scrollUnit }: { observe: Observe; dialect: Dialect; scrollUnit?: number | undefined },
  images: ImageFolder,
): Promise<Demonstration> {
  const { manifest, steps, result } = trajectory;
  const { task, seed, difficulty, observe: saved } = manifest.settings;
  if (manifest.replayable === false)
    throw new UsageError("Its agent drove the browser itself or called the apps' tools, so it has no actions.");
  if (observe !== "dom" && !saved.screenshot) throw new UsageError("It has no screenshots. Give --observe dom.");
  if (observe !== "screenshot" && !saved.text) throw new UsageError("It has no text. Give --observe screenshot.");

  const views: (View | undefined)[] = [];
  for (const { observation } of steps) {
    const shot = observe === "dom" ? undefined : observation?.screenshot;
    views.push(observation ? { ...observation, image: shot && (await images.add(trajectory, shot)) } : undefined);
  }
  const sight = { screenshot: views[0]?.image, text: observe !== "screenshot" };
  const translator = new Translator(dialect, sight.screenshot, scrollUnit);
  const { name: author, kind: author_kind } = manifest.author;
  const { reward } = result.verdict;
  return {
    source: {
      task,
      version: manifest.versions.task,
      seed,
      difficulty,
      author,
      author_kind,
      reward,
      golden: notes.golden === true,
      derived: notes.derivedFrom !== undefined,
    },
    instruction: manifest.instruction,
    sight,
    dialect,
    turns: steps
      .slice(1)
      .flatMap((step, index) => (views[index] ? [turnOf(step, views[index], sight, notes, translator)] : [])),
    last: views.at(-1),
  };
}
