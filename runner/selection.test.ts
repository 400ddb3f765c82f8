import { describe, expect, it } from "vitest";
import type { Catalog } from "../core/task.ts";
import { parseSeeds, selectTasks } from "./selection.ts";

describe("seeds", () => {
  it.each([
    ["7", [7]],
    ["0-2", [0, 1, 2]],
    [" 1 - 2, 10,2 ", [1, 2, 10]],
    ["4294967295", [4294967295]],
  ])("reads %j", (text, seeds) => expect(parseSeeds(text)).toEqual(seeds));

  it.each([
    ["", "neither a whole number"],
    ["abc", '"abc" is neither'],
    ["-1", "neither a whole number"],
    ["1.5", "neither a whole number"],
    ["1,,2", "neither a whole number"],
    ["5-1", "runs backwards"],
    ["4294967296", "the largest seed"],
    ["1-999999999", "at most 100000 seeds"],
  ])("refuses %j", (text, cause) => expect(() => parseSeeds(text)).toThrow(cause));
});

describe("task patterns", () => {
  const catalog = { tasks: ["crm/merge", "mail/archive", "mail/forward"].map((id) => ({ id })) } as unknown as Catalog;
  const ids = (...patterns: string[]) => selectTasks(catalog, patterns).map(({ id }) => id);

  it("take ids, folders and globs, each task once", () => {
    expect(ids()).toHaveLength(3);
    expect(ids("*")).toHaveLength(3);
    expect(ids("mail")).toEqual(["mail/archive", "mail/forward"]);
    expect(ids("mail/*", "mail/forward")).toEqual(["mail/archive", "mail/forward"]);
    expect(ids("*erg*")).toEqual(["crm/merge"]);
  });

  it("refuse a pattern that matches nothing, even beside one that does", () => {
    expect(() => ids("crm/*", "mail/archve")).toThrow('No task matches "mail/archve". Did you mean "mail/archive"?');
    expect(() => selectTasks({ tasks: [{ id: "mail/find-order-number" }] } as never, ["mail/find-ordr"])).toThrow(
      "Did you mean",
    );
    expect(() => ids("")).toThrow("No task matches");
  });
});
