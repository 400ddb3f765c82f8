import { apps } from "./apps.ts";
import { clicking } from "./clicking.ts";
import { dates } from "./dates.ts";
import { dragging } from "./dragging.ts";
import { editing } from "./editing.ts";
import { forms } from "./forms.ts";
import { seeing } from "./seeing.ts";
import { shapes } from "./shapes.ts";
import type { Solutions } from "./support.ts";

/** By page. Each sees the instruction and the observations, and nothing else. */
export const SOLUTIONS: Solutions = {
  ...apps,
  ...shapes,
  ...clicking,
  ...dates,
  ...dragging,
  ...editing,
  ...forms,
  ...seeing,
};
