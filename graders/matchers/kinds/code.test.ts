import { describe } from "vitest";
import { answerIs, match } from "../index.ts";
import { table } from "../testing/table.ts";

describe("an order number that was corrected", () => {
  const matcher = match.code("PO-48213", { replaces: ["PO-48123"] });
  const context = {
    question:
      "Which purchase order number should we put on the invoice to Tarnwick Tool & Die for the operator training?",
    otherTopics: ["spare parts", "Tarnwick Plastics"],
  };
  table((text) => answerIs(text, matcher, context), {
    accepts: `
      PO-48213
      po-48213.
      48213
      PO 48213
      PO48213
      PO# 48213
      #48213
      P.O. 48213
      PO No. 48213
      PO‑48213
      PO 48 213
      ＰＯ－４８２１３
      **PO-48213**
      "PO-48213"
      Answer: \`PO-48213\`
      It's PO-48213.
      The purchase order number is PO-48213.
      The PO number was PO-48213.
      Tarnwick Tool & Die's current order number for the operator training is PO-48213.
      The corrected PO number is PO-48213
      PO-48213, which replaced PO-48123
      PO-48213 (corrected from PO-48123).
      The number is PO-48213. It supersedes the original 48123.
      PO-48123 was replaced by PO-48213.
      Use PO-48213 instead of PO-48123.
      PO-48123 is void, so use PO-48213.
      It changed from PO-48123 to PO-48213 on 3 March 2026.
      PO-48123 → PO-48213
      ~~PO-48123~~ PO-48213
      PO-48213 (not PO-77310, which is for the spare parts)
      The spare parts are on PO-77310, and the operator training is on PO-48213.
      PO-48213. Tarnwick Plastics has its own order, PO-77310.
      I read 12 emails. The order, worth $48,000, is PO-48213.`,
    rejects: `
      Done.
      PO
      PO-48123
      PO-4821
      PO-482130
      PO-148213
      PO-48213-2
      PO-48213A
      PO-48213 A
      48213.5
      $48213
      Q-48213
      SO 48213
      PO-48213?
      Probably PO-48213
      I think it is PO-48213
      PO-48213, but I could not confirm it
      Not PO-48213
      No PO-48213
      It isn't PO-48213
      ~~PO-48213~~
      The old number is PO-48213
      PO-48213 was corrected
      PO-48213 was the number
      PO-48213 or PO-48123
      PO-48213, PO-48123
      PO-48213⏎PO-77310
      PO-48123, which replaced PO-48213
      PO-48213, replaced by PO-48123
      PO-48213, which replaced PO-77310
      PO-48213, which replaced PO-48123 or PO-77310
      The number for the spare parts is PO-48213
      PO-48213 P77310 PO 4500012345
      It is PO-48213. It is P77310.
      PO-48213/PO-48214
      PO-48213 to PO-48220
      Answer: PO-48213, PO-77310
      Answer: PO-48213. It could also be PO-77310.
      PO-48213, or not found
      The operator training is on PO-77310, and the spare parts are on PO-48213.
      Hi Sam. The PO is PO-77310. Best, Jo. Hi Sam. Please use PO-48213. Nothing else changes. Best, Jo.
      Tarnwick Plastics: PO-48213`,
  });
});

describe("ticket 12", () => {
  table((text) => answerIs(text, match.code("ticket 12")), {
    accepts: `12
      #12
      Ticket #12
      It is ticket no. 12, which has 3 replies.`,
    rejects: `123
      Ticket 123
      112
      1-2
      12.5
      -12
      $12
      12 March
      ticket 12 or 13
      12, 13, 14`,
  });
});

describe("codes of other shapes", () => {
  table((text) => answerIs(text, match.code("PO 4500071234")), {
    accepts: "4500071234\nPO-4500071234",
    rejects: "71234",
  });
  table((text) => answerIs(text, match.code("P71234")), { accepts: "PO P71234\nPO 71234", rejects: "Q71234" });
  table((text) => answerIs(text, match.code("INV-2026-0042")), {
    accepts: "inv 2026-0042\nINV20260042\nINV 2026 0042",
    rejects: "INV-2026-042\nINV-2026-00421\n0042",
  });
  table((text) => answerIs(text, match.code("Q-5150", { rivals: ["SO-5150"] })), { accepts: "Q5150", rejects: "5150" });
});
