import { describe, expect, it } from "vitest";
import type { Db } from "../../../core/app.ts";
import { DAY } from "../../../core/time.ts";
import { groupByApp, hashState } from "../../../core/world/state.ts";
import { companyFor, FIRST_TEST_SEED } from "../../company/pool.ts";
import { proseFaults } from "../../company/testing/prose-faults.ts";
import { crm } from "../../crm/app.ts";
import type { collections } from "../../crm/records.ts";
import { netAmount } from "../../crm/shared/deals.ts";
import { baseState } from "../../kit/base-state.ts";
import { formatMoney } from "../../kit/format.ts";
import { isEmail } from "../addresses.ts";
import { mail } from "../app.ts";
import type { MailDb, Message } from "../records.ts";
import { LIMITS } from "../vocabulary.ts";

const SEEDS = [2, FIRST_TEST_SEED + 7];

it("generates the same mailbox every time", () => {
  const company = companyFor(2);
  expect(hashState(baseState([mail], { ...company }))).toBe(hashState(baseState([mail], company)));
});

describe.each(SEEDS)("the mailbox of seed %i", (seed) => {
  const company = companyFor(seed);
  const { now, user } = company;
  const apps = groupByApp(baseState([mail, crm], company));
  const db = apps.mail as unknown as MailDb;
  const crmDb = apps.crm as unknown as Db<typeof collections>;
  const messages = db.messages.all();
  const conversations = db.threads.all().map((thread) => ({
    ...thread,
    messages: db.messages.where("threadId", thread.id).toSorted((a, b) => a.sentAt - b.sentAt),
  }));
  const inbox = conversations.filter(({ folder }) => folder === "inbox");

  it("is the size of a busy manager's, and denser lately", () => {
    expect(messages.length).toBeGreaterThanOrEqual(1800);
    expect(messages.length).toBeLessThanOrEqual(2200);
    expect(inbox.length).toBeGreaterThanOrEqual(150);
    expect(inbox.length).toBeLessThanOrEqual(250);
    const unread = inbox.filter((thread) => thread.unread).length;
    expect(unread).toBeGreaterThan(4);
    expect(unread).toBeLessThan(45);
    const inQuarter = (back: number) =>
      messages.filter(({ sentAt }) => Math.floor((now - sentAt) / (90 * DAY)) === back).length;
    expect(inQuarter(0)).toBeGreaterThan(1.5 * inQuarter(5));
    expect(inQuarter(5)).toBeGreaterThan(50);
  });

  it("has conversations of one to nine past messages, each following an earlier one", () => {
    expect(conversations.filter((thread) => thread.messages.length < 1 || thread.messages.length > 9)).toEqual([]);
    const astray = conversations.flatMap((thread) =>
      thread.messages.filter(({ sentAt, inReplyToId, forwardOfId }, index) => {
        const parentId = inReplyToId ?? forwardOfId;
        const follows = thread.messages.some((parent) => parent.id === parentId && parent.sentAt < sentAt);
        return sentAt >= now || (index === 0 ? parentId !== null : !follows);
      }),
    );
    expect(astray).toEqual([]);
  });

  it("never quotes to an outsider what colleagues wrote among themselves", () => {
    const leavesHouse = ({ from, to, cc }: Message) =>
      [from, ...to, ...cc].some(({ email }) => !email.endsWith(`@${company.domain}`));
    const replies = messages.filter((message) => message.inReplyToId && leavesHouse(message));
    expect(replies.length).toBeGreaterThan(100);
    expect(replies.filter(({ inReplyToId }) => !leavesHouse(db.messages.get(inReplyToId!)!))).toEqual([]);
  });

  it("holds only mail that the owner sent or could have received", () => {
    const lists = [user.email, `all-staff@${company.domain}`, `sales-all@${company.domain}`];
    expect(
      messages.filter(({ from, to, cc }) => ![from, ...to, ...cc].some(({ email }) => lists.includes(email))),
    ).toEqual([]);
    expect(messages.filter(({ from, to }) => to.some(({ email }) => email === from.email))).toEqual([]);
    expect(inbox.filter((thread) => thread.messages.every(({ from }) => from.email === user.email))).toEqual([]);
    const addresses = [...messages.flatMap(({ from, to, cc }) => [from, ...to, ...cc]), ...db.contacts.all()];
    expect(
      addresses.filter(({ email }) => !isEmail(email) || !email.endsWith(".example") || email !== email.toLowerCase()),
    ).toEqual([]);
  });

  it("refers only to records that exist", () => {
    expect(db.mailboxes.all().map(({ id }) => id)).toEqual([user.id]);
    expect(messages.filter(({ threadId }) => !db.threads.get(threadId))).toEqual([]);
    expect(new Set(messages.flatMap(({ attachmentIds }) => attachmentIds))).toEqual(
      new Set(db.attachments.all().map(({ id }) => id)),
    );
    const labelIds = [
      ...conversations.flatMap((thread) => thread.labelIds),
      ...db.filters.all().map(({ labelId }) => labelId!),
    ];
    expect(new Set(labelIds)).toEqual(new Set(db.labels.all().map(({ id }) => id)));
    expect(
      db.drafts
        .all()
        .filter(({ inReplyToId, updatedAt }) => updatedAt > now || (inReplyToId && !db.messages.get(inReplyToId))),
    ).toEqual([]);
    expect(conversations.filter(({ folder, restoreTo }) => restoreTo && folder !== "trash")).toEqual([]);
    expect(new Set(db.contacts.all().map(({ email }) => email)).size).toBe(db.contacts.size);
  });

  it("reads as finished prose, with hardly a subject twice on the inbox's first page", () => {
    const files = db.attachments.all().flatMap(({ name, content }) => [name, content]);
    expect(proseFaults([...messages.flatMap(({ subject, body }) => [subject, body]), ...files])).toEqual([]);
    expect(messages.filter(({ subject }) => subject.length > LIMITS.subject - "Fwd: ".length)).toEqual([]);
    const page = inbox.toSorted((a, b) => b.messages.at(-1)!.sentAt - a.messages.at(-1)!.sentAt).slice(0, 50);
    expect(new Set(page.map((thread) => thread.messages[0]!.subject)).size).toBeGreaterThanOrEqual(48);
  });

  it("has the mess of years of use", () => {
    expect(new Set(conversations.map(({ folder }) => folder)).size).toBe(4);
    expect(db.drafts.size).toBeGreaterThan(3);
    expect(messages.some(({ forwardOfId, attachmentIds }) => forwardOfId && attachmentIds.length > 0)).toBe(true);
    expect(messages.some(({ subject }) => subject.length > 150)).toBe(true);
    expect(new Set(db.contacts.all().map(({ name }) => name)).size).toBeLessThan(db.contacts.size);
    for (const text of [/^Automatic reply/, /お世話/, /تحية/, /пожалуйста|Пришлите/, /σας/, /Kính gửi/]) {
      expect(messages.some(({ body }) => text.test(body))).toBe(true);
    }
  });

  it("agrees with the CRM on quotes and orders", () => {
    let compared = 0;
    for (const { id, quoteNumber, orderNumber } of company.deals) {
      const deal = crmDb.deals.get(id)!;
      const [quote] = db.attachments.where("name", `${quoteNumber}.csv`);
      if (quote) expect(quote.content).toContain(`,${deal.listAmount}\n`);
      const order = db.attachments
        .where("name", `${orderNumber}.txt`)
        .find(({ content }) => content.includes(quoteNumber));
      if (!order) continue;
      compared++;
      expect(order.content).toContain(`Order total: ${formatMoney(netAmount(deal))}\n`);
      const [message] = db.messages.where("attachmentIds", order.id).filter(({ forwardOfId }) => !forwardOfId);
      expect(new Date(message!.sentAt).toISOString()).toContain(deal.closeDate);
      expect(crmDb.contacts.where("email", message!.from.email).map(({ accountId }) => accountId)).toContain(
        deal.accountId,
      );
    }
    expect(compared).toBeGreaterThan(3);
  });

  it("has a request for each discount that waits for the owner in the CRM", () => {
    const pending = crmDb.approvals.where("approverId", user.id).filter(({ status }) => status === "Pending");
    expect(pending.length).toBeGreaterThan(2);
    for (const { requestedAt, percent, requesterId } of pending) {
      const request = db.messages.where("sentAt", requestedAt).find(({ body }) => body.includes(`${percent}%`));
      expect(request?.from.email).toBe(crmDb.users.get(requesterId)!.email);
    }
  });
});
