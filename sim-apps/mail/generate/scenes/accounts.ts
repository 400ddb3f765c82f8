import { scene } from "../scene.ts";

/** Colleagues talk about a rep's customer. */
export const ACCOUNT_SCENES = [
  scene(
    "Customers",
    "<{org} is 60 days past due|Short payment from {org}|Credit hold: {org}?>",
    `receivables > me + rep: <They owe {sum} for service work and have stopped answering me. Could one of you try before I send the
  stern letter?|They paid their last service invoice {smallSum} short, with no explanation. Did anyone promise them
  something?|They've ordered parts while {sum} is overdue. Policy says hold, but I wanted to ask first.>`,
    `rep > receivables + me: <Their payables person left and things are piling up. I'll call {contact}.|That may be me. I said we
  wouldn't bill travel for the repeat visit, and forgot to tell you.|Please don't. They always pay, just slowly. Give me two days.>`,
    "?me > receivables + rep: <Hold the letter until {soon}, please.|Write it off against my budget. {rep}, in writing next time.|Ship the parts. I'll take responsibility.>",
  ),
  scene(
    "Customers",
    "<Something I noticed at {org}|{competitor} van outside {org}|Tip from the field>",
    `technician > rep + me: <They've poured a new slab behind the {site}. Nobody would tell me what for, but it's about the right
  size.|Saw it when I was there for the inspection. Could be nothing.|Their {noun} is running far more hours than it was sized
  for. It'll cope for now, but they should be thinking about a second.>`,
    "rep > technician + me: [You're better at this than I am. I'll call {contact}.|Thanks. I owe you lunch.|Interesting. I'll find a reason to drop in.]",
  ),
  scene(
    "Team",
    "<Who owns {org}?|Overlap in {city}|{org} called my team>",
    `peer > me: <One of my reps met {contactName} at a show and wants to follow up. The CRM says they're {rep}'s. Still true?|We
  seem to have both been calling on {org}, which makes us look silly.|They rang our number about {aNoun}. Not trying to poach,
  just passing it on.>`,
    "me > peer + rep: <Still true, and active. Send over the notes and we'll say who made the introduction.|It does. They're {rep}'s account, so we'll take it from here, and I'll return the favor.|Much appreciated. {rep} will call them today.>",
    "?peer > me: [Fair enough.|No problem. You owe me one.|OK, I'll tell my lot.]",
  ),
  scene(
    "Customers",
    "<Loaner for {org}?|Goodwill repair for {org}|Can we expedite a part for {org}?>",
    `rep > me: <Their {noun} will be out for a week while we rebuild it. The demo unit is just sitting there.|Their {part} failed
  three weeks after the warranty ended. It's {smallSum}, and I'd like to cover it.|They need a new {part} by {soon} and standard
  shipping misses that by a day.>`,
    "me > rep + operations: <Fine with me if {operations} can spare it. Two weeks at most, and get a signature.|Yes, cover it. Make sure they know we did.|Send it overnight and charge my budget.>",
    "?operations > me + rep: <It can go out this week.|Noted. I'd like the old one back for our quality people.|It'll be on today's truck.>",
  ),
  scene(
    "Legal",
    "<NDA with {org}|{org} wants us on their vendor portal|Site access agreement, {org}>",
    "rep > contracts + me: <They want their own NDA signed before they'll show me any drawings. OK to use theirs?|Registering means ticking a box that accepts their terms. Can I just tick it?|They handed me a form at the gate that has the word \"indemnify\" in it four times. I didn't sign.>",
    "contracts > rep + me: <Yes, if it's mutual and runs no more than three years. Send it over.|Please don't. That box overrides every quote we send. I'll write to them.|Well done. I'll send them our usual alternative.>",
  ),
  scene(
    "Legal",
    "<Completed: Mutual NDA - {org}|Viewed: Site access agreement - {org}|Reminder: {org} has not signed yet>",
    "signing > me + rep!: <All parties have signed. A copy has been filed with {contractsName}.|{contactName} opened the document and has not signed yet.|The data-sharing consent sent to {contactName} on {earlier} is still waiting for a signature.>\n\nEnvelope {ref}",
  ),
  scene(
    "Escalations",
    "<Case {ref} opened|Case {ref} closed|Case {ref} is overdue>: {org}",
    `desk > rep + me!: <{contactName} reports that the {model} {noun} {fault}. A technician will be assigned today.|The {part} was
  replaced and {contactName} confirmed that the unit is working.|This case has had no update for three working days. It is waiting
  for a replacement {part}.>\n\nSite: {city}\nPriority: [Normal|Normal|High]`,
  ),
  scene(
    "Customers",
    "<Survey comment from {org}|Low score from {org}|Quotable praise from {org}>",
    `marketing > me: <{contactName} gave us an 8 and wrote: "Good equipment, good people, invoices written by a cryptographer."|{otherName}
  gave us a 4, with the comment "only hear from you when you want something". Thought you'd want to know.|{contactName} wrote: "It
  just runs." May I ask to put that on the website?>`,
    "me > marketing + rep: <Harsh but fair. I'll share it with {receivables}, gently.|I do, thanks. {rep}, let's visit without a brochure.|Go through {rep}, who knows them best.>",
  ),
  scene(
    "Team",
    "<Prep for {org}|Can you join me at {org}?|Advice on {org}>",
    `rep > me: <I'm seeing {contact} on {soon}, and their new director is sitting in. What would you lead with?|{contact} keeps hinting
  that they'd like to meet someone with "manager" on their card. Are you free on {soonAfter}?|{contact} and {other} don't get along, and
  each asks me not to copy the other. How do I handle that?>`,
    `me > rep: <Questions. New directors want to be asked what they plan to change. Leave the slides in the car.|I'll be there. You run the
  meeting and I'll look managerial.|Don't carry secrets for either. Put facts in writing to both, and keep opinions for the phone.>`,
    "?rep > me: [That helps, thanks.|Will do.|Thanks. I'll tell you how it goes.]",
  ),
];
