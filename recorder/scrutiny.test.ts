import { expect, it } from "vitest";
import type { SavedStep } from "../core/contracts/trajectory.ts";
import { idleSteps, unseenValues } from "./scrutiny.ts";

const click = { type: "click", target: { x: 1, y: 1 } };
const stepsOf = (...rows: [action: unknown, text: string, stateHash?: string][]) =>
  rows.map(
    ([action, text, stateHash = "s"], index) => ({ index, action, stateHash, observation: { text } }) as SavedStep,
  );

it("calls a step idle only if it changed nothing, seen or unseen", () => {
  const steps = stepsOf(
    [null, "inbox"],
    [click, "inbox"],
    [click, "a mail"],
    [{ type: "key", keys: "Control+c" }, "a mail"],
    [{ type: "wait", ms: 5000 }, "a mail"],
    [click, "a mail", "starred"],
    [{ type: "finish" }, "a mail", "starred"],
  );
  expect(idleSteps(steps)).toEqual([1]);
});

it("flags a value that only a later screen shows, and none that was read or given", () => {
  const steps = stepsOf(
    [null, "Total: $12,500.00"],
    [{ type: "type", text: "Hello, 12500 for ana@x.example, by 2026-03-14" }, ""],
    [{ type: "fill", target: { ref: "e1" }, text: "PO-4411" }, "PO-4411"],
    [{ type: "finish", answer: "PO-4411, or 9,999" }, ""],
  );
  expect(unseenValues("Write to Ana@x.example.", steps)).toEqual([
    { step: 2, value: "po-4411" },
    { step: 3, value: "9999" },
  ]);
});
