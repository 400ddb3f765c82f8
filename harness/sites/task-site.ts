import { originOf } from "../../core/app.ts";
import { resolveLook } from "../../core/contracts/look.ts";
import type { ResetSettings } from "../../core/contracts/settings.ts";
import type { Staged } from "../../core/task.ts";
import { groupByApp } from "../../core/world/state.ts";
import { Mishaps } from "../../sim-apps/kit/host/mishaps.ts";
import type { Lease } from "./lease.ts";
import type { Site } from "./site.ts";

/** A task's world, with a running copy of each of its outside apps. */
export function taskSite(
  { task, world }: Staged,
  leases: readonly Lease[],
  { look, mishaps = [], seed }: ResetSettings,
): Site {
  let reading: Lease | undefined;
  return {
    access: {
      world,
      appearance: resolveLook(look, seed).appearance,
      mishaps: new Mishaps(mishaps, seed),
      upstreams: Object.fromEntries(leases.map(({ app, url }) => [originOf(app.id), url])),
    },
    origins: world.apps.map(({ id }) => originOf(id)),
    simulated: world.apps.filter(({ adapter }) => !adapter).map(({ id }) => originOf(id)),
    startsAt: world.now,
    virtualClock: world.apps.every(({ adapter }) => adapter?.clock !== "real"),
    beginStep(step) {
      world.step = step;
    },
    advance: (ms) => world.advance(ms),
    async endStep() {
      for (const lease of leases) {
        reading = lease;
        world.mirror(lease.app.id, await lease.read());
      }
    },
    forfeit(reason) {
      if (reading) world.noteBroken(reading.app.id, reason);
    },
    hasConcluded: () => task.isOver?.(groupByApp(world.state)) === true,
  };
}
