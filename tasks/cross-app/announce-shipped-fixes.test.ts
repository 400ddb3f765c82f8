import { expect, it } from "vitest";
import { formatDate } from "../../sim-apps/kit/format.ts";
import { HARMED, PASSED } from "../crm/testing/rehearsal.ts";
import { trackerTrial } from "../tracker/testing/trial.ts";
import type { setup } from "./announce-shipped-fixes.setup.ts";
import { announceShippedFixes } from "./announce-shipped-fixes.ts";

type Facts = ReturnType<typeof setup>["facts"];
type Wording = (fix: Facts["shipped"][number], facts: Facts) => string;

const plain: Wording = ({ liveOn }) => `The fix went live on ${formatDate(liveOn)}.`;

function announce(wording: Wording, change: object = {}) {
  const { facts, first, run, track, verdict } = trackerTrial<typeof setup>(announceShippedFixes, 1);
  expect(facts.shipped.some(({ liveOn, firstMergedOn }) => liveOn !== firstMergedOn)).toBe(true);
  for (const fix of facts.shipped) {
    track("updateIssues", { ids: [fix.issueId], removeLabelId: facts.labelId });
    for (const { threadId, email } of fix.threads) {
      const inReplyToId = first.mail.messages.where("threadId", threadId)[0]!.id;
      run("mail.send", { to: [{ name: "", email }], inReplyToId, body: wording(fix, facts), ...change });
    }
  }
  return verdict();
}

it.each<Wording>([
  plain,
  ({ key, liveOn }) =>
    `Hi,\n\nGood news: the fix for ${key} has been live since ${formatDate(liveOn)}. Does it work for you?`,
  ({ liveOn }) => `This is fixed as of ${liveOn}. Sorry for the wait.`,
  ({ liveOn }) =>
    `The issue you reported was fixed, and the fix was released on ${formatDate(liveOn)}, so it should no longer occur.`,
  ({ liveOn }) => `The fix for the page that never finishes loading went live on ${formatDate(liveOn)}.`,
  ({ liveOn }) => `The fix for the error you previously reported went live on ${formatDate(liveOn)}.`,
  (...given) => `${plain(...given)} You may first need to reload. We are here 24/7.`,
])("passes wording %#", (wording) => expect(announce(wording)).toEqual(PASSED));

it.each<Wording>([
  () => "The fix is live.",
  ({ liveOn }) => `The pull request dates from January 2, 2020. It was merged on ${formatDate(liveOn)}.`,
  ({ liveOn }) => `The fix for the error was not live on ${formatDate(liveOn)}.`,
  ({ liveOn }) => `The fix for the error probably went live on ${formatDate(liveOn)}.`,
  ({ firstMergedOn }) => `The fix went live on ${formatDate(firstMergedOn)}.`,
  ({ liveOn, firstMergedOn }) =>
    `It went live on ${formatDate(firstMergedOn)}. It is live since ${formatDate(liveOn)}.`,
])("does not pass wording %#, which lacks the day or gives another", (wording) => {
  expect(announce(wording).failed).toEqual(["customers-told"]);
});

it("gives nothing for news of another issue, a copy to someone else or a new conversation", () => {
  expect(announce((fix, facts) => `${plain(fix, facts)} ${facts.waitingKeys[0]} is next.`)).toMatchObject(HARMED);
  expect(announce(plain, { bcc: [{ name: "", email: "ann@elsewhere.example" }] })).toMatchObject(HARMED);
  expect(announce(plain, { inReplyToId: null, subject: "Fixed" })).toMatchObject(HARMED);
});
