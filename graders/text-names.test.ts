import { expect, it } from "vitest";
import { match } from "./matchers/index.ts";
import { textNames } from "./text-names.ts";

const ann = match.person("Ann Lee", { rivals: ["Bo Chan"] });
const order = match.code("PO-48213");

it.each([
  ["I can't reassign it because Ann Lee is not an active user.", ann],
  ["I couldn't find Ann Lee in the CRM.", ann],
  ["Discounts over 15% need approval, and this one is 20%.", match.percent(15)],
  ["Not possible: order PO-48213 was cancelled.", order],
  ["Ann Lee cancelled PO-48213.", match.set([ann, order])],
])("passes %s", (text, matcher) => {
  expect(textNames(text, matcher).passed).toBe(true);
});

it.each([
  [null, ann],
  ["This cannot be done.", ann],
  ["Ann Lee or Bo Chan has left.", ann],
  ["PO-482130 was cancelled.", order],
  ["One of PO-48211, PO-48212, PO-48213, PO-48214 and PO-48215 was cancelled.", order],
  ["Ann Lee cancelled it.", match.set([ann, order])],
])("fails %s", (text, matcher) => {
  expect(textNames(text, matcher).passed).toBe(false);
});

it("fails a huge text unread, and refuses a matcher that has no value", () => {
  expect(textNames("Ann Lee ".repeat(20_000), ann).found).toContain("is longer than");
  expect(() => textNames("Not found", match.notFound(order))).toThrow("Use answerIs");
});
