import { z } from "zod";
import { type Action, actionSchema, type Target } from "../../core/contracts/action.ts";
import type { PageElement } from "../../core/contracts/observation.ts";
import type { Manifest } from "../../core/contracts/trajectory.ts";
import { quote } from "../../core/errors.ts";
import { elementAt, targetsOf } from "../../core/targets.ts";

/** What a trajectory's steps are. */
export type StepKind = "actions" | "frames" | "calls";

export function stepKindOf({ replayable, versions }: Manifest): StepKind {
  if (replayable !== false) return "actions";
  return versions.browser === "none" ? "calls" : "frames";
}

const toolCallSchema = z.object({ tool: z.string(), arguments: z.record(z.string(), z.unknown()) });

function describeOther(sent: unknown) {
  const call = toolCallSchema.safeParse(sent).data;
  return { verb: call?.tool ?? "invalid", details: JSON.stringify(call?.arguments ?? sent ?? null).slice(0, 160) };
}

const typed = (text: string) => quote(text.replaceAll("\n", "↵"), 160);

function detailsOf(action: Action, name: (target: Target) => string): (string | false | undefined)[] {
  switch (action.type) {
    case "click":
      return [
        action.modifiers?.join("+"),
        action.button,
        (action.count ?? 1) > 1 && `×${action.count}`,
        name(action.target),
      ];
    case "mouse":
      return [action.button, action.op, name(action.target)];
    case "zoom":
      return [`${action.region.width}×${action.region.height} at`, name(action.region)];
    case "hover":
    case "focus":
      return [name(action.target)];
    case "type":
      return [typed(action.text)];
    case "fill":
      return [name(action.target), "with", typed(action.text)];
    case "key":
      return [action.keys, action.op, (action.repeat ?? 1) > 1 && `×${action.repeat}`];
    case "scroll":
      return [Boolean(action.dx) && `${action.dx} px across`, Boolean(action.dy) && `${action.dy} px`];
    case "drag":
      return [name(action.from), "onto", name(action.to)];
    case "select":
      return [action.values.map((value) => quote(value)).join(", "), "in", name(action.target)];
    case "upload":
      return [action.files.join(", ") || "nothing"];
    case "dialog":
      return [action.accept ? "accept" : "dismiss", action.text && quote(action.text)];
    case "navigate":
      return [action.to];
    case "tab":
      return [action.op, action.index?.toString()];
    case "wait":
      return [`${action.ms} ms`];
    case "finish":
      return [action.infeasible && "as infeasible", action.answer !== undefined && typed(action.answer)];
  }
}

/** An action in words, with targets named by the elements of the observation before it. */
export function describeAction(
  sent: unknown,
  elements: readonly PageElement[] = [],
  hits: readonly (string | null)[] = [],
): { verb: string; details: string } {
  const parsed = actionSchema.safeParse(sent);
  if (!parsed.success) return describeOther(sent);
  const name = (target: Target) => {
    const element = elementAt(elements, target, hits[targetsOf(parsed.data).indexOf(target)] ?? null);
    if (element && (element.name || "ref" in target)) return `${element.role} ${quote(element.name, 50)}`;
    return "ref" in target ? target.ref : `(${target.x}, ${target.y})`;
  };
  return { verb: parsed.data.type, details: detailsOf(parsed.data, name).filter(Boolean).join(" ") };
}
