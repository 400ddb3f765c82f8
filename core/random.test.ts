import { describe, expect, it } from "vitest";
import { Random } from "./random.ts";

describe("a random stream", () => {
  it("follows from its name, whatever is drawn from its other streams", () => {
    const [plain, busy] = [new Random("task", 7), new Random("task", 7)];
    busy.stream("other").id();
    expect(busy.id()).toBe(plain.id());
    expect(new Random("task", 8).id()).not.toBe(new Random("task", 7).id());
  });

  it("spreads the first draws of neighbouring seeds evenly", () => {
    const counts = [0, 0, 0, 0];
    for (let seed = 0; seed < 2000; seed++) counts[new Random(seed).int(0, 3)]!++;
    for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(70);
  });

  it("refuses a draw that cannot be made", () => {
    const random = new Random(1);
    for (const draw of [
      () => random.pick([]),
      () => random.sample([1], 2),
      () => random.int(2, 1),
      () => random.weighted([]),
    ]) {
      expect(draw).toThrow(RangeError);
    }
  });
});
