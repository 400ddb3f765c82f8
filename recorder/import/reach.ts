import type { Action, Point, Target } from "../../core/contracts/action.ts";
import { quote } from "../../core/errors.ts";
import type { BrowserEpisode } from "../../harness/episode.ts";
import type { Found } from "../../harness/page/protocol.ts";
import type { Aim } from "./flow.ts";

/** Scrolls, hovers and waits that may be spent on reaching one element. */
export const MAX_DETOURS = 5;
export const PAUSE: Action = { type: "wait", ms: 1000 };
const ARIA = /^aria\/(.+?)(?:\[role="(\w+)"\])?$/s;

const offsetOf = ({ offsetX: x, offsetY: y }: Aim): Point | undefined =>
  x === undefined || y === undefined ? undefined : { x, y };

export const nothingMatches = ({ selectors }: Aim) =>
  new Error(`Nothing that can be reached matches ${quote(selectors.flat().join(", "), 200)}.`);

/** By the first selector, other than a name, that matches exactly one element. */
export async function query(browser: BrowserEpisode, aim: Aim): Promise<Found | undefined> {
  for (const chain of aim.selectors.filter((one) => !one.some((part) => part.startsWith("aria/")))) {
    const found = await browser.find(chain, offsetOf(aim), aim.frame);
    if (found) return found;
  }
  return undefined;
}

/** The one control on screen with the recorded name. Names outlast a page's generated ids and classes. */
function named({ observation }: BrowserEpisode, aim: Aim): Target | undefined {
  const chain = aim.selectors.find(([first = ""]) => ARIA.test(first)) ?? [];
  const [, name, role] = ARIA.exec(chain[0] ?? "") ?? [];
  const [element, other] = (observation.elements ?? []).filter(
    (one) => one.name === name && (!role || one.role === role),
  );
  if (!element || other || chain.slice(1).some((part) => !part.startsWith("aria/[role="))) return undefined;
  const { box, ref } = element;
  const offset = offsetOf(aim);
  const fits = offset && chain.length === 1 && offset.x >= 0 && offset.y >= 0;
  if (!fits || offset.x >= box.width || offset.y >= box.height) return { ref };
  return { x: Math.floor(box.x + offset.x), y: Math.floor(box.y + offset.y) };
}

/** Does what a person would to bring an element within reach. */
export async function reach(
  browser: BrowserEpisode,
  aim: Aim,
  act: (action: Action) => Promise<void>,
): Promise<{ target: Target; found: Found | undefined }> {
  for (let detours = 0; ; detours++) {
    const found = await query(browser, aim);
    // A name is unique only within its own frame.
    const byName = found && aim.frame?.length ? undefined : named(browser, aim);
    const target = byName ?? (found && !found.detour ? found.point : undefined);
    if (target) return { target, found };
    if (detours === MAX_DETOURS) throw nothingMatches(aim);
    await act(found?.detour ?? PAUSE);
  }
}
