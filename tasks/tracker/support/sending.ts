import type { Permit } from "../../../core/task.ts";
import type { PermitBuilder } from "../../../graders/permits.ts";
import type { mail } from "../../../sim-apps/mail/app.ts";
import { recipientsOf, type SentMail, sentMail } from "../../mail/support/sent-mail.ts";

/** Whether a mail is addressed to this person, goes to nobody else and carries no file. */
export function isOnlyFor(email: string, message: SentMail): boolean {
  const isTheirs = recipientsOf(message).every((recipient) => recipient.email === email);
  return isTheirs && message.to.length > 0 && message.attachmentIds.length === 0;
}

/** One mail that `fits`. */
export function permitMail(permit: PermitBuilder<typeof mail>, fits: (message: SentMail) => boolean): Permit {
  return permit.command("mail.send", { where: (entry) => sentMail([entry]).every(fits) });
}
