import { z } from "zod";
import {
  ACTION_LIMITS,
  type Action,
  type ActionOf,
  actionSchema,
  modifierSchema,
  type Point,
  pointSchema,
} from "../core/contracts/action.ts";

/** What a person's mouse and keyboard did, in screenshot pixels. */
export const rawInputSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("press"),
    point: pointSchema,
    button: z.enum(["left", "middle", "right"]),
    modifiers: z.array(modifierSchema).max(4),
    /** 2 for the second press of a double click, as their own system counts. */
    count: z.int().min(1),
  }),
  z.object({ kind: z.literal("move"), point: pointSchema }),
  z.object({ kind: z.literal("release"), point: pointSchema }),
  z.object({ kind: z.literal("wheel"), point: pointSchema, dx: z.int(), dy: z.int() }),
  /** Finished text: after any dead key, AltGr or input method. */
  z.object({ kind: z.literal("text"), text: z.string().min(1).max(ACTION_LIMITS.text) }),
  /** A chord, or a choice from the toolbar. */
  z.object({ kind: z.literal("action"), action: actionSchema.refine(({ type }) => type !== "finish") }),
]);
export type RawInput = z.infer<typeof rawInputSchema>;

type Input = Exclude<Action, ActionOf<"finish">>;

export type Distilled =
  | { readonly kind: "step"; readonly action: Input }
  /** The page gets `input`, and the latest step becomes `action`. */
  | { readonly kind: "amend"; readonly input: Input; readonly action: Input }
  /** The pointer came to rest. It is a step only if it turns out to matter. */
  | { readonly kind: "hover"; readonly action: ActionOf<"hover"> };

/** A hand moves this far during a click. */
const JITTER_PX = 4;
/** And this far during one turn of the wheel. */
const WHEEL_DRIFT_PX = 40;
/** A drag that strays this far from a straight line keeps the point where it did. */
const BEND_PX = 24;
const MAX_PATH = 2000;
/** A longer `type` is not taken key by key. */
const MAX_TYPED = 200;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const isNear = (target: ActionOf<"scroll">["target"], point: Point, pixels: number) =>
  target !== undefined && "x" in target && distance(target, point) <= pixels;

/** The points between the ends at which a path turns. */
function bendsOf(path: readonly Point[], depth = 3): Point[] {
  const [from, to] = [path[0], path.at(-1)];
  if (!from || !to || depth === 0) return [];
  const length = distance(from, to);
  const offsets = path.map((point) =>
    length <= JITTER_PX
      ? distance(from, point)
      : Math.abs((to.x - from.x) * (from.y - point.y) - (from.x - point.x) * (to.y - from.y)) / length,
  );
  const at = offsets.indexOf(Math.max(...offsets));
  if ((offsets[at] ?? 0) < BEND_PX) return [];
  return [...bendsOf(path.slice(0, at + 1), depth - 1), path[at] as Point, ...bendsOf(path.slice(at), depth - 1)];
}

/** Turns raw input into an agent's actions: keys into `type`, a turn of the wheel into `scroll`, and so on. */
export class Distiller {
  #last: Input | undefined;
  #held: (Extract<RawInput, { kind: "press" }> & { path: Point[] }) | undefined;

  take(raw: RawInput): Distilled | undefined {
    const distilled = this.#distil(raw);
    if (distilled && distilled.kind !== "hover") this.#last = distilled.action;
    return distilled;
  }

  /** Whatever comes next starts a step of its own. */
  closeStep(): void {
    this.#last = undefined;
  }

  #distil(raw: RawInput): Distilled | undefined {
    switch (raw.kind) {
      case "press":
        this.#held = { ...raw, path: [raw.point] };
        return undefined;
      case "move":
        if (!this.#held) return { kind: "hover", action: { type: "hover", target: raw.point } };
        if (this.#held.path.length < MAX_PATH) this.#held.path.push(raw.point);
        return undefined;
      case "release":
        return this.#release(raw.point);
      case "wheel":
        return this.#wheel(raw);
      case "text":
        return this.#type(raw.text);
      case "action":
        return this.#erase(raw.action) ?? { kind: "step", action: raw.action as Input };
    }
  }

  #release(point: Point): Distilled | undefined {
    const [held, last] = [this.#held, this.#last];
    this.#held = undefined;
    if (!held) return undefined;
    const { point: from, button, modifiers } = held;
    const via = bendsOf([...held.path, point]);
    if (button === "left" && (distance(from, point) > JITTER_PX || via.length > 0)) {
      return { kind: "step", action: { type: "drag", from, to: point, ...(via.length > 0 && { via }) } };
    }
    const isRepeat =
      last?.type === "click" && (last.button ?? "left") === button && isNear(last.target, from, JITTER_PX);
    if (isRepeat && held.count <= 3 && held.count === (last.count ?? 1) + 1) {
      const action = { ...last, count: held.count };
      return { kind: "amend", input: action, action };
    }
    const how = { ...(button !== "left" && { button }), ...(modifiers.length > 0 && { modifiers }) };
    return { kind: "step", action: { type: "click", target: from, ...how } };
  }

  #wheel({ point, dx, dy }: Extract<RawInput, { kind: "wheel" }>): Distilled | undefined {
    if (dx === 0 && dy === 0) return undefined;
    const scroll = (target: ActionOf<"scroll">["target"], x: number, y: number): Input => ({
      type: "scroll",
      target,
      ...(x !== 0 && { dx: x }),
      ...(y !== 0 && { dy: y }),
    });
    const last = this.#last;
    // A turn back is a step of its own: the person has seen something, and the pane may have met its end.
    if (last?.type === "scroll" && isNear(last.target, point, WHEEL_DRIFT_PX)) {
      const { target, dx: x = 0, dy: y = 0 } = last;
      if (x * dx >= 0 && y * dy >= 0)
        return { kind: "amend", input: scroll(target, dx, dy), action: scroll(target, x + dx, y + dy) };
    }
    return { kind: "step", action: scroll(point, dx, dy) };
  }

  /** The text of the latest step, if keys may be added to it. */
  get #typed(): string | undefined {
    return this.#last?.type === "type" && !this.#last.paste ? this.#last.text : undefined;
  }

  #type(text: string): Distilled {
    const [typed, input] = [this.#typed, { type: "type", text } as const];
    if (typed === undefined || typed.length + text.length > MAX_TYPED) return { kind: "step", action: input };
    return { kind: "amend", input, action: { type: "type", text: typed + text } };
  }

  /** A typo that is mended at once leaves no trace. The first character stays, since it may have replaced a selection. */
  #erase(input: Action): Distilled | undefined {
    const typed = this.#typed;
    if (input.type !== "key" || input.keys !== "Backspace" || !typed || !/.[ -~]$/.test(typed)) return undefined;
    return { kind: "amend", input, action: { type: "type", text: typed.slice(0, -1) } };
  }
}
