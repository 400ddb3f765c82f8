/** The user's direct conversations. None leaves a question to the user open. */

import { scene } from "../scene.ts";

export const DIRECT = [
  scene(
    "dm",
    "boss: <How confident are you in this month?|Are you happy with your {quarter} number?>",
    "me: [Fairly. Two deals could slip.|Commit is solid, the upside is not.]",
    "boss: [Tell me early if that changes.|OK. No surprises, please.]",
  ),
  scene("dm", "boss: Can we move our one-to-one to {time}?", "me: [Works for me.|Sure.]"),
  scene(
    "dm",
    "me: [Do you have ten minutes on territories?|Got a moment to talk about {rep}'s accounts?]",
    "boss: [After lunch.|Call me, I'm in the car.]",
  ),
  scene(
    "dm",
    "boss: {ceo} liked [the win-loss summary|your pipeline slide]. Thought you'd want to know.",
    "?me: [Good to hear. {salesOps} did the hard part.|Thanks for passing it on.]",
  ),
  scene(
    "dm",
    "peer: [Are you seeing longer approval cycles too?|Is {competitor} discounting hard in your patch?]",
    "me: [Since the start of the quarter, yes.|A bit. Mostly the larger accounts.]",
    "?peer: [Not just us, then.|Let's raise it with {boss}.]",
  ),
  scene(
    "dm",
    "peer: lunch [today|tomorrow]?",
    "me: [yes, 12:30|only if it's not the sandwich place again]",
    "?peer: deal",
  ),
  scene(
    "dm",
    "salesOps: {Few} of your team's deals have close dates in the past. [I mailed the list.|Just so you know before the call.]",
    "me: [Thanks, I'll chase them.|Ugh. On it.]",
  ),
  scene(
    "dm",
    "me: Could you pull win rates by [source|product] for the last two quarters?",
    "salesOps: [Sure. Tomorrow all right?|Yes, by the end of the day.]",
    "me: Perfect",
  ),
  scene(
    "dm",
    "rep: [I'd like to take {soon} off, if that's OK|Dentist tomorrow morning, I'll be in by 11. OK?]",
    "me: [Of course.|Fine. Put it in the calendar.]",
  ),
  scene(
    "dm",
    "rep: Do you know anyone at a customer who'd take a reference call about the {model}?",
    "me: [Ask {rep2}, who has a couple.|{marketing} keeps a list of people who've agreed.]",
    "?rep: thanks!",
  ),
  scene(
    "dm",
    "me: [Nice job on the demo yesterday.|Good questions on that call.]",
    "rep: [Thanks! I was nervous.|Appreciate it.]",
  ),
  scene(
    "dm",
    "rep: My [hotel|rental car] came to {smallSum}. Is that going to be a problem?",
    "me: [Attach the receipt and say why.|It should be fine. Check with {payables}.]",
  ),
  scene(
    "dm",
    "engineer: I'm double-booked on {soon}. [I'll move the internal one.|I've asked {rep} to shift their demo.]",
    "?me: [Thanks for sorting it.|Customer first, agreed.]",
  ),
  scene(
    "dm",
    "hr: [Reminder that your team's reviews are due {later}.|Two candidates for you to meet next week.]",
    "me: [Thanks, it's on my list.|Noted, thank you.]",
  ),
  scene(
    "dm",
    "me: Is the {model} still on the usual lead time?",
    "operations: [Yes, for now.|Add a week. We're short of one component.]",
  ),
  scene(
    "dm",
    "salesOps: [Starting a group for the quota model.|The territory sheet is ready for you both.]",
    "peer: [I'll look tonight.|My numbers are in.]",
    "me: [Mine by tomorrow.|Thanks, reading now.]",
  ),
  scene(
    "dm",
    "events: Who from your teams can staff the booth on {soonAfter}?",
    "me: {rep} and {rep2}.",
    "peer: [I'll send one too.|I can do the morning myself.]",
  ),
];
