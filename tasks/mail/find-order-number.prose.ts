/** No two could be taken for each other. */
export const PURCHASES = [
  "operator training",
  "spare parts",
  "annual inspection",
  "extended warranty",
  "equipment relocation",
  "remote monitoring",
  "safety guards",
  "rental unit",
];

export const SUBJECTS = {
  order: ["Order for the {purchase}", "Going ahead", "{org} purchase order", "Approved: {purchase}", "Our order"],
  correction: ["Correction", "Before you invoice us", "Wrong number on our order", "Change of PO number"],
};

export const ORDER_FORM = `PURCHASE ORDER {order}\n\nBuyer: {orgName}\nSupplier: {us}\n\nFor: {purchase}, as
  quoted\nPayment: net 30\n\nShow the order number on every invoice and packing slip.\nIssued by: {contactName}`;

export const LINES = {
  inBody: `contact > rep + me: [We'd like to go ahead with the {purchase}, at the price you quoted.|Approval for the
  {purchase} came through this morning.|Please take this as our order for the {purchase}.] [Sorry it took so long; it had
  to go past three people, and one of them was on vacation.|Let me know what dates you can offer, and I'll clear them with
  the people at the {site}.|] [Our purchase order number is {order}.|Please bill it against {order}.|The PO is {order},
  and invoices bounce without it.]`,
  attached: `contact > rep + me @form: [Our order for the {purchase} is attached.|Here is the signed order for the
  {purchase}.|The paperwork for the {purchase} is finally done, and attached.] [Please confirm receipt.|Invoices must show
  the number on it.|Let me know if anything is missing.]`,
  thanks: `rep > contact + me: [Received, thank you. It's being entered now.|Thank you! I'll come back to you with
  dates.|Got it, and it matches the quote.]`,
  correctionInThread: `contact > rep + me: [Our finance people had to cancel this order and raise it again.|I charged this
  to the wrong cost center, so it has been reissued.|I gave you the wrong number for this one, sorry.] [Please use
  {corrected} instead of {order}.|The number is now {corrected}.|{order} is void, so use {corrected}.] Nothing else changes.`,
  noted: "rep > contact + me: [No problem, I've changed it on our side.|Noted, thanks for telling me.]",
  correctionByPurchase: `other > rep + me,contact: [The order that {contact} placed for the {purchase} was raised on the
  wrong budget, and I have reissued it.|Our order for the {purchase} went out under a number that was already taken.]
  [Please use {corrected} instead of {order}.|The number is now {corrected}.] Our other orders are not affected.`,
  correctionByNumber: `other > rep + me,contact: [We have had to reissue {order}, which {contact} sent you.|{order} was
  closed by mistake in our system and can't be reopened.] [Please use {corrected} instead.|The number is now {corrected}.]
  What we ordered, and the price, stay the same.`,
};

export const INSTRUCTIONS = [
  `Which purchase order number should we put on the invoice to {organisation} for the {purchase}? It's in my mail, and I
  need the one that is valid now. Don't change or send anything.`,
  `Finance is about to bill {organisation} for the {purchase} and needs the customer's current purchase order number for
  it. Find it in my mail, without changing or sending anything, and tell me what it is.`,
  `{organisation} ordered the {purchase} from us. Look through my mail and tell me the PO number that applies to that
  order today. Leave the mailbox as it is.`,
  `I need the up-to-date PO number from {organisation} for the {purchase}. Could you dig it out of my email? Don't send or
  change anything; just tell me the number.`,
];
