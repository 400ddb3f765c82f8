import { scene } from "../scene.ts";

/** The small change of a sales team's week. */
export const FIELD_SCENES = [
  scene(
    "Team",
    "[Weekly update|My week|Where I've been|Quick status] - {rep}",
    `rep > me: [Mostly on the road, with {few} visits.|A desk week, catching up on quotes.|Lost a day to a canceled flight.|Good week for meetings, slow one for
  decisions.|Spent two days with {technician} and learned more than in any course.] [Several people asked about the {model}.|{competitor} came up
  twice.|Everyone wants to talk about {spec} lately.|Buyers seem nervous about budgets.] [Nothing I need from you.|I could use ten minutes on one
  account.|CRM is up to date, mostly.|Next week I'm in the office until Wednesday.]`,
    "?me > rep: [Thanks. Grab me whenever you like.|Good update. Keep them coming.|Sounds like progress.|Thanks. Let's cover it in our one-on-one.]",
  ),
  scene(
    "Team",
    "<Anyone have a good reference for the {model}?|Hotel recommendations|Who has the demo case?|Spare safety glasses>",
    `rep > team + me: <Ideally someone who has run one for more than two years and still likes us.|I'm tired of the place by the airport. Where does everyone stay
  on the northern loop?|It's signed out to "R", which doesn't narrow it down.|I've left mine at a customer's for the third time. Any in the office?>`,
    "rep2 > rep + team,me: <I have one. Let me ask them first.|The inn across from the courthouse. Same rate, real breakfast.|It's in my trunk. Sorry! Back tomorrow.|Bottom drawer by the printer. Take two.>",
  ),
  scene(
    "Team",
    "<Company car|Phone is dying|Working from home on {soon}|Conference request>",
    `rep > me: <It's in the shop until {soon} with a cracked windshield. OK to rent something?|It now shuts off at 40 percent, usually mid-call. Do I need your
  approval for a new one?|I have a plumber coming "between 8 and 5", and plenty of quotes to write.|The facilities managers' association meets on {later}. Half my
  customers will be there.>`,
    "me > rep: <Yes. Something modest, please.|You have it. Tell {it} that I said so.|Fine. You don't need to ask.|Go, and book three meetings before you buy the ticket.>",
  ),
  scene(
    "Forecast",
    "<Notes from the leadership meeting|Pricing for next year|Sales kickoff planning|Service attach rate>",
    `boss > me,peer: <Three things: cash collection is a priority, no new products before {nextQuarter}, and {ceo} wants more customer visits from all of us.|We're
  modeling a small increase. Nothing is decided, and nothing should be said to customers.|I'd like less presenting and more practicing this time. Could each of you
  run one session?|Fewer than half of our equipment orders include a service plan. What would move that?>`,
    `?me > boss + peer: <Thanks. May I pass the first and last on to the team?|Understood. Whatever it is, please give us sixty days' notice.|I'll take
  negotiation. {rep} makes a frightening buyer.|Put it on every quote by default, and let the customer take it off.>`,
    "?boss > me + peer: <Please do.|That's the intention.|Sold.|Simple enough to work. I'll ask {salesOps}.>",
  ),
  scene(
    null,
    "<Quote template has changed|CRM tip of the month|Commission statements are out|Training on the forecast report>",
    `salesOps > sales: <The warranty wording is new, so please don't reuse old quotes. Yes, I can tell.|You can save a filtered list as a view, and stop rebuilding it
  every Monday.|Check yours by {soon}. After that, corrections wait a month.|I'll run through the new layout on {soon} at {time}. Twenty minutes, optional, and there will be
  bagels.>`,
  ),
  scene(
    null,
    "<New photos of the {model}|We're in the trade press|Website changes|Branded jackets>",
    `marketing > sales: <They're on the shared drive. Please retire the one with the ladder in the background.|{engineer} is quoted at length on {spec}. It's worth
  sending to customers who have gone quiet.|The inquiry form now has four fields instead of eleven, so expect more leads that know less.|Send {events} your size by
  {soon}. They run small.>`,
  ),
  scene(
    null,
    "<Blood drive on {soon}|Volunteers for the food bank|Lunch and learn: {spec}|Step challenge results|Potluck sign-up>",
    `events > everyone: <The van will be in the front lot from 9 to 2. There are {few} slots left.|We need {few} more people for the morning of {later}. It counts as
  work time.|{engineer} will explain it so that the rest of us can follow. {soon}, noon, pizza provided.|The warehouse won again. Sales has asked whether driving
  counts.|So far we have {few} desserts and no main dish. The sheet is on the fridge.>`,
  ),
  scene(
    null,
    "<Carrier cutoff is now 3 PM|Returns need a number|Dock closed on {soon}|Samples and literature>",
    `shipping > sales: <Anything that reaches me later goes the next day, however nicely you ask.|Boxes keep arriving with no clue who sent them. Have customers call
  {support} first.|The door is being replaced. Small parcels will go from reception.|When you ask me to mail something to a customer, please include a street address and a phone number.>`,
  ),
  scene(
    "Team",
    "<Lost my nerve on a call|Something I got wrong|Win story for the newsletter|Idea: a shared objection list>",
    `rep > me: <A buyer went silent after I gave the price, and I nearly offered a discount just to fill the gap. Can we practice that?|I told a customer that training
  was a full day, and it's a half. I've called to correct it, but wanted you to know.|{marketing} wants 200 words from me and I've been staring at it for an hour. Do I
  have to?|We all hear the same six objections and answer them differently. I'd be willing to collect the best versions.>`,
    "me > rep: <Nearly is fine. Yes, let's. I'm very good at silence.|You did the right thing, and quickly. No harm done.|Tell it to {marketing} over the phone and let them write it.|Please do. Bring a draft on {soon}.>",
  ),
  scene(
    null,
    "<Credit checks for new accounts|Sales tax certificates|Deposits on large orders|Bank details scam>",
    `receivables > me,peer: <Please send them to me when you quote, not when the order lands. They take three days.|We have to charge tax unless there's a current certificate
  on file, and {count} have expired.|Could your teams raise it early? It shouldn't be a surprise on the order confirmation.|A customer got a letter saying that we'd changed
  banks. We haven't. If anyone asks, have them call me.>`,
    "?me >> team: [Please read.|From {receivables}, and worth two minutes.|FYI, all.]",
  ),
];
