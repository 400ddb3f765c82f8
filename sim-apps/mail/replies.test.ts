import { describe, expect, it } from "vitest";
import { isEmail, parseAddresses } from "./addresses.ts";
import { answerHeaders } from "./replies.ts";
import { ANA, LI, ME, OTHER_ANA } from "./testing/sample-mailbox.ts";

describe("answerHeaders", () => {
  const received = { from: LI, to: [ME, ANA], cc: [OTHER_ANA, LI, ME], subject: "RE: Quote" };

  it("replies to the sender alone, with one prefix", () => {
    expect(answerHeaders(received, "reply", ME.email)).toEqual({ to: [LI], cc: [], subject: "RE: Quote" });
  });

  it("replies to all but oneself, each once", () => {
    expect(answerHeaders(received, "replyAll", ME.email)).toMatchObject({ to: [LI, ANA], cc: [OTHER_ANA] });
  });

  it("follows up one's own message to its recipients", () => {
    expect(answerHeaders({ ...received, from: ME }, "reply", ME.email).to).toEqual([ANA]);
  });

  it("forwards to nobody yet", () => {
    expect(answerHeaders(received, "forward", ME.email)).toEqual({ to: [], cc: [], subject: "Fwd: RE: Quote" });
  });
});

describe("addresses", () => {
  it("are read from a pasted list, with what is no address kept as typed", () => {
    expect(parseAddresses('"Wei, Li" <LI@b.example>; a@b.example c@b.example,, Ana Q')).toEqual([
      { name: "Wei, Li", email: "li@b.example" },
      { name: "", email: "a@b.example" },
      { name: "", email: "c@b.example" },
      { name: "", email: "Ana Q" },
    ]);
  });

  it("are valid only with a local part and a full domain", () => {
    const typed = ["o'neil+x@a-b.example", "a@b", "a..b@c.example", "@b.example", "a b@c.example", "a@-b.example"];
    expect(typed.filter(isEmail)).toEqual([typed[0]]);
  });
});
