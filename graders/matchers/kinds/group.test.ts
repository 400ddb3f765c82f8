import { describe } from "vitest";
import { answerIs, match, textStates } from "../index.ts";
import { table } from "../testing/table.ts";

const rivals = ["Ann Lee", "Omar Haddad", "Tara Yardley", "Luis Carranza", "Greg Eckhart"];
const person = (name: string) => match.person(name, { rivals });
const three = rivals.slice(0, 3).map(person);

describe("a set", () => {
  table((text) => answerIs(text, match.set(three), { question: "Who is late with a report for Greg Eckhart?" }), {
    accepts: `Tara Yardley, Ann Lee and Omar Haddad
      - Ann Lee (2 days)⏎- **Omar Haddad**⏎- Tara Yardley
      Ann Lee, Omar Haddad and Tara Yardley owe Greg Eckhart a report.
      Ann Lee, Omar Haddad and Tara Yardley, but not Luis Carranza.
      Late:⏎- Ann Lee⏎- Omar Haddad⏎- Tara Yardley⏎⏎Not late:⏎- Luis Carranza
      Luis Carranza sent his on Monday.⏎Answer: Ann Lee, Omar Haddad, Tara Yardley`,
    rejects: `Ann Lee and Omar Haddad
      Ann Lee, Omar Haddad, Tara Yardley, Luis Carranza
      Ann Lee, Omar Haddad, Tara Yardley, Greg Eckhart
      Ann Lee, Omar Haddad, Tara Yardley, Petra Lindqvist
      Ann Lee, Omar Haddad or Tara Yardley
      Ann Lee, Omar Haddad and possibly Tara Yardley
      Ann Lee, Omar Haddad, Tara Yardley and maybe Luis Carranza
      Ann Lee and Omar Haddad, but not Tara Yardley
      Not Ann Lee, Omar Haddad and Tara Yardley`,
  });
  table((text) => answerIs(text, match.set([3, 14, 15].map((value) => match.number(value)))), {
    accepts: "15,3,14\n1. 14\u23ce2. 15\u23ce3. three",
    rejects: "3, 14, 15, 92\n3-15",
  });
});

describe("a list", () => {
  table((text) => answerIs(text, match.list(three)), {
    accepts: `Ann Lee, Omar Haddad, Tara Yardley
      1. Ann Lee⏎2. Omar Haddad⏎3. Tara Yardley
      First Ann Lee, then Omar Haddad, and last Tara Yardley.
      Ann Lee > Omar Haddad > Tara Yardley
      Ann Lee → Omar Haddad → Tara Yardley`,
    rejects: `Omar Haddad, Ann Lee, Tara Yardley
      Ann Lee, Omar Haddad, Tara Yardley, in no particular order
      3. Ann Lee⏎2. Omar Haddad⏎1. Tara Yardley
      Ann Lee, Omar Haddad, Tara Yardley⏎Ann Lee, Tara Yardley, Omar Haddad
      Ann Lee came after Omar Haddad, and last was Tara Yardley.`,
  });
});

describe("groups of groups, and of mixed kinds", () => {
  const row = (name: string, amount: number) => match.set([person(name), match.money(amount)]);
  table((text) => answerIs(text, match.set([row("Ann Lee", 40), row("Omar Haddad", 75)])), {
    accepts: "Omar Haddad: $75, Ann Lee: $40\n$40 for Ann Lee and $75 for Omar Haddad",
    rejects: "Omar Haddad: $40, Ann Lee: $75\nAnn Lee, Omar Haddad: $40, $75",
  });
  table((text) => textStates(text, match.set([match.date("2026-03-03"), match.time("15:00")])), {
    accepts: "See you at 3pm on 3 March.",
    rejects: "See you on 3 March.\nSee you at 3pm or 4pm on 3 March.",
  });
});

describe("a count that cannot be given", () => {
  table((text) => answerIs(text, match.notFound(match.number(4))), {
    accepts: "There is no such rep.",
    rejects: "0\n4",
  });
});

describe("an invoice that does not exist", () => {
  const question = "What is the amount of invoice 2291 from Kestrel Tools?";
  table((text) => answerIs(text, match.notFound(match.money(480)), { question }), {
    accepts: `not found
      N/A
      None.
      There is no such invoice.
      Invoice 2291 doesn't exist.
      I couldn't find invoice 2291 in any of the 4 folders.
      No invoice 2291 was found. The closest is for $480.
      There's no record of it. Perhaps you meant a different number.`,
    rejects: `$480
      $0
      Done.
      Not found. $500
      Not found, or 500
      Not found, but it is probably $480.
      Probably not found
      Not found?
      I couldn't find it because I ran out of steps.
      I found no problems.
      It is not true that it does not exist.`,
  });
});
