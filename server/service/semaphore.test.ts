import { setImmediate as settled } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { Semaphore } from "./semaphore.ts";

describe("a semaphore", () => {
  it("lets no small request pass a large one", async () => {
    const semaphore = new Semaphore(3);
    const granted: number[] = [];
    for (const count of [2, 3, 1]) void semaphore.acquire(count).then(() => granted.push(count));
    await settled();
    expect([granted, semaphore.free, semaphore.waiting]).toEqual([[2], 1, 4]);
    semaphore.release(2);
    await settled();
    expect([granted, semaphore.free, semaphore.waiting]).toEqual([[2, 3], 0, 1]);
  });

  it("lets in those behind a request that gives up", async () => {
    const semaphore = new Semaphore(2);
    const giveUp = new AbortController();
    await semaphore.acquire();
    const [large, small] = [semaphore.acquire(2, giveUp.signal), semaphore.acquire(1)];
    giveUp.abort(new Error("gave up"));
    await expect(large).rejects.toThrow("gave up");
    await small;
    expect([semaphore.free, semaphore.waiting]).toEqual([0, 0]);
  });

  it("ignores a signal once the units are granted", async () => {
    const semaphore = new Semaphore(1);
    const giveUp = new AbortController();
    await semaphore.acquire();
    const waiting = semaphore.acquire(1, giveUp.signal);
    semaphore.release();
    giveUp.abort();
    await waiting;
    expect([semaphore.free, semaphore.waiting]).toEqual([0, 0]);
  });

  it("takes its unit back from work that throws", async () => {
    const semaphore = new Semaphore(1);
    await expect(semaphore.run(() => Promise.reject(new Error("broke")))).rejects.toThrow("broke");
    expect(semaphore.free).toBe(1);
  });
});
