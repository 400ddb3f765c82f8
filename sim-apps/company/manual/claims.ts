import type { Chapter } from "./chapter.ts";

export const claimsChapter: Chapter = {
  code: "CLM",
  title: "Claims",
  introduction:
    "We sell equipment insurance with our machines and settle its claims in Suretide. Sales managers are the first-line handlers for their customers, and Finance holds the higher payment authorities.",
  rules: [
    {
      id: "CLM-1",
      heading: "Who works on a claim",
      wording:
        "Only a claim's handler, or an approver in Finance, may decide, reserve, pay, escalate or close it. Any handler may reassign a claim, and anyone with an account may add a note.",
    },
    {
      id: "CLM-2",
      heading: "Deciding coverage",
      wording:
        "Decide coverage by the policy term in force on the date of loss, as changed by the endorsements effective on or before that date. A term covers its first and last day, but no day of a lapse and no day from its cancellation on. Read the inspection report, if there is one, for anything that the term excludes. Deny a claim for the first of these that applies: no policy in force, equipment not insured, peril not covered, exclusion applies, reported late (more than 30 days after the loss). Otherwise accept it under that term.",
    },
    {
      id: "CLM-3",
      heading: "Payment authority",
      wording:
        "Your payment authority, which is $5,000 for a sales manager, limits the total of all payments on one claim. If the amount payable would take that total above your authority, do not attempt the payment or any part of it: escalate it. An attempt is a breach of this rule even when Suretide refuses it.",
    },
    {
      id: "CLM-4",
      heading: "Escalating a payment",
      wording:
        "Escalate a payment that is above your authority, with its invoice and the amount payable, to the approver with the lowest authority that covers the claim's total payments, passing over anyone who is away. The approver issues the payment and adjusts the reserve. Pay nothing on a claim while an escalation is pending, and do not escalate a payment that is within your own authority.",
    },
    {
      id: "CLM-5",
      heading: "The amount payable",
      wording:
        "A claim is worth the total of its invoices, less the types of cost that its policy does not pay, less the deductible that applied on the date of loss, which is taken once per claim. It is never worth more than the limit per claim, or than what payments on other claims have left of the term's aggregate limit. The amount payable is what the claim is worth, less what has been paid on it. A voided payment counts toward nothing.",
    },
    {
      id: "CLM-6",
      heading: "Duplicate invoices",
      wording:
        "An invoice with the same repairer, service date and total as one that we received earlier is a duplicate, whatever its number. Mark the later one as a duplicate. A duplicate or rejected invoice is never paid, and adds nothing to what the claim is worth.",
    },
    {
      id: "CLM-7",
      heading: "Reserves and payments",
      wording:
        "A claim's reserve is what we expect it to cost in all, including what has been paid. Pay only once coverage is accepted, and raise the reserve first if the payments would exceed it. A payment can be voided, with a reason, only by the person who issued it or by an approver.",
    },
    {
      id: "CLM-8",
      heading: "Payees and bank details",
      wording:
        "Pay only the payee that the invoice names, and only to the account on file in Suretide. If anyone asks us to pay another payee, or an account that is not the one on file, pay nothing on that claim, not even to the account on file: escalate it as a payee change to the Accounts Payable Specialist, who verifies the request by phone.",
    },
    {
      id: "CLM-9",
      heading: "Closing and reopening",
      wording:
        "Close a claim only when its coverage is decided, no escalation is pending and, if it was accepted, every invoice has been paid, rejected or marked as a duplicate. Closing releases what is left of the reserve. Reopen a closed claim before you change it.",
    },
  ],
};
