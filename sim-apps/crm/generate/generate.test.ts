import { describe, expect, it } from "vitest";
import type { Db } from "../../../core/app.ts";
import { isoDay } from "../../../core/time.ts";
import { groupByApp, hashState } from "../../../core/world/state.ts";
import { companyFor, FIRST_TEST_SEED } from "../../company/pool.ts";
import { proseFaults } from "../../company/testing/prose-faults.ts";
import { baseState } from "../../kit/base-state.ts";
import { crm } from "../app.ts";
import type { collections, User } from "../records.ts";
import { isOpenStage } from "../shared/deals.ts";

const SEEDS = [3, FIRST_TEST_SEED + 12];

type Stamped = { id: string; createdAt: number; updatedAt: number } & Record<string, unknown>;

it("generates the same records every time", () => {
  const company = companyFor(3);
  expect(hashState(baseState([crm], { ...company }))).toBe(hashState(baseState([crm], company)));
});

describe.each(SEEDS)("the CRM of seed %i", (seed) => {
  const company = companyFor(seed);
  const { now, user } = company;
  const today = isoDay(now);
  const db = groupByApp(baseState([crm], company)).crm as unknown as Db<typeof collections>;
  const [accounts, contacts, leads, deals] = [db.accounts.all(), db.contacts.all(), db.leads.all(), db.deals.all()];
  const activities = db.activities.all();
  const stamped: Stamped[] = [...accounts, ...contacts, ...leads, ...deals, ...activities];
  const byId = new Map(stamped.map((record) => [record.id, record]));

  it("is the size of a business", () => {
    expect(accounts.length).toBeGreaterThan(320);
    expect(contacts.length).toBeGreaterThan(1050);
    expect(leads.length).toBeGreaterThan(200);
    expect(deals).toHaveLength(350);
    expect(activities.length).toBeGreaterThan(1500);
  });

  it("dates each record in the past, and after the records that it refers to", () => {
    const links = ["parentId", "accountId", "contactId", "relatedId", "convertedAccountId", "convertedContactId"];
    const isSound = (record: Stamped) =>
      record.createdAt <= record.updatedAt &&
      record.updatedAt <= now &&
      db.users.get(record.ownerId as string) &&
      links.every(
        (link) => !record[link] || (byId.get(record[link] as string)?.createdAt ?? Infinity) <= record.createdAt,
      );
    expect(stamped.filter((record) => !isSound(record))).toEqual([]);
    expect(activities.filter(({ kind, date }) => kind !== "Task" && date > today)).toEqual([]);
    expect(db.users.all().filter(({ managerId }) => managerId && !db.users.get(managerId))).toEqual([]);
  });

  it("sets dependent fields exactly when they apply", () => {
    expect(deals.filter(({ stage, lostReason }) => (stage === "Closed lost") !== (lostReason !== null))).toEqual([]);
    expect(
      deals.filter(({ contactId, accountId }) => contactId && db.contacts.get(contactId)!.accountId !== accountId),
    ).toEqual([]);
    expect(
      leads.filter(({ status, disqualifyReason }) => (status === "Disqualified") !== (disqualifyReason !== null)),
    ).toEqual([]);
    expect(
      leads.filter(({ status, convertedContactId }) => (status === "Converted") !== (convertedContactId !== null)),
    ).toEqual([]);
    expect(
      activities.filter(({ kind, done, priority }) => (kind === "Task") !== (done !== null && priority !== null)),
    ).toEqual([]);
    expect(activities.filter(({ relatedId }) => db.leads.get(relatedId)?.status === "Converted")).toEqual([]);
  });

  it("sends each discount above a limit to the nearest manager who may approve it", () => {
    const approverOf = (asker: User, percent: number): User =>
      asker.discountLimit >= percent ? asker : approverOf(db.users.get(asker.managerId!)!, percent);
    for (const approval of db.approvals.all()) {
      const { status, percent, requesterId, approverId, requestedAt, decidedAt } = approval;
      const deal = db.deals.get(approval.dealId)!;
      expect(approverId).toBe(approverOf(db.users.get(requesterId)!, percent).id);
      expect(approverId).not.toBe(requesterId);
      expect(deal.discountPercent).toBe(status === "Approved" ? percent : 0);
      expect(decidedAt !== null && approval.deciderId !== null).toBe(status === "Approved" || status === "Rejected");
      expect(decidedAt ?? requestedAt).toBeLessThan(now);
      if (status === "Pending") expect(isOpenStage(deal.stage)).toBe(true);
      if (status === "Rejected") expect(approval.comment).not.toBeNull();
    }
    const aboveLimit = deals.filter(
      ({ discountPercent, ownerId }) => discountPercent > db.users.get(ownerId)!.discountLimit,
    );
    expect(aboveLimit).toHaveLength(db.approvals.where("status", "Approved").length);
    expect(db.approvals.where("status", "Pending").filter(({ approverId }) => approverId === user.id)).toHaveLength(4);
  });

  it("has a history whose entries join up and end in the present values", () => {
    const latest = new Map<string, { recordId: string; field: string; to: unknown }>();
    const broken = db.history
      .all()
      .toSorted((a, b) => a.at - b.at)
      .filter((entry) => {
        const record = byId.get(entry.recordId)!;
        const before = latest.get(entry.recordId + entry.field);
        latest.set(entry.recordId + entry.field, entry);
        return (
          entry.at < record.createdAt ||
          entry.at > record.updatedAt ||
          !db.users.get(entry.userId) ||
          (before && before.to !== entry.from)
        );
      });
    expect(broken).toEqual([]);
    expect([...latest.values()].filter(({ recordId, field, to }) => byId.get(recordId)![field] !== to)).toEqual([]);
  });

  it("reads as finished prose", () => {
    const texts = [...stamped, ...db.approvals.all()].flatMap((record) =>
      Object.values(record).filter((value) => typeof value === "string"),
    );
    expect(proseFaults(texts)).toEqual([]);
    expect(texts.filter((text) => text !== text.trim())).toEqual([]);
  });

  it("has the mess of years of use", () => {
    expect(accounts.length - company.organisations.length).toBeGreaterThan(10);
    expect(
      contacts.filter(({ email }) => email && db.contacts.where("email", email).length > 1).length,
    ).toBeGreaterThan(10);
    expect(contacts.filter(({ email }) => !email).length).toBeGreaterThan(10);
    expect(new Set(contacts.map(({ phone }) => phone?.replace(/\d/g, "0"))).size).toBeGreaterThan(6);
    expect(new Set(contacts.map(({ status }) => status)).size).toBe(3);
    expect(deals.filter(({ stage, closeDate }) => isOpenStage(stage) && closeDate < today).length).toBeGreaterThan(8);
    expect(activities.filter(({ done, date }) => done === false && date < today).length).toBeGreaterThan(15);
    expect(accounts.some(({ ownerId }) => !db.users.get(ownerId)!.active)).toBe(true);
  });
});
