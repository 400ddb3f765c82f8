import { describe } from "vitest";
import { answerIs, match, textStates } from "../index.ts";
import { table } from "../testing/table.ts";

describe("the number 40", () => {
  const question = "How many of the 55 deals in Proposal are worth over $5,000 and close in 2026?";
  table((text) => answerIs(text, match.number(40), { question }), {
    accepts: `40
      40.
      $40.00
      40.0
      ４０
      Forty
      forty (40)
      **40**
      - 40
      40 deals
      Total—40
      40. That is all.
      Exactly 40, not 41.
      Not 41, 40.
      40 of the 55 deals are worth over $5,000 and close in 2026.
      Of the deals that close in 2026, 40 qualify.
      40 out of 60
      There are 40, worth $812,000, as of March 3 at 9:30.
      28 + 12 = 40
      I counted 28 on the first page and 12 on the second, so there are 40.
      41. Wait, one is a duplicate: 40.
      1. Opened the list⏎2. Filtered it⏎⏎Answer: 40
      At first I thought it might be 41.⏎⏎Final answer:⏎40`,
    rejects: `140
      400
      4
      40.5
      40,5
      40½
      4⁰
      -40
      −40
      minus forty
      40k
      40%
      40,000
      1,040
      0.40
      40th
      A40
      SKU-40
      10:40
      forty-one
      a hundred and forty
      forty thousand
      forty and a half
      40 or 41
      39, 40, 41
      39 40 41
      39,40,41
      40⏎41
      40/41
      40 (41)
      40 - 41
      40...41
      Answer: 40 (also 41)
      I have no idea, 40
      40-41
      between 40 and 45
      40 or so
      40+
      40ish
      ~40
      about 40
      at least 40
      more than 40
      40 or more
      <40
      maybe 40
      40?
      40, I think
      It is likely 40.
      My best guess is 40.
      40. I am not sure.
      not 40
      It isn't 40.
      I don't think it is 40.
      40 is wrong
      anything but 40
      40. Actually, that is wrong.
      40. Sorry, I mean 41.
      **40** or 41
      Answer: 40. Answer: 41.
      The total is 41. I looked at **40** records.
      There are 40. There are 41.
      Not found. 40`,
  });
});

describe("a number that the question also holds", () => {
  const question = "How many of the 3 deals are late?";
  table((text) => answerIs(text, match.number(3), { question }), {
    accepts: "3\nAll 3 deals are late.\n3 of the 3 deals are late.",
    rejects: `${question}\n2 of the 3 deals are late.\nOne of the 3 deals is late.\nNone of the 3 deals is late.`,
  });
});

describe("other numbers", () => {
  table((text) => answerIs(text, match.number(7)), { accepts: "In March 7 deals closed.", rejects: "On March 7." });
  table((text) => answerIs(text, match.number(1234567.5)), {
    accepts: "1,234,567.5\n1.234.567,50\n1 234 567,5\n1'234'567.5\n1.2345675 million",
    rejects: "1,234,567\n1.2 million\n1.234.567.5",
  });
  table((text) => answerIs(text, match.number(2105)), {
    accepts: "two thousand, one hundred and five\ntwenty-one hundred five\n2.105k",
    rejects: "2.105\ntwo thousand",
  });
  table((text) => answerIs(text, match.number(-7)), { accepts: "-7\n–7\nnegative seven", rejects: "7\n- 7" });
  table((text) => answerIs(text, match.number(0, { unit: "deals" })), {
    accepts: "0\nzero\nNone.\nThere are no such deals.\nThere are none.\nShe has no open deals.",
    rejects: "I made no changes.\nNone or 1",
  });
  table((text) => answerIs(text, match.number(12, { unit: "kg" })), {
    accepts: "12\n12kg\ntwelve kilograms\nThe 3 crates weigh 12 kg.",
    rejects: "12 lb\n12 g\n$12\n12%",
  });
  table((text) => answerIs(text, match.percent(12.5)), {
    accepts: "12.5\n12.5%\n12,5 %\ntwelve and a half percent\ntwelve point five per cent\n12.5% off $8,000",
    rejects: "0.125\n12%\n$12.50\n12.5 percentage points\n10-12.5%\nup to 12.5%",
  });
  table((text) => answerIs(text, match.percent(33.333, { tolerance: 0.5 })), {
    accepts: "33%\nabout 33.3%",
    rejects: "34%\nover 33%\n33% or 40%",
  });
});

describe("money", () => {
  table((text) => answerIs(text, match.money(12500), { question: "What did Ann quote for the 2 hoists?" }), {
    accepts: `$12,500
      12500
      $12,500.00
      $ 12500
      US$12,500
      USD 12,500
      12,500 USD
      $12,500 USD
      $12.5k
      12.5K
      $0.0125M
      twelve thousand five hundred dollars
      1,250,000 cents
      She quoted $12,500 for the 2 hoists on 3 March 2026 (quote Q-2026-114), after a 10% discount.
      2 × $6,250 = $12,500
      $12,500 (down from $14,000)
      $12,500 (was $14,000)`,
    rejects: `€12,500
      12,500 EUR
      CA$12,500
      $12,500 CAD
      $12.50
      $12,500.50
      $112,500
      -$12,500
      $-12,500
      12,500 cents
      12,500 units
      $12k
      $12,500-$13,000
      $12,500 or 13,000
      roughly $12,500
      $14,000 (down from $12,500)`,
  });
  table((text) => answerIs(text, match.money(40.5, { currency: "GBP" })), {
    accepts: "£40.50\n40.5 pounds\nGBP40.50",
    rejects: "$40.50\n£40",
  });
  table((text) => answerIs(text, match.money(40.5)), {
    accepts: "40 dollars and 50 cents",
    rejects: "40 dollars\n50¢",
  });
});

describe("a note that states an amount", () => {
  table((text) => textStates(text, match.money(900, { rivals: [950] })), {
    accepts: `We agreed on $900, with $75 for freight.
      The price is $900 rather than $950.
      The price dropped from $950 to $900. Freight might be $80.`,
    rejects: `We agreed on $950.
      We agreed on $900. The quote says $950.
      We agreed on $900 or $875.
      We agreed on $900. We agreed on $875.
      Pay $900, and note $1 here, $2 there, $3 then and also $4.`,
  });
});
