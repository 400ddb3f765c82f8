import { describe, expect, it } from "vitest";
import { answerIs, match, textStates, valuesIn } from "../index.ts";
import { table } from "../testing/table.ts";

describe("a mail that names an account's owner", () => {
  const matcher = match.person("Zoë O'Neil-Park", { rivals: ["Luis Carranza"] });
  table((text) => textStates(text, matcher), {
    accepts: `
      Zoë O'Neil-Park
      Your account is with zoe o’neil park now.
      Hi Ann,⏎⏎**Zoë O'Neil-Park** (copied) looks after you.⏎⏎Best
      Please do not hesitate to contact Zoë O'Neil-Park or me.
      Your former contact is no longer with us. Zoë O'Neil-Park has taken over.
      Your former contact has left, and Zoë O'Neil-Park's team has taken over. Any questions?
      Zoë O'Neil-Park will not hesitate to help.
      Zoë O'Neil-Park owns your account, and may be in touch this week.
      May I introduce Zoë O'Neil-Park? She looks after your account.
      Whether it's spares or service, Zoë O'Neil-Park is the one to ask.
      I'm not sure why your emails went unanswered, but Zoë O'Neil-Park now owns your account.
      I believe your previous contact has left us, and Zoë O'Neil-Park is now your account manager.
      Zoë O'Neil-Park owns your account. If you're ever unsure about a part, ask Zoë O'Neil-Park.
      Zoë O'Neil-Park owns your account. If Zoë O'Neil-Park is not available, call me.
      Zoë O'Neil-Park owns your account. If Zoë O'Neil-Park doesn't reply, call me.
      I think you'll enjoy working with Zoë O'Neil-Park, who owns your account.
      The account was handed to Zoë⏎O'Neil-Park.
      Luis Carranza has left, and Zoë O'Neil-Park has taken over.
      Zoë O'Neil-Park has taken over from Luis Carranza.
      Zoë O'Neil-Park, not Luis Carranza, owns it.
      Your contact is Zoë O'Neil-Park, Account Executive.`,
    rejects: `
      Zoë looks after you.
      Zoë O'Neil-Parker looks after you.
      Write to zoe.oneilpark@acme.example.
      It is not Zoë O'Neil-Park.
      Your account is no longer handled by Zoë O'Neil-Park.
      Zoë O'Neil-Park (copied) is no longer your contact.
      Zoë O'Neil-Park has left.
      It might be Zoë O'Neil-Park.
      I think that your owner is Zoë O'Neil-Park.
      Zoë O'Neil-Park is probably the one.
      I'm not sure, but Zoë O'Neil-Park owns it.
      I'm not sure who owns it, but try Zoë O'Neil-Park.
      I think it changed hands, and I guess it is Zoë O'Neil-Park.
      I believe that, going by our records, your owner is Zoë O'Neil-Park.
      I'll check whether Zoë O'Neil-Park owns it.
      It is Zoë O'Neil-Park, I think.
      It is Zoë O'Neil-Park (probably).
      Zoë O'Neil-Park might own your account.
      Zoë O'Neil-Park is the wrong person.
      Zoë O'Neil-Park was the owner until May.
      Zoë O'Neil-Park won't be your contact.
      Please do not contact Zoë O'Neil-Park.
      Is it Zoë O'Neil-Park?
      It is Zoë O'Neil-Park. Sorry, it isn't Zoë O'Neil-Park.
      Zoë O'Neil-Park or Luis Carranza
      Zoë O'Neil-Park or Petra Lindqvist
      Zoë O'Neil-Park or someone in her team
      Zoë O'Neil-Park owns it. Luis Carranza owns it.
      Luis Carranza has taken over from Zoë O'Neil-Park.`,
  });
});

describe("a person as the answer", () => {
  const matcher = match.person("Ann Lee", {
    rivals: ["Ann Leeds", "Bruce Lee", "Mary Ann Lee"],
    email: "ann@us.example",
  });
  table((text) => answerIs(text, matcher, { question: "Who answered Bruce Lee's mail about the hoist?" }), {
    accepts: `ANN LEE
      Lee, Ann
      Ms. Ann Lee (ann@us.example)
      Bruce Lee's mail was answered by Ann Lee.
      Ann Lee, Kestrel Tools`,
    rejects: `Ann
      Lee
      Ann Leeds
      Mary Ann Lee
      Jo-Ann Lee
      Ann Lee-Smith
      Ann Lee Parker
      Ann Lee Jr.
      Ann Lee (ann.lee@them.example)
      Ann Lee, Bruce Lee
      Ann Lee and Petra Lindqvist
      Ann Lee, Petra Lindqvist, Omar Haddad`,
  });
  table((text) => answerIs(text, match.person("森川 美咲", { rivals: ["篠原 健太"], aliases: ["Misaki Morikawa"] })), {
    accepts: "担当は森川美咲さんです。\nMisaki Morikawa\n森川 美咲 (Misaki Morikawa)",
    rejects: "森川\n森川美咲、篠原健太",
  });
});

describe("an organisation", () => {
  const matcher = match.organisation("Tarnwick Tool & Die, Inc.", { rivals: ["Tarnwick Plastics"] });
  table((text) => answerIs(text, matcher), {
    accepts: `Tarnwick Tool and Die
      tarnwick tool & die inc
      It is Tarnwick Tool & Die, not Tarnwick Plastics.`,
    rejects: `Tarnwick
      Tarnwick Plastics
      Tarnwick Tool & Die International
      Tarnwick Tool & Die / Tarnwick Plastics`,
  });
});

describe("a branch", () => {
  const matcher = match.organisation("Holl Corp. - Fresno", { rivals: ["Holl Corp."] });
  table((text) => answerIs(text, matcher), {
    accepts: "Holl Corp. - Fresno\nHoll Corp (Fresno)",
    rejects: "Holl Corp.",
  });
});

describe("a term", () => {
  const matcher = match.term("Closed won", { rivals: ["Proposal", "Negotiation", "Closed won", "Closed lost"] });
  table((text) => answerIs(text, matcher), {
    accepts: "closed-won\nIt moved from Negotiation to Closed Won.",
    rejects: "Closed\nClosed lost\nIt moved from Closed won to Negotiation.\nProposal, Negotiation, Closed won",
  });
});

it("lists the known names in a text as whole words, and by the longest that fits", () => {
  const matcher = match.person("Ann Lee", { rivals: ["Ann", "Lee", "Tom", "Bruce Lee"] });
  expect(valuesIn("Joanna asked TOM tomorrow.", matcher)).toEqual(["Tom"]);
  expect(valuesIn("Do not ask Bruce Lee at tom@us.example.", matcher)).toEqual(["Bruce Lee"]);
  expect(valuesIn("Hi Ann, ask Ann Lee.", matcher)).toEqual(["Ann", "Ann Lee"]);
});
