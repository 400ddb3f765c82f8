import { UsageError } from "../../core/errors.ts";
import { anthropic } from "./anthropic.ts";
import { browsergym } from "./browsergym.ts";
import type { Dialect } from "./dialect.ts";
import { gemini } from "./gemini.ts";
import { native } from "./native.ts";
import { openai } from "./openai.ts";
import { pyautogui } from "./pyautogui.ts";
import { qwen3, qwen25, qwen35 } from "./qwen.ts";
import { uiTars, uiTars15 } from "./ui-tars.ts";

export const DIALECTS = {
  native,
  anthropic,
  openai,
  gemini,
  "qwen2.5": qwen25,
  qwen3,
  "qwen3.5": qwen35,
  "ui-tars": uiTars,
  "ui-tars-1.5": uiTars15,
  pyautogui,
  browsergym,
} satisfies Record<string, Dialect>;

export type DialectName = keyof typeof DIALECTS;
export const DIALECT_NAMES = Object.keys(DIALECTS) as DialectName[];

export function assertSeen(name: DialectName, hasScreenshots: boolean, mend = "Leave out --observe dom."): void {
  if (hasScreenshots || !DIALECTS[name].aimsByPixels) return;
  throw new UsageError(`The ${name} dialect aims by pixels, so it needs screenshots. ${mend}`);
}
