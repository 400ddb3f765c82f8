import { expect, it } from "vitest";
import { probeTask } from "../tests/support/probe.ts";
import { SourceCache } from "./check-cache.ts";

it("keeps no result while the kit is run from its sources, whose edits it could not see", () => {
  const cache = new SourceCache([probeTask]);
  cache.write(probeTask, "seed 1", { faults: [] });
  expect(cache.read(probeTask, "seed 1")).toBeUndefined();
});
