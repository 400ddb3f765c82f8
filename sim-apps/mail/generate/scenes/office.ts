import { scene } from "../scene.ts";

/** The user and the other departments. */
export const OFFICE_SCENES = [
  scene(
    "Events",
    "<Booth schedule for the regional show|Who's working the booth?|Show staffing, first draft>",
    "events > me,peer @rota: [Here's who I have for each shift.|Draft attached.] The show opens on {later}. [Swaps are fine if you tell me.|I need changes by {soon} to order badges.]",
    "me > events + peer: <Could {rep} have an afternoon? The first flight doesn't land in time.|Looks fine. Is there somewhere quiet to sit down with a customer?|Please don't leave {engineer} alone out there. The technical questions draw a crowd.>",
    "?events > me + peer: <I'll swap them and send a new version.|There's a table behind the back wall. Quiet is a strong word.|Good point, I'll find a second person.>",
  ),
  scene(
    null,
    "<New one-pager on {competitor}|Competitive notes, updated|For your next bid against {competitor}>",
    "marketing > sales @battlecard: [We interviewed {few} buyers who considered both of us.|This is based on your own win and loss notes, so thank you to those who write them.] Please don't forward it outside the company.",
    "?me > marketing: [This is good. The question about year three is the one that lands.|Useful, and short enough that people might read it.]",
  ),
  scene(
    "Events",
    "<Webinar topic ideas|Customer open house|Guest list for the dinner>",
    `marketing > me: <What do customers ask that you're tired of answering? That's our next webinar.|We're thinking of {later}, with a tour and
  the {model} running. Would your accounts travel for that?|I have {count} seats and twice as many names. Can you cut your team's list by {soon}?>`,
    `me > marketing: <"When should I stop repairing it?" We get that every week.|The ones within two hours would, if they can talk to the people
  who build it.|I'll do it, though I won't be popular. One per account?>`,
    "?marketing > me: <Perfect. That's even the title.|That can be arranged.|One per account, and no plus-ones.>",
  ),
  scene(
    "Team",
    "<Reviews are due {later}|Vacation balances on your team|Interview panel on {soon}>",
    `hr > me: <The form is shorter this time. Please give examples rather than adjectives, and have the conversation before you submit it.|{rep}
  hasn't taken a day off in seven months. Could you have a word?|We're interviewing for a support role and I'd like someone from sales in the
  room. Forty-five minutes, at {time}.>`,
    "me > hr: <Understood. Can I see last year's for comparison?|I hadn't realized. I'll bring it up this week.|Count me in. Send me the resume beforehand.>",
    "?hr > me: <They're under History in the portal.|Thank you.|Will do.>",
  ),
  scene(
    null,
    "<Laptop won't hold a charge|Can't connect from hotels|Shared calendar for my team>",
    "me > it: <I get about forty minutes, which is shorter than most meetings.|Remote access works at home but fails on every hotel network I try. Is it me?|Is there a way for us all to see who's traveling where, without another spreadsheet?>",
    "it > me: <That model is known for it. Drop it off on {soon} and we'll swap the battery while you wait.|Not you. Open a browser and accept the hotel's terms first, then connect.|Yes, I've set one up. It should appear for everyone within the hour.>",
    "?me > it: [Thank you!|Great, thanks for the quick answer.|Much obliged.]",
  ),
  scene(
    null,
    "<Travel spend is running hot|Budget worksheet for {nextQuarter}|Accruals for {month}>",
    `cfo > me: <Your team is about {sum} over for the quarter. I'm not asking you to stop, only to tell me why.|Please have it back to me by
  {soon}. Last year plus five percent is not a method.|Is there anything that you've committed to and we haven't been billed for?>`,
    "me > cfo + boss: <More site visits and higher fares. We're grouping trips by area from now on.|You'll have it, built from the bottom up.|Only some printing, about {smallSum}.>",
    "?cfo > me: [That'll do. Thanks.|Noted, thank you.]",
  ),
  scene(
    null,
    "<{model}: new test figures|Please stop promising this|Demo room is working again>",
    `engineer > sales: <We've retested {spec} and it's slightly better than the data sheet says. Keep quoting the published figure until the new
  sheet is out.|The {model} can't be installed outdoors without the weather kit. I've now been asked to "confirm" otherwise three times.|The
  {noun} has a new {part} and is fit to be seen. Book it through {office}.>`,
    "?me > engineer: <Good news. May we mention it informally?|Was any of the three mine? Tell me privately.|Thanks for sorting that out.>",
    "?engineer > me: <Out loud, yes. In writing, no.|One. We've spoken, and it's fine.|No trouble.>",
  ),
  scene(
    null,
    "<Duplicate accounts in the CRM|Lost reasons|Leads going cold>",
    `salesOps > me,peer: <I keep finding the same customer entered twice, usually after a trade show. Please ask people to search before they
  create.|A bare "Price" tells me very little. A sentence in a note would make the quarterly review far more useful.|Some new leads have
  never been called. If your teams don't want them, marketing would like to know why.>`,
    "?me > salesOps + peer: [I'll raise it at our next meeting.|Fair. I'm probably an offender myself.|Agreed. Send me the worst examples and I'll follow up.]",
  ),
  scene(
    null,
    "<Build slots for {nextQuarter}|Incomplete order forms|Installations are stacking up>",
    `operations > me: <I have to commit to long-lead parts by {soon}. Is demand for the {model} going up or down?|Three recent orders had no site
  contact, and one had no address. We're good, but we aren't clairvoyant.|The crew is full until {later}. Please check with {shipping} before
  anyone offers a date.>`,
    "me > operations: <Steady, I think. I wouldn't build ahead by more than two.|Sorry. Bounce them back to me rather than fixing them, and it'll stop.|Understood. I'll tell the team today.>",
    "?operations > me: [Thanks. That's all I needed.|Appreciated.]",
  ),
  scene(
    null,
    "<Service and sales: monthly sync|Repeat failures on the {model}|Weekend call-outs>",
    `support > me: <Could we restart these? Half an hour a month would spare us both some surprises.|We've replaced the {part} on {few} units from
  the same batch. No safety issue, but we'll change the rest at their next visit. Your reps may get questions.|Some customers believe that
  weekends are free, and say that sales told them so.>`,
    "me > support: <Yes, please. {soon} at {time}?|Thanks for getting ahead of it. Can you give me two sentences that they can use?|I doubt that anyone said it outright, but I'll make sure nobody implies it.>",
    "?support > me: <Booked.|You'll have them by the end of the day.|That's all I ask.>",
  ),
  scene(
    null,
    "<Package for you at reception|Your room booking on {soon}|Card for {technician}>",
    "office > me: <It's large, and it rattles. Could you collect it today?|{ceo} needs the big conference room after all. I've moved you to the small one, with apologies and cookies.|It's at my desk until {soon}. Twenty years! Please sign, and don't let on.>",
  ),
  scene(
    null,
    "<Question from a board member|Customer visits|Who should I call?>",
    `ceo > me + boss: <I was asked why customers choose us over {competitor}, and I'd like a better answer than the one I gave.|I want to get out
  more. Could you pick two customers for me to see, one happy and one not?|I have an hour in the car on {soon}. Is there a customer who would
  appreciate a thank-you?>`,
    "me > ceo + boss: <Because we show up. The machines are comparable, but our technicians are our own and customers know them by name.|With pleasure. The second will be more useful, and I'll brief you first.|Several. I'll send three names, with a line on each.>",
    "?ceo > me: [Thank you.|Good. That's what I was hoping for.]",
  ),
  scene(
    null,
    "<Contract question|Quick approval needed|Are you in this week?>",
    "me > legal: <If a customer's order refers to their terms and our quote refers to ours, whose win?|Marketing wants to use a customer's logo on a slide. Is a verbal OK enough?|I'd like ten minutes on how we word delivery dates.>",
    "legal > me!: Automatic reply: I'm away until {soon}. For contracts, please write to {contractsName} ({contractsEmail}). [Everything else will have to wait, and probably can.|I'll answer other messages when I return.]",
  ),
];
