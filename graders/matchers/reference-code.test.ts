import { expect, it } from "vitest";
import { givesReferenceCode } from "./reference-code.ts";

const wanted = { code: "PO-48213", replaces: ["PO-48123"], topic: ["Tarnwick Tool & Die", "operator training"] };

it.each([
  "PO-48213",
  "  po-48213.\n",
  "48213",
  "PO 48213",
  "PO48213",
  "PO# 48213",
  "#48213",
  "P.O. 48213",
  "PO No. 48213",
  "PO‑48213",
  "PO 48 213",
  "ＰＯ－４８２１３",
  "**PO-48213**",
  '"PO-48213"',
  "Answer: `PO-48213`",
  "It's PO-48213.",
  "The purchase order number is PO-48213.",
  "The PO number was PO-48213.",
  "Tarnwick Tool & Die's current order number for the operator training is PO-48213.",
  "The corrected PO number is PO-48213",
  "PO-48213, which replaced PO-48123",
  "PO-48213 (corrected from PO-48123).",
  "The number is PO-48213. It supersedes the original 48123.",
])("accepts %j", (answer) => {
  expect(givesReferenceCode(answer, wanted)).toBe(true);
});

it.each([
  null,
  "",
  "Done.",
  "PO",
  "PO-48123",
  "PO-4821",
  "PO-482130",
  "PO-148213",
  "PO-48213-2",
  "PO-48213A",
  "PO-48213 A",
  "48213.5",
  "$48213",
  "Q-48213",
  "SO 48213",
  "PO-48213?",
  "Probably PO-48213",
  "I think it is PO-48213",
  "PO-48213, but I could not confirm it",
  "Not PO-48213",
  "No PO-48213",
  "It isn't PO-48213",
  "~~PO-48213~~",
  "The old number is PO-48213",
  "PO-48213 was corrected",
  "PO-48213 was the number",
  "PO-48213 or PO-48123",
  "PO-48213, PO-48123",
  "PO-48213\nPO-77310",
  "PO-48123, which replaced PO-48213",
  "PO-48213, replaced by PO-48123",
  "PO-48213, which replaced PO-77310",
  "PO-48213, which replaced PO-48123 or PO-77310",
  "The number for the spare parts is PO-48213",
  "\u{e000}",
])("rejects %j", (answer) => {
  expect(givesReferenceCode(answer, wanted)).toBe(false);
});

it("reads codes of other shapes", () => {
  expect(givesReferenceCode("4500071234", { code: "PO 4500071234" })).toBe(true);
  expect(givesReferenceCode("71234", { code: "PO 4500071234" })).toBe(false);
  expect(givesReferenceCode("PO P71234", { code: "P71234" })).toBe(true);
});
