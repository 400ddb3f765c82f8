import type { Observation } from "../../core/contracts/observation.ts";
import type { Sight } from "../dialects/dialect.ts";

/** What a model will be shown of an episode, going by its first observation. */
export function sightOf({ screenshot, text }: Observation): Sight {
  return {
    screenshot: screenshot && { width: screenshot.width, height: screenshot.height },
    text: text !== undefined,
  };
}
