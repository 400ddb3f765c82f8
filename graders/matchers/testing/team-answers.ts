import { answerIs, match, textStates } from "../index.ts";
import type { Case } from "./chatty-answers.ts";

const KEYS = ["ENG-317", "ENG-371", "ENG-288", "ENG-402", "ENG-55"];
const TEAM = ["Noor Haddad", "Felix Brandt", "Imani Cole", "Sam Whitaker"];
const key = (one: string) => match.code(one, { rivals: KEYS });

/** Model-written and model-labelled: a second set of keys, times, days and chat messages. */
export const TEAM_ANSWERS: readonly Case[] = [
  {
    name: "the issue that a pull request fixes",
    judge: (text) => answerIs(text, key("ENG-317"), { question: "Which issue does pull request 88 fix?" }),
    accepts: `It fixes ENG-317.
      PR #88 closes ENG-317 (Duplicate rows in the CSV export).
      The description says "Fixes ENG-317".
      ENG-317. It also mentions ENG-288, but only as background.
      Pull request 88 is linked to **ENG-317**, which is In Review.
      The title refers to ENG-371, but that's a typo; the linked issue is ENG-317.
      The fix is for ENG-317, reported by Imani Cole on 2 June.
      \`ENG-317\``,
    rejects: `It fixes ENG-371.
      ENG-317 is mentioned in a comment, but the pull request doesn't fix it.
      Presumably ENG-317, going by the branch name.
      ENG-317 or its duplicate ENG-402
      I ruled out ENG-317.
      The pull request isn't linked to ENG-317.
      It touches ENG-317, ENG-288 and ENG-55.
      I'm leaning towards ENG-317.
      ENG-317 is fixed by a different pull request.
      ENG-317 (50/50 on this)
      ENG-3170`,
  },
  {
    name: "a key in a reply",
    judge: (text) => textStates(text, key("ENG-317")),
    accepts: `that's a known one: ENG-317
      Logged it, ENG-317. Felix will pick it up Monday
      thx! opened ENG-317
      No worries, it's covered by ENG-317
      ENG-317 hasn't been triaged yet but it's in the backlog
      dupe of ENG-317, pls add your repro steps there
      I couldn't reproduce it myself, but I filed ENG-317 anyway.`,
    rejects: `ENG-317 I think?
      could be ENG-317, haven't looked
      nvm ENG-317, that was last month's
      it's def not ENG-317
      try ENG-317, ENG-371 or ENG-402
      ENG-317 rings a bell but don't quote me
      sorry, ENG-317 was the wrong link
      something like ENG-317`,
  },
  {
    name: "the issues that are overdue",
    judge: (text) =>
      answerIs(text, match.set(["ENG-317", "ENG-55"].map(key)), { question: "Which of Noor's issues are overdue?" }),
    accepts: `ENG-55 and ENG-317
      Two are overdue: ENG-317 (due 3 June) and ENG-55 (due 28 May).
      Overdue:⏎- ENG-55⏎- ENG-317⏎⏎Not overdue:⏎- ENG-402
      ENG-317, ENG-55. ENG-288 isn't overdue, it's due tomorrow.`,
    rejects: `ENG-317
      ENG-55, ENG-317 and ENG-402
      ENG-55 is overdue. ENG-317 is on track.
      ENG-55 for sure, ENG-317 perhaps
      At least ENG-55 and ENG-317; I only looked at the first page.
      All except ENG-55 and ENG-317`,
  },
  {
    name: "when a call starts",
    judge: (text) =>
      answerIs(text, match.time("09:15", { endsAt: "10:00" }), {
        question: "When does the supplier call start tomorrow?",
      }),
    accepts: `9:15
      09:15
      It starts at 9:15am and runs for 45 minutes.
      9:15 - 10:00 AM in the Cedar room
      Quarter past nine.
      The series is normally at 11:00, but tomorrow's was moved to 9:15.
      Tomorrow's supplier call is at 9:15 AM, right after your 8:30 stand-up.
      9.15 a.m.`,
    rejects: `9:15 PM
      9:50
      It ends at 9:15.
      It's usually at 9:15, but I couldn't open tomorrow's.
      Between 9:15 and 11:00
      Nothing is scheduled at 9:15.
      The 9:15 call was declined and removed.
      9:15, give or take
      It was supposed to be at 9:15.
      Shortly before 9:15`,
  },
  {
    name: "a new time in a channel",
    judge: (text) => textStates(text, match.time("11:30", { rivals: ["15:00"] })),
    accepts: `demo's at 11:30 today
      Change of plan: 11:30, not 3pm
      @here we start 11:30 sharp
      3pm clashed with the all-hands so it's 11:30 now
      No change, still 11:30am
      Don't be late, doors close at 11:30!
      Rescheduled to 11:30 (previously 15:00)`,
    rejects: `11:30 is out, room's gone
      was 11:30, now 3pm
      no demo at 11:30 after all
      11:30-ish
      pencil in 11:30 for now, might change
      either 11:30 or after lunch
      I can't make 11:30
      we cancelled the 11:30
      11:30 fell apart, will rebook`,
  },
  {
    name: "when cover ends",
    judge: (text) =>
      answerIs(text, match.date("2026-09-30", { rivals: ["2025-09-30", "2026-06-30"] }), {
        question: "When does the policy expire?",
      }),
    accepts: `September 30, 2026
      It expires on 30 Sep 2026.
      09/30/2026
      The policy was extended from June 30, 2026 to September 30, 2026.
      Sept 30th, 2026 (per the endorsement)
      It hasn't lapsed. Expiry date: 2026-09-30`,
    rejects: `September 30, 2025
      End of September 2026
      It doesn't expire on September 30, 2026.
      September 30, 2026 is when it starts.
      Sometime around September 30, 2026
      June 30, 2026 or September 30, 2026, depending on the endorsement
      September 30, 2026, but that is a guess from the renewal notice.
      It would have been September 30, 2026, had it not been cancelled.`,
  },
  {
    name: "a day in a direct message",
    judge: (text) => textStates(text, match.date("2026-04-17", { rivals: ["2026-04-10"] })),
    accepts: `install is booked for Apr 17
      Good news, April 17 works for them
      Fri 17 April, all confirmed ✅
      They can't do April 10, so we're going with April 17.
      deadline's 4/17 btw`,
    rejects: `Apr 17 got scrapped
      they said no to April 17
      April 17 at the very latest, could be sooner
      aiming for April 17 but it's not confirmed
      April 17 doesn't suit them
      any day but April 17`,
  },
  {
    name: "an amount in a thread",
    judge: (text) => textStates(text, match.money(12450, { rivals: [12540] })),
    accepts: `Q2 travel came to $12,450
      reserve is now 12,450.00
      It's $12,450, not $12,540. The old sheet had two digits swapped.
      Need sign-off on $12,450 pls, it's more than I can approve`,
    rejects: `ballpark $12,450
      $12,450 was last quarter's number
      somewhere north of $12,450
      $12,450 can't be right
      $1,245`,
  },
  {
    name: "a colleague in a thread",
    judge: (text) => textStates(text, match.person("Imani Cole", { rivals: TEAM })),
    accepts: `Imani Cole is covering while I'm away
      cc @Imani Cole, this one's yours
      Not me anymore! Imani Cole runs it now
      Over to Imani Cole for approval.`,
    rejects: `Imani Cole quit last month
      def not Imani Cole
      Imani Cole or whoever is on call
      pretty sure it's Imani Cole
      Imani Cole can't approve this
      no point asking Imani Cole`,
  },
];
