import { createAccount, updateAccount } from "./commands/accounts.ts";
import { createActivity, setTaskDone, updateActivity } from "./commands/activities.ts";
import { changeOwner, deleteRecord } from "./commands/any-record.ts";
import { createContact, updateContact } from "./commands/contacts.ts";
import { convertLead } from "./commands/conversion.ts";
import { createDeal, moveDeal, updateDeal } from "./commands/deals.ts";
import { decideApproval, requestDiscount, setDiscount, withdrawApproval } from "./commands/discounts.ts";
import { createLead, disqualifyLead, setLeadStatus, updateLead } from "./commands/leads.ts";
import { mergeAccounts, mergeContacts } from "./commands/merging.ts";
import { deleteView, saveView } from "./commands/views.ts";
import { approvals } from "./queries/approvals.ts";
import { comparison, conversion, duplicatesOf, suspectedDuplicates } from "./queries/duplicates.ts";
import { list } from "./queries/lists.ts";
import { lookup } from "./queries/lookup.ts";
import { board, home } from "./queries/pipeline.ts";
import { account, activity, contact, deal, deletion, lead } from "./queries/records.ts";
import { workspace } from "./queries/workspace.ts";

export const api = {
  queries: {
    workspace,
    home,
    list,
    lookup,
    board,
    account,
    contact,
    lead,
    deal,
    activity,
    deletion,
    approvals,
    conversion,
    suspectedDuplicates,
    duplicatesOf,
    comparison,
  },
  commands: {
    createAccount,
    updateAccount,
    createContact,
    updateContact,
    createLead,
    updateLead,
    setLeadStatus,
    disqualifyLead,
    convertLead,
    createDeal,
    updateDeal,
    moveDeal,
    setDiscount,
    requestDiscount,
    decideApproval,
    withdrawApproval,
    createActivity,
    updateActivity,
    setTaskDone,
    changeOwner,
    deleteRecord,
    mergeAccounts,
    mergeContacts,
    saveView,
    deleteView,
  },
};
