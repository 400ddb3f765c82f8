import type { Department } from "../../company/types.ts";
import type { Diary } from "./diary.ts";

const MEETINGS: Partial<Record<Department, string>> = {
  Executive: "[Board pack|Budget scenarios|Bank covenant update|Strategy refresh|Org planning|Insurance renewal]",
  Sales: `[{org} account plan|Pricing for {org}|{model} demo rehearsal|Proposal walkthrough: {org}|Win/loss: {org}|Territory
    planning|Competing with {competitor}|{org} handover|Quota check-in|Tender response: {org}]`,
  Finance:
    "[Month-end close|Overdue: {org}|Audit requests|Credit limit for {org}|{model} costing|Accruals|{vendor} invoices]",
  Legal: "[{org} contract redlines|Warranty wording|NDA template|{vendor} terms|Export paperwork]",
  Support:
    "[Escalation: {org}|{model} fault pattern|Spares stock|On-call rota|Service visit debrief: {org}|{model} training]",
  Operations:
    "[{model} build slots|Late parts|Freight rates with {vendor}|Install plan: {org}|Cycle count|Quality hold on {model}]",
  Marketing: "[{model} launch|Case study: {org}|Trade show stand|Webinar dry run|Website copy|Brochure proofs]",
  IT: "[Laptop refresh|Access audit|Backup test|Phone system|{vendor} renewal]",
  People: "[Interview debrief|Benefits renewal|Onboarding plan|Pay bands|Training calendar]",
};
const PRODUCT_MEETINGS =
  "[Design review|Bug triage|Release checklist|Portal roadmap|Incident follow-up|{model} telemetry|Pairing|API changes]";

const SOLO: Partial<Record<Department, string>> = {
  Sales: "[Prospecting|Quote for {org}|Drive to {org}|Follow-up calls|CRM updates|Prepare for {org}|Expenses]",
  Support: "[On site at {org}|Phone cover|Service reports|{model} bench repair]",
  Finance: "[Reconciliations|Payment run|Reporting]",
  Operations: "[Floor walk|Goods in|Supplier calls|Stock check]",
};
const ANY_SOLO = "[Focus time|Hold|Catching up on mail|Writing|Training module|No meetings please]";
const PERSONAL = "[Dentist|School run|Doctor|Car service|Physio|Gym|Bank appointment]";

const NOTES = `[Please read the draft beforehand.|I'd like to leave with a decision.|Following on from last week's conversation.|Bring
  your latest numbers.|Shouldn't take the whole slot.|Shout if I've left anyone out.||||||]`;

function factsFor({ random, company }: Diary) {
  return {
    org: random.pick(company.organisations).shortName,
    model: random.pick(company.products).model,
    vendor: random.pick(company.vendors).name,
    competitor: random.pick(company.competitors),
  };
}

/** The words of a meeting that someone in that department would call. */
export function meetingTopic(diary: Diary, department: Department): { title: string; notes: string } {
  return { title: diary.write(MEETINGS[department] ?? PRODUCT_MEETINGS, factsFor(diary)), notes: diary.write(NOTES) };
}

/** Time that someone in that department would keep for themselves. */
export function soloTopic(diary: Diary, department: Department): { title: string; isPrivate: boolean } {
  const { random } = diary;
  if (random.chance(0.12)) return { title: diary.write(PERSONAL), isPrivate: true };
  const template = (random.chance(0.7) && SOLO[department]) || ANY_SOLO;
  return { title: diary.write(template, factsFor(diary)), isPrivate: false };
}

export const ABSENCE = "[Out of office|Vacation|Annual leave|Time off|Away]";
