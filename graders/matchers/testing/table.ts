import { expect, it } from "vitest";
import type { CheckOutcome } from "../../../core/task.ts";

/** One text a line, in which ⏎ stands for a line break. */
export function lines(texts: string): string[] {
  return texts.split("\n").flatMap((line) => (line.trim() === "" ? [] : line.trim().replaceAll("⏎", "\n")));
}

export function table(judge: (text: string) => CheckOutcome, { accepts = "", rejects = "" }): void {
  it.each(lines(accepts))("accepts %j", (text) => {
    expect(judge(text)).toMatchObject({ passed: true, found: text });
  });
  it.each(lines(rejects))("rejects %j", (text) => {
    expect(judge(text).passed).toBe(false);
  });
}
