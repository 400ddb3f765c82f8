import { z } from "zod";
import { Random } from "../random.ts";

const appearanceSchema = z.strictObject({
  /** `alternate` is a second light theme. */
  theme: z.enum(["light", "dark", "alternate"]).default("light"),
  density: z.enum(["comfortable", "compact"]).default("comfortable"),
  /** `mirrored` puts the navigation on the other side. */
  layout: z.enum(["standard", "mirrored"]).default("standard"),
});
/** How the apps are drawn. Each part is a `data-` attribute of `<html>`. */
export type Appearance = z.infer<typeof appearanceSchema>;

export const LOOK_NAMES = ["default", "dark", "compact", "wide", "mixed"] as const;
export type LookName = (typeof LOOK_NAMES)[number];

export const lookSchema = z.union(
  [z.enum(LOOK_NAMES), appearanceSchema],
  `a look is one of ${LOOK_NAMES.join(", ")}, or { theme, density, layout }`,
);
export type Look = z.infer<typeof lookSchema>;

interface ResolvedLook {
  readonly appearance: Appearance;
  readonly viewport: { readonly width: number; readonly height: number };
}

const PLAIN = appearanceSchema.parse({});
const LAPTOP = { width: 1280, height: 800 };

const NAMED: Record<Exclude<LookName, "mixed">, ResolvedLook> = {
  default: { appearance: PLAIN, viewport: LAPTOP },
  dark: { appearance: { ...PLAIN, theme: "dark" }, viewport: LAPTOP },
  compact: { appearance: { ...PLAIN, density: "compact" }, viewport: { width: 1024, height: 700 } },
  wide: { appearance: { ...PLAIN, theme: "alternate", layout: "mirrored" }, viewport: { width: 1600, height: 900 } },
};

const MIXED_VIEWPORTS = [LAPTOP, { width: 1366, height: 768 }, { width: 1440, height: 900 }, NAMED.wide.viewport];

/** `mixed` draws each part by the seed. */
export function resolveLook(look: Look, seed: number): ResolvedLook {
  if (typeof look === "object") return { appearance: look, viewport: LAPTOP };
  if (look !== "mixed") return NAMED[look];
  const random = new Random("look", seed);
  const { theme, density, layout } = appearanceSchema.shape;
  return {
    appearance: {
      theme: random.pick(theme.unwrap().options),
      density: random.pick(density.unwrap().options),
      layout: random.pick(layout.unwrap().options),
    },
    viewport: random.pick(MIXED_VIEWPORTS),
  };
}
