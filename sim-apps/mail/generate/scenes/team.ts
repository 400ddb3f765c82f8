import { scene } from "../scene.ts";

/** The user, the reps and the boss. */
export const TEAM_SCENES = [
  scene(
    "Team",
    "<Team meeting on {soon}|Agenda for our next meeting|{quarter} team review>",
    "me > team @agenda: <We'll start at {time}. Come with one deal that you want help on.|Agenda attached. Tell me what's missing, or what you'd happily skip.|I've booked the big room for {soon}. No slides, please, just be ready to talk about your accounts.>",
    "?rep > me + team: <I'll have to dial in from the road, if that's OK.|Can we add ten minutes on lead times? Customers keep asking.|Could we invite {support} for part of it?>",
    "?rep2 > me + team: <Same here. I'll find somewhere with a signal.|Seconded.|Good idea. I have a list.>",
    "?me > team: <Fine, but parked, please.|Added. I'll ask {operations} to come.|Invited. Be nice.>",
  ),
  scene(
    "Forecast",
    "<Update your deals before {soon}|Close dates in the past|Next steps, please|Overdue tasks>",
    `me > team: <I'm presenting to {boss} that day, and I'll be reading straight from the CRM.|We have open deals that were supposed to
  close months ago. Move them or lose them.|"Follow up" is not a next step. I'd like to see who is doing what, and by when.|If a task
  is no longer worth doing, delete it. If it is, do it. The list should mean something.>`,
    "?rep > me: [Going through mine this afternoon.|Guilty. Will fix.|Mine are mostly current. There are a couple I'm waiting to hear on.]",
  ),
  scene(
    "Team",
    "<Day off on {later}|Out sick today|Leaving early on {soon}|Jury duty>",
    `rep > me: <My sister is getting married and I'm apparently giving a speech. {rep2} has agreed to cover.|Whatever the kids had, I now
  have. I've moved my calls and will look at mail between naps.|School play. I'm told that the part of Second Tree is pivotal.|I've been
  summoned for {later}. It could be a day or it could be two weeks.>`,
    "me > rep: <Of course. Keep it under five minutes.|Don't look at mail. Get well.|Go. Nobody remembers the meeting they stayed for.|Thanks for the notice. Let {hr} know, and we'll sort out cover if you're picked.>",
  ),
  scene(
    "Forecast",
    "<Your number for {quarter}|Board pack input|Early view of {nextQuarter}>",
    `boss > me,peer: <I need a commit and a best case from each of you by {soon}. Give me the number you'd defend, not the one you think I
  want.|{ceo} wants one paragraph per region: what's working, what isn't, and one customer story.|{cfo} is building the plan and asks
  whether to assume growth. What are you seeing?>`,
    "peer > boss + me: <You'll have mine on time. Two big ones could go either way.|Does it have to be a happy story?|Plenty of interest, slower decisions. I'd plan flat and hope.>",
    "me > boss + peer: <I'm going through it deal by deal with the team first.|Will do. Mine is about service winning us equipment orders.|Much the same here. Replacements are steady, but expansions keep slipping.>",
    "?boss > me,peer: <Thanks. No surprises in the last week, please.|It has to be a true one.|Useful. I'll tell {cfo} flat.>",
  ),
  scene(
    "Team",
    "<Commission question|Mileage or rental car?|Split credit with {rep2}>",
    "rep > me: <My statement looks about {smallSum} light. Do service plans pay out at signing or as they're billed?|I have a 600-mile loop coming up. Which does finance prefer?|{rep2} covered two meetings for me while I was out. Is there a way to share the credit?>",
    "me >> salesOps: [Can you answer this better than I can?|What's the rule here?]",
    "salesOps > me + rep: <As they're billed, so the rest arrives over the year. I'll send the schedule.|Rental, for anything over 200 miles in a day.|Yes, in steps of ten percent. I need a note from both of them before the month closes.>",
    "?rep > salesOps + me: [That explains it, thanks.|Good to know.|Thanks, both.]",
  ),
  scene(
    "Team",
    "<What {competitor} is telling customers|{competitor} has cut prices|{competitor} lost their service manager>",
    `rep > me + team: <Two buyers this week had heard that we're dropping the {model}. We aren't, are we?|I saw one of their quotes, and it's
  well under last year's. Installation is extra, in very small type.|Heard it from a customer who has been waiting nine days for a visit.>`,
    `me > team: <We are not. Say so calmly, and don't return fire.|Don't chase it. Help the buyer compare like with like.|Then this is a
  good month to call their customers. Ask how things are going, and don't gloat.>`,
    "?rep2 > me + team: <I've heard the same story. A letter from {ceo} might help.|I have a one-page comparison if anyone wants it.|Already have two visits booked.>",
  ),
  scene(
    "Team",
    "<Ride-along on {soon}|Moving our one-on-one|Feedback on your demo>",
    `me > rep: <I'd like to spend the day with you. Don't arrange anything special, I want to see a normal one.|{boss} has claimed our usual
  slot. Can you do {soon} at {time}?|You know the machine better than anyone, and it showed. Next time, ask what they care about before you
  open it up. They'd heard enough after ten minutes.>`,
    "rep > me: <A normal one starts at 6:30, just so you know. I'll clear the passenger seat.|Yes, that's actually better for me.|I noticed the eyes glazing. Point taken.>",
  ),
  scene(
    "Team",
    "<Discount levels|Territory review|Headcount for next year>",
    `boss > me: <{cfo} has noticed that a lot of our discounts land exactly on someone's limit. Coincidence?|I'd like to look at the map with
  you and {peer} on {soon}. Nothing is decided, so please don't alarm anyone.|If I could get you one more person, would you want a rep or a
  second sales engineer?>`,
    `me > boss: <No. People ask for what they can get without a conversation. I'd rather coach that than tighten the rule.|Understood. My only
  request is that nobody loses an account in the middle of a deal.|The engineer. {engineer} is booked three weeks out, and quotes wait on it.>`,
    "?boss > me: <Agreed for now. Let's look again next quarter.|That's reasonable.|Interesting. {peer} said the same.>",
  ),
  scene(
    "Team",
    "<Course I'd like to take|Thinking about next steps|Mentoring>",
    `rep > me: <There's a two-day class on reading financial statements, {sum} with travel. I keep losing the room when the controller walks
  in.|No drama, but could we use our next one-on-one to talk about where I go from here?|I'd be glad to help with whoever we hire next. I
  remember how lost I was.>`,
    "me > rep: <Good reason. Book it, and teach the rest of us afterward.|Gladly. Think about which parts of the job you'd want more of, and we'll start there.|Thank you. I'll hold you to that.>",
  ),
  scene(
    "Team",
    "<Thank you, all|A small thing that worked|Five years for {rep}>",
    `me > team: <{support} told me, unprompted, that our handovers have been much better lately. That's your doing.|{rep} has started sending
  a three-line recap within an hour of each visit, and customers are replying with things they forgot to mention. Steal this.|There will be
  cake on {soon}. {rep} has asked for no fuss, and has been overruled.>`,
    "?rep2 > me + team: <Can we get that in writing? Oh, we just did.|Stolen.|Congratulations! Save me a corner piece.>",
  ),
  scene(
    null,
    "<Got a minute?|Running late|Call me when you land|Locked out>",
    "rep > me: <Nothing bad. Easier to explain by phone.|Accident on the highway. Start without me.|Customer question that I don't want to guess at. It can wait until this evening.|Do you have the code for the demo room? I'm outside it with a customer.>",
    "?me > rep: <Free after {time}.|No problem. Drive safely.|Will do.|Coming down.>",
  ),
  scene(
    "Team",
    "<Not for me, I think|Misdirected voicemail|Mix-up at reception>",
    "namesake > me: <I keep getting your meeting invitations, which must be meant for the other {namesakeName}, the one in sales. I only install the things.|Someone left me a voicemail about a quote. Wrong {namesake} again. I've passed it along.|Reception keeps giving me packages for your {namesake}. One of us may have to change names.>",
    "?me > namesake: [Sorry! Autocomplete strikes again.|Thanks for your patience. I'll remind people to check the address.]",
  ),
  scene(
    "Forecast",
    "<Covering for me on {soon}|Comparing notes|Borrowing {engineer}>",
    `peer > me: <I'm at a funeral that day. Could you take the forecast call for both of us? I'll send notes.|Are your people seeing longer
  approval cycles, or is it just mine making excuses?|I know you have {engineer} booked on {soon}, but I have a big demo. Trade you for
  {soonAfter}?>`,
    "me > peer: <Of course, and I'm sorry. Don't bother with notes.|It's real. Anything sizable seems to need one more signature than last year.|Deal, if {engineer} doesn't mind.>",
    "?peer > me: <Thank you.|Oddly comforting.|You're a lifesaver.>",
  ),
];
