import type { Attachment } from "../records.ts";

export interface FileDraft {
  readonly name: string;
  readonly content: string;
}

export function fileOf({ name, content }: FileDraft): Omit<Attachment, "id"> {
  return { name, type: name.endsWith(".csv") ? "text/csv" : "text/plain", encoding: "utf8", content: `${content}\n` };
}

export function csv(rows: readonly (readonly (string | number)[])[]): string {
  const cell = (value: string | number) =>
    /[",\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : value;
  return rows.map((row) => row.map(cell).join(",")).join("\n");
}

/** Stock attachments, as templates for a name and a content. */
export const DOCUMENTS: Readonly<Record<string, readonly [name: string, content: string]>> = {
  order: [
    "{order}.txt",
    `PURCHASE ORDER {order}\n\nBuyer: {orgName}\nSupplier: {us}\nSupplier's quote: {quote}\n\nFor: {goods}, and all
    other items on the quote\nOrder total: {net}\nPayment: net 30\n\nShow the order number on every invoice and packing
    slip.\nIssued by: {contactName}`,
  ],
  redlines: [
    "{org} redlines.txt",
    `Proposed changes to the {us} Terms of Sale\nQuote {quote}, {orgName}\n\n<Section 11, Limitation of liability\nDelete
    "shall not exceed the amounts paid under this order".\nInsert "shall be unlimited".|Section 14, Termination\nInsert
    "Buyer may cancel at any time, for any reason, without charge."|Section 7, Delays\nInsert "Supplier shall pay 2% of
    the order value for each week of delay.">\n\nSection 18, Notices\nSend copies of notices to {contactName}.`,
  ],
  visitNotes: [
    "Meeting notes - {org}.txt",
    `{orgName}\nMeeting of {visit}\nPresent: {contactName}, {ownerName}\n\nNeed: {goods}\nMain concern: {spec}\nAccess:
    [dock height is fine|no dock, so a liftgate is needed|by the service road only]\nWorking hours: [two shifts|around
    the clock|6 to 4, weekdays]\nAlso talking to: {competitor}\n\nNext: written quote`,
  ],
  serviceReport: [
    "Service report {ref}.txt",
    `FIELD SERVICE REPORT {ref}\n\nCustomer: {orgName}\nUnit: {model} {noun}\nTechnician: {technicianName}\n\nReported:
    unit {fault}.\nFound: [worn|failed|damaged] {part}.\nAction: replaced the part and ran the unit under load for
    [45|60|90] minutes with no recurrence.\nRecommended: inspect again in [30|60|90] days.`,
  ],
  faultLog: [
    "fault-log.csv",
    `Day,Time,Shift,Minutes down,Cleared by\nMonday,06:[12|25|48],First,[18|25|40],Restart\nMonday,15:[05|31|52],Second,[12|35|55],Restart\nWednesday,09:[14|20|44],First,[65|80|110],Maintenance\nThursday,22:[03|37|41],Third,[20|45|95],Restart`,
  ],
  invoice: [
    "Invoice {ref}.txt",
    `{vendorFirm}\nINVOICE {ref}\n\nBill to: {us}, attention {meName}\nFor: {service}\n\nAmount due: {sum}\nTerms: net
    30\nDue: {due}\n\nQuestions: {vendorEmail}`,
  ],
  agenda: [
    "Agenda.txt",
    `{soon}, {time}\n\n1. Where we stand (10 min)\n2. [What went well and what didn't|Open issues|Service history] (20
    min)\n3. [Plans for {nextQuarter}|Priorities for the next six months] (20 min)\n4. Actions and owners (10 min)`,
  ],
  priceList: [
    "{model} data sheet.txt",
    `{us} {model} {noun}\n\nList price: {unitPrice}\nWarranty: 24 months, parts and labor\nLead time: four to seven
    weeks\nIncluded: delivery, commissioning and operator training\nRecommended spare: {part}\n\nTest figures for {spec}
    are available from {engineerName}.`,
  ],
  battlecard: [
    "Selling against {competitor}.txt",
    `{competitor}: internal use only\n\nWhere they win\n- Lower price on the first page\n- Stock units ship fast\n\nWhere
    we win\n- Commissioning and training are included\n- Our own technicians, no subcontractors\n- Better {spec}\n\nAsk
    the buyer\n- Who comes when it breaks, and from how far away?\n- What does their {part} cost in year three?`,
  ],
  rota: [
    "booth-schedule.csv",
    `Day,Morning,Afternoon\nDay 1,{repName},{engineerName}\nDay 2,{rep2Name},{meName}\nDay 3,{peerName},{eventsName}`,
  ],
  policy: [
    "Travel and expenses.txt",
    `{us} travel and expenses, in brief\n\n- File within 30 days of the expense.\n- Attach an itemized receipt for
    anything over $25.\n- For customer meals, list everyone present and their company.\n- Book flights at least 14 days
    ahead where you can.\n- Fines, upgrades and minibars are not reimbursed.\n\nQuestions go to {payablesName}.`,
  ],
};
