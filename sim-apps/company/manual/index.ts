import { calendarChapter } from "./calendar.ts";
import type { Chapter, ManualRule } from "./chapter.ts";
import { chatChapter } from "./chat.ts";
import { claimsChapter } from "./claims.ts";
import { crmChapter } from "./crm.ts";
import { docsChapter } from "./docs.ts";
import { mailChapter } from "./mail.ts";
import { sheetsChapter } from "./sheets.ts";
import { trackerChapter } from "./tracker.ts";

/** The operating manual, which is the same at every company. */
export const MANUAL: readonly Chapter[] = [
  docsChapter,
  mailChapter,
  chatChapter,
  calendarChapter,
  crmChapter,
  sheetsChapter,
  trackerChapter,
  claimsChapter,
];

export function manualRule(id: string): ManualRule {
  const rule = MANUAL.flatMap(({ rules }) => rules).find((one) => one.id === id);
  if (!rule) throw new RangeError(`The manual has no rule "${id}".`);
  return rule;
}
