import { updateDealFromMail } from "../cross-app/update-deal-from-mail.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { advanceDeals } from "./advance-deals.ts";
import { convertLead } from "./convert-lead.ts";
import { decideDiscountRequests } from "./decide-discount-requests.ts";
import { handOverTerritory } from "./hand-over-territory.ts";
import { mergeDuplicateContacts } from "./merge-duplicate-contacts.ts";

export const crmTasks: TaskFamily[] = [
  advanceDeals,
  convertLead,
  decideDiscountRequests,
  handOverTerritory,
  mergeDuplicateContacts,
  updateDealFromMail,
];
