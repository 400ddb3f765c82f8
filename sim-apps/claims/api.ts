import * as claimCommands from "./commands/claims.ts";
import { answerEscalation, escalate, withdrawEscalation } from "./commands/escalations.ts";
import * as fileCommands from "./commands/file.ts";
import * as invoiceCommands from "./commands/invoices.ts";
import { pay, voidPayment } from "./commands/payments.ts";
import { claim, claims } from "./queries/claims.ts";
import { escalations, payments, queue, workspace } from "./queries/desk.ts";
import { policies, policy, policyholder, policyholders } from "./queries/policies.ts";

export const api = {
  queries: { workspace, queue, escalations, payments, claims, claim, policies, policy, policyholders, policyholder },
  commands: {
    ...claimCommands,
    ...invoiceCommands,
    ...fileCommands,
    pay,
    voidPayment,
    escalate,
    answerEscalation,
    withdrawEscalation,
  },
};
