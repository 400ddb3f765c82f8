import { scene } from "../scene.ts";

/** Mail with a rep's customer that belongs to no deal. */
export const CUSTOMER_SCENES = [
  scene(
    "Escalations",
    "<{model} down again|Third breakdown this month|URGENT: {noun} out of service in {city}>",
    `contact > me + rep @faultLog: <I'm writing to you because the normal route isn't working.|I've been patient, but this
    has gone on long enough.|I need someone senior on this today.> Our {noun} {fault}, and [restarting it is no longer a
    plan|my people have stopped trusting it|we're paying overtime to work around it]. Our log is attached.`,
    "me > contact + rep: [I'm sorry. That isn't what you bought, and I'm taking it to our head of support now.|You're right to raise it. Give me an hour to find out where this stands.]",
    "me >> support: [Can you get someone to {org} today? They're close to losing patience with us.|Please read the log. What's our plan for {org}?]",
    "support > me + technician: [We've been treating the symptom.|The last two visits were closed as no fault found, which was wrong.] {technician} is on the way with a new {part}.",
    "me > contact + rep: {technicianName}, our most experienced technician, is heading to you with parts. There will be no charge.",
    "technician > me + support @serviceReport: [It was the {part}.|Found it: the {part}, and it only shows when warm.] Replaced and tested. Report attached.",
    "?contact > me + rep: [It has run cleanly since the repair. Thank you for stepping in.|Working again. I'll hold the applause for a week, but your technician was very good.]",
    "?me > contact + rep: [Glad to hear it. {rep} will check in with you on {soon}.|Thanks for bearing with us. Call me directly if it comes back.]",
  ),

  scene(
    "Customers",
    "<Certificate of insurance|Supplier questionnaire - response required by {later}|Updated tax form needed>",
    `contact > me + rep: <Your certificate on file has expired, and security won't let your technicians in without a new
  one.|All suppliers are being asked to complete our annual questionnaire. I apologize in advance for its length.|Our
  auditors want a current tax form from every vendor, and yours is four years old.> Could you point this at the right person?`,
    "me >> contracts: [Could you take care of this for {org}?|Is this one yours? If not, who?]",
    "contracts > me: <Our broker is sending it to them today.|Mine, sadly. Ninety questions. I'll have it done in time.|Sent, with a copy to their payables desk.>",
    "?me > contact + rep: {contractsName} has it in hand. [Tell me if you hear nothing.|Sorry for the trouble.]",
  ),
  scene(
    "Customers",
    "<A word about {technician}|Thank you|Credit where it's due>",
    `contact > me: <Your technician stayed until nine last night so that we could run this morning. Nobody asked. I thought
  somebody's boss should know.|I complain often enough, so it's only fair to say that {rep} got us out of a real hole last
  week.|We passed our audit, and the inspector singled out your maintenance records as the best in the building.>`,
    "me > contact: [That's very good of you. People rarely write when things go right.|Thank you for taking the time. I'll make sure that it reaches the right ears.]",
    "?me >> support,rep: [From {org}. Please pass it around.|Something nice for a change.]",
  ),
  scene(
    "Customers",
    "<Charged twice for a service visit?|Question about invoice {ref}|Freight charge we didn't expect>",
    `other > me + contact: <We have two invoices for {smallSum} with the same visit date.|Invoice {ref} has no order number on
  it, so our system has rejected it.|There's {smallSum} for freight on our last parts invoice. We were told that shipping was
  included.> [Could you look into it?|I'm holding payment until I hear back.]`,
    "me >> receivables: [Are they right?|Can you check this one for {org}?]",
    "receivables > me: <They're right. It was keyed twice, and I've voided the second.|Our slip. I've reissued it with the number.|It went overnight at their request, so strictly it's valid. I can waive it if you like.>",
    "me > other + contact,rep: <That was our mistake, and the duplicate has been canceled.|A corrected invoice is on its way, and the payment term starts over.|That was for overnight delivery, but we should have said so at the time. We'll credit it.> [Sorry for the bother.|Thanks for flagging it.]",
    "?other > me: [Appreciate the quick fix.|Thanks, that clears it.|Great, I'll release the payment.]",
  ),
  scene(
    "Customers",
    "[Account review with {org}|Time for a review?|Getting together in {city}]",
    "me > contact + rep: [It's been too long since I came out with {rep}.|{rep} and I would like an hour to hear how we're doing.] Would {soon} suit you?",
    "contact > me + rep,other: <That day is our inventory count. How about {soonAfter}?|I'm traveling then, but {soonAfter} is open.|Could we make it {soonAfter}? I'd like {other} to join, who is out until then.>",
    "me > contact + rep,other: [{soonAfter} it is.|That works for us both.] Shall we say {time}?",
    "?contact > me + rep,other: [Booked.|Fine. I'll find us a room.|See you then. Coffee is on us, for what it's worth.]",
  ),
  scene(
    "Customers",
    "<Training for new operators|Manual for the {model}|Moving the {noun}|Running extra hours>",
    `contact > rep + me: <We've had a lot of turnover, and {few} of the people using the {noun} were never trained on it. Do you
  run courses?|Our only copy has been soaked beyond reading. Is there an electronic one?|We're rearranging the {site} and
  want to move it about forty feet. Will that affect the warranty?|We're going to seven days a week for the season. Does the
  maintenance schedule need to change?>`,
    `rep > contact + me: <We do, and on your own machine. It takes half a day. {support} can offer {later}.|There is. I'll have it
  sent today, and bring a laminated quick guide next time.|Not if we recommission it afterward, which takes about two
  hours.|Yes, go by hours rather than months, and keep an eye on the {part}.>`,
    "?contact > rep + me: [Perfect, thanks.|Glad I asked.|Good. I'll let the supervisors know.]",
  ),
  scene(
    "Customers",
    "<Would you take a reference call?|A favor to ask|Case study on {org}>",
    `me > contact: <Someone who is considering the {model} would like to hear from a real user. It'd be twenty minutes, and you
  can be as honest as you like.|Could we bring a visitor to see your {noun} running? They aren't a competitor of yours.|Our
  marketing team would love to write up your {site}. You'd approve every word.>`,
    `contact > me: <Happy to. I'll mention the slow parts delivery last winter, but the rest is good.|Probably, if it's a morning and
  they sign our visitor agreement. No photos.|I'd be willing, but corporate says no to all publicity. You could call us "a
  leading regional operator".>`,
    "?me > contact: <Fair enough. It'll make the rest more believable.|Of course. {rep} will arrange it with you.|We'll take it. Thanks for asking them.>",
  ),
  scene(
    "Customers",
    "<Checking in|Visit next month?|Quick question about your {noun}>",
    "me > contact: <I realized that we haven't spoken in a while. Is {rep} looking after you properly?|I'll be near {city} around {later} and would like to stop by, if you can spare half an hour.|Our engineers are collecting field experience with the {model}. Has yours given you any trouble with the {part}?>",
    "contact > me!: Automatic reply: [I am out of the office until {soon}, with limited access to email.|I'm on vacation and back on {soon}. I will not be checking messages.|I am at a conference and will return on {soon}.] [For anything urgent, contact {otherName} at {otherEmail}.|In the meantime, {otherName} can help on {otherPhone}.]",
  ),
  scene(
    "Escalations",
    "<Technician didn't show|Wrong part delivered|Still waiting for a call back>",
    `contact > me + rep: <We shut down at 7 for a visit that your office confirmed twice. It's now past noon and nobody has come or
  called.|We waited six days for a new {part}, and the one in the box is for a different model.|I've left three messages with
  your service line since {earlier}. Is anyone there?>`,
    "me > contact + rep,support: [That's not acceptable, and I apologize.|I'm sorry. I'd be annoyed too.] {supportName}, who runs our service team, is copied and will call you within the hour.",
    `support > contact + me,rep: As I said on the phone, <the job was put on the wrong day when we changed technicians. We'll come
  whenever suits you, at no charge|we picked from the wrong bin. The right part ships overnight, and I've checked it
  myself|your messages went to the mailbox of someone who is on leave. That's fixed, and your case is now with me>.`,
    "?contact > support + me,rep: [Thank you. Mistakes happen, it's the silence that gets to me.|OK. Let's not do this again.|Appreciated.]",
  ),
  scene(
    "Customers",
    "<Annual shutdown at {org}|New rules for contractors on site|Receiving hours are changing|Supplier day invitation>",
    `other > me + rep: <Our {site} will be closed for a week from {later}. If you have maintenance to do, that's the time.|From
  {later}, anyone working here must complete our online safety briefing beforehand. It takes half an hour and lasts a
  year.|From {later} we'll take deliveries between 6 and 2 only. Trucks that arrive later will be turned away.|We're inviting
  our main suppliers to {city} on {later} to hear our plans. Two places are reserved for {us}.>`,
    "?me >> rep,support: [FYI.|For your calendars.|Please make sure that the right people see this.]",
  ),
  scene(
    "Customers",
    "<Rough number for next year's budget|What would another {model} cost?|Insurance valuation>",
    `contact > me: <No project yet, but I have to put something in the plan. What should I allow for {aNoun}?|Purely hypothetical,
  so please don't send anyone. My boss asked and I didn't know.|Our insurer wants the replacement cost of our {noun}. A
  one-line answer will do.>`,
    "me > contact + rep: The {model} lists at {unitPrice} today. <I'd add a few percent for next year.|Nobody will be sent, though {rep} will be tempted.|That includes delivery and commissioning.>",
    "?contact > me: [Just what I needed.|Thanks. Into the spreadsheet it goes.|Ouch. But thank you.]",
  ),
  scene(
    "Escalations",
    "Fault report from the night shift: {model} {noun} at the {city} {site} {fault} (second occurrence, please advise whether it is safe to keep running until the next scheduled visit)",
    "other > support + me,contact: [The subject says most of it.|Passing this on as it was written in the shift log.] [Nobody was hurt and nothing was damaged.|It recovered after a restart.]",
    "support > other + me,contact: [Please don't run it unattended.|I'd rather not guess.] That often points to the {part}, so I'm sending {technician} to look rather than waiting.",
  ),
  scene(
    "Customers",
    "<Lunch?|Good to see you|Congratulations on the expansion>",
    `contact > me: <I'll be in your part of the world on {soon} with two hours to kill. I believe it's my turn to pay.|Nice running
  into you at the airport. What was the book you were recommending?|Thanks for the card. The ribbon is cut, the mayor has
  gone home, and now we have to make it all work.>`,
    `me > contact: <It is, and I've been keeping count. Noon, at the place by the river?|The one about the shipping container. I'll
  send my copy along with {rep}.|You will. Let us know if you want an extra pair of hands in the first week.>`,
  ),
];
