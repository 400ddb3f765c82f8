import { DAY } from "../../../core/time.ts";
import type { GenerateContext } from "../../kit/define-app.ts";
import type { collections } from "../records.ts";
import { makeAddressBook } from "./address-book.ts";
import { colleague } from "./cast.ts";
import { playDeals } from "./deal-mail.ts";
import { makeDrafts } from "./drafts.ts";
import { playEveryday } from "./everyday-mail.ts";
import { fileThreads, makeFilters, makeLabels } from "./filing.ts";
import { newsletterAddresses, playOutsiders } from "./outside-mail.ts";
import { playReports } from "./reports.ts";
import { Stage } from "./stage.ts";

const HISTORY = 545 * DAY;

export function generate({ db, company, random }: GenerateContext<typeof collections>): void {
  const from = company.now - HISTORY;
  const stage = new Stage(random.stream("stage"), company);
  playDeals(stage, random.stream("deals"), company, from);
  playReports(stage, random.stream("reports"), company, from);
  playOutsiders(stage, random.stream("outsiders"), company, from);
  const { conversations } = stage;
  const written = conversations.reduce((sum, { messages }) => sum + messages.length, 0);
  playEveryday(stage, random.stream("everyday"), company, from, random.stream("size").int(1920, 2100) - written);

  const { name, email, signature } = colleague(company, company.user);
  db.mailboxes.insert({ id: company.user.id, name, email, signature });
  const labels = makeLabels(random.stream("labels"));
  for (const label of labels) db.labels.insert(label);
  for (const filter of makeFilters(company, labels, newsletterAddresses())) db.filters.insert(filter);
  for (const thread of fileThreads(random.stream("filing"), company, conversations, labels)) db.threads.insert(thread);
  for (const { messages, attachments } of conversations) {
    for (const message of messages) db.messages.insert(message);
    for (const attachment of attachments) db.attachments.insert(attachment);
  }
  for (const contact of makeAddressBook(random.stream("contacts"), company, conversations)) db.contacts.insert(contact);
  for (const draft of makeDrafts(random.stream("drafts"), company, conversations)) db.drafts.insert(draft);
}
