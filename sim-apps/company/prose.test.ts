import { describe, expect, it } from "vitest";
import { Random } from "../../core/random.ts";
import { counted, factsOf, Writer } from "./prose.ts";

describe("Writer", () => {
  const writer = () => new Writer(new Random("prose"));

  it("fills facts, with a capital where the placeholder has one", () => {
    expect(writer().write("{Noun} for {org}.", factsOf({ noun: "labeler", org: "Avnora Inc." }))).toBe(
      "Labeler for Avnora Inc.",
    );
  });

  it("uses every wording before it repeats one", () => {
    const one = writer();
    expect([1, 2, 3].map(() => one.write("[a|b|c]")).sort()).toEqual(["a", "b", "c"]);
  });

  it("keeps linked choices in step", () => {
    expect(writer().write("<tea|soup> in a <cup|[bowl|bowl]>", undefined, 3)).toBe("soup in a bowl");
  });

  it("names a missing fact or bracket", () => {
    expect(() => writer().write("Hi {nobody}")).toThrow('no fact "nobody"');
    expect(() => writer().write("[a|b")).toThrow("Unbalanced");
  });
});

it("counts things with the right article and plural", () => {
  const phrases = [counted(1, "autoclave"), counted(1, "UV sterilizer"), counted(3, "labeler"), counted(12, "booster")];
  expect(phrases).toEqual(["an autoclave", "a UV sterilizer", "three labelers", "12 boosters"]);
});
