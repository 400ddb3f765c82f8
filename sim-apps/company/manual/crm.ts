import type { Chapter } from "./chapter.ts";

export const crmChapter: Chapter = {
  code: "SAL",
  title: "Sales",
  introduction:
    "Keelson is the record of who our customers are and what we have offered them. The forecast and everyone's commission are worked out from it, so what is not in Keelson has not been agreed.",
  rules: [
    {
      id: "SAL-1",
      heading: "Discount limits",
      wording:
        "A salesperson may give a discount of up to 10%, a sales manager 20%, the Vice President of Sales 30% and the Chief Executive Officer 40%. A person's limit can be lowered for a time; the approvals page in Keelson shows the limits in force.",
    },
    {
      id: "SAL-2",
      heading: "Asking for a larger discount",
      wording:
        "A discount above your own limit needs a request with a reason, which goes to the nearest manager whose limit covers it. Do not offer it to the customer until it is approved.",
    },
    {
      id: "SAL-3",
      heading: "Deciding a request",
      wording:
        "Do not try to approve or reject a discount request that is above your own limit, or one that you made yourself.",
    },
    {
      id: "SAL-4",
      heading: "Decisions are final",
      wording:
        "A decision on a discount request cannot be changed, and a rejection needs a comment that says why. Only the person who made a request may withdraw it.",
    },
    {
      id: "SAL-5",
      heading: "Closing a deal",
      wording:
        "A deal cannot be won while a discount request on it is pending, and a lost deal needs a reason. The discount on a closed deal does not change, and a won deal is never deleted.",
    },
    {
      id: "SAL-6",
      heading: "Converting leads",
      wording:
        "Before you convert a lead, look for its company among the accounts, and use the existing account if there is one. A disqualified lead must be reopened first, and a converted lead cannot be changed.",
    },
    {
      id: "SAL-7",
      heading: "Duplicates and deletion",
      wording:
        "Merge duplicate accounts and contacts instead of deleting them, so that their deals and activities are kept. An account that has contacts, deals or child accounts cannot be deleted, nor can the primary contact of an open deal.",
    },
    {
      id: "SAL-8",
      heading: "When an owner leaves",
      wording:
        "Nobody who has left may be given a record. Their manager hands on their accounts, open deals and open tasks; closed deals and finished activities keep their owner, because commission depends on it.",
    },
    {
      id: "SAL-9",
      heading: "Logging activity",
      wording:
        "Log a call or a meeting under the day on which it took place, never ahead of time. Anything that is still to be done is a task, with an owner and a due date.",
    },
  ],
};
