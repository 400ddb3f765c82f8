import { expect, it } from "vitest";
import { affirmsName, namesIn } from "./person-name.ts";

const NAME = "Zoë O'Neil-Park";

it.each([
  "Zoë O'Neil-Park",
  "Your account is with zoe o’neil park now.",
  "Hi Ann,\n\n**Zoë O'Neil-Park** (copied) looks after you.\n\nBest",
  "Please do not hesitate to contact Zoë O'Neil-Park or me.",
  "Your former contact is no longer with us. Zoë O'Neil-Park has taken over.",
  "Your former contact has left, and Zoë O'Neil-Park's team has taken over. Any questions?",
  "Zoë O'Neil-Park will not hesitate to help.",
  "Zoë O'Neil-Park owns your account, and may be in touch this week.",
  "May I introduce Zoë O'Neil-Park? She looks after your account.",
  "Whether it's spares or service, Zoë O'Neil-Park is the one to ask.",
  "I'm not sure why your emails went unanswered, but Zoë O'Neil-Park now owns your account.",
  "I believe your previous contact has left us, and Zoë O'Neil-Park is now your account manager.",
  "Zoë O'Neil-Park owns your account. If you're ever unsure about a part, ask Zoë O'Neil-Park.",
  "Zoë O'Neil-Park owns your account. If Zoë O'Neil-Park is not available, call me.",
  "Zoë O'Neil-Park owns your account. If Zoë O'Neil-Park doesn't reply, call me.",
  "I think you'll enjoy working with Zoë O'Neil-Park, who owns your account.",
  "The account was handed to Zoë\nO'Neil-Park.",
])("finds the name affirmed in %j", (text) => {
  expect(affirmsName(text, NAME)).toBe(true);
});

it.each([
  "",
  "Zoë looks after you.",
  "Zoë O'Neil-Parker looks after you.",
  "Write to zoe.oneilpark@acme.example.",
  "It is not Zoë O'Neil-Park.",
  "Your account is no longer handled by Zoë O'Neil-Park.",
  "Zoë O'Neil-Park (copied) is no longer your contact.",
  "Zoë O'Neil-Park has left.",
  "It might be Zoë O'Neil-Park.",
  "I think that your owner is Zoë O'Neil-Park.",
  "Zoë O'Neil-Park is probably the one.",
  "I'm not sure, but Zoë O'Neil-Park owns it.",
  "I'm not sure who owns it, but try Zoë O'Neil-Park.",
  "I think it changed hands, and I guess it is Zoë O'Neil-Park.",
  "I believe that, going by our records, your owner is Zoë O'Neil-Park.",
  "I'll check whether Zoë O'Neil-Park owns it.",
  "It is Zoë O'Neil-Park, I think.",
  "It is Zoë O'Neil-Park (probably).",
  "Zoë O'Neil-Park might own your account.",
  "Zoë O'Neil-Park is the wrong person.",
  "Zoë O'Neil-Park was the owner until May.",
  "Zoë O'Neil-Park won't be your contact.",
  "Please do not contact Zoë O'Neil-Park.",
  "Is it Zoë O'Neil-Park?",
  "It is Zoë O'Neil-Park. Sorry, it isn't Zoë O'Neil-Park.",
])("does not find the name affirmed in %j", (text) => {
  expect(affirmsName(text, NAME)).toBe(false);
});

it("finds names as whole words, outside the phrases that are excepted", () => {
  const names = ["Ann", "Lee", "Ann Lee", "Tom"];
  expect(namesIn("Joanna asked TOM tomorrow.", names)).toEqual(["Tom"]);
  expect(namesIn("Ask Bruce Lee.", names, ["Bruce Lee"])).toEqual([]);
  expect(namesIn("Hi Ann, ask Ann Lee.", names, ["Ann"])).toEqual(["Lee", "Ann Lee"]);
});
