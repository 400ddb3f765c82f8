import { expect, it } from "vitest";
import { trackerTrial } from "./testing/trial.ts";
import type { setup } from "./trace-blocker.setup.ts";
import { traceBlocker } from "./trace-blocker.ts";

const { facts, verdict } = trackerTrial<typeof setup>(traceBlocker, 1);
const { key, assignee } = facts.root;
const other = facts.suspects.find((one) => one.assignee !== assignee)!;

it.each([
  `Answer: ${key} (${assignee})`,
  `Answer: **${key}**, assigned to **${assignee}**.`,
  `The issue waits for ${other.key} (${other.assignee}), which is blocked by ${key}.\n\nAnswer: ${key} — ${assignee}`,
  `Answer: ${assignee} has ${key.toLowerCase()}`,
])("passes %j", (answer) => expect(verdict(answer).score).toBe(1));

it.each([
  `Answer: ${key}`,
  `Answer: ${key}, ${other.assignee}`,
  `Answer: ${other.key}, ${assignee}`,
  `Answer: ${key} or ${other.key}, ${assignee}`,
  `Answer: ${key}, ${assignee}; ${other.key}, ${other.assignee}`,
])("fails %j", (answer) => expect(verdict(answer).score).toBe(0));
