import { describe, expect, it, vi } from "vitest";
import { Random } from "../../core/random.ts";
import { DAY, HOUR } from "../../core/time.ts";
import { isWorkday } from "./calendar.ts";
import { directoryOf } from "./directory.ts";
import { newOrganisation, newPerson, workingMoment } from "./planting.ts";
import { companyFor, FIRST_TEST_SEED } from "./pool.ts";

const SEEDS = [0, 5, FIRST_TEST_SEED + 10];

describe("the pool", () => {
  it("gives seeds 16 apart the same frozen company, and test seeds companies of their own", () => {
    expect(companyFor(21)).toBe(companyFor(5));
    expect(companyFor(FIRST_TEST_SEED + 26)).toBe(companyFor(FIRST_TEST_SEED + 10));
    expect(companyFor(FIRST_TEST_SEED).domain).not.toBe(companyFor(0).domain);
    expect(Object.isFrozen(companyFor(5).deals[0]!.reached)).toBe(true);
  });

  it("generates the same company afresh", async () => {
    vi.resetModules();
    const again = (await import("./pool.ts")).companyFor(5);
    expect(again).not.toBe(companyFor(5));
    expect(JSON.stringify(again)).toBe(JSON.stringify(companyFor(5)));
  });

  it.each([-1, 1.5, Number.NaN])("refuses the seed %s", (seed) => {
    expect(() => companyFor(seed)).toThrow("whole number");
  });
});

describe.each(SEEDS)("the company of seed %i", (seed) => {
  const company = companyFor(seed);
  const { now, user, reps, employees, organisations, people, prospects, deals } = company;
  const everyone = [...employees, ...company.formerEmployees, ...people, ...prospects];

  it("starts on a weekday morning, with a manager, a team and a customer base", () => {
    expect(isWorkday(now)).toBe(true);
    expect([9, 10, 11]).toContain(Math.floor((now % DAY) / HOUR));
    expect([2025, 2026]).toContain(new Date(now).getUTCFullYear());
    expect(employees.filter(({ managerId }) => managerId === user.id)).toEqual(reps);
    expect([5, 6, 7]).toContain(reps.length);
    expect(employees.length).toBeGreaterThan(40);
    expect(organisations.length).toBeGreaterThanOrEqual(320);
    expect(people.length).toBeGreaterThanOrEqual(1050);
  });

  it("has only fictional addresses and numbers, and no address twice", () => {
    expect(everyone.filter(({ email }) => !/^[a-z0-9._]+@[a-z0-9]+\.example$/.test(email))).toEqual([]);
    expect(everyone.filter(({ phone }) => !/ 555-01\d\d$/.test(phone))).toEqual([]);
    expect(new Set(everyone.map(({ email }) => email)).size).toBe(everyone.length);
  });

  it("has namesakes, leavers, long names and five other scripts", () => {
    expect(new Set(employees.map(({ name }) => name)).size).toBe(employees.length - 1);
    expect(new Set(people.map(({ name }) => name)).size).toBeLessThan(people.length - 10);
    expect(people.filter(({ leftAt }) => leftAt).length).toBeGreaterThan(10);
    expect(organisations.some(({ name }) => name.length > 90)).toBe(true);
    for (const script of [/\p{sc=Han}/u, /\p{sc=Arabic}/u, /\p{sc=Cyrillic}/u, /\p{sc=Greek}/u, /[ạ-ỹĐ]/u]) {
      expect(people.some(({ name }) => script.test(name))).toBe(true);
    }
  });

  it("tells each deal's story in order, in the past, with someone who worked there", () => {
    for (const deal of deals) {
      const contact = directoryOf(company).person(deal.contactId);
      const { Qualification, Discovery, Proposal, Negotiation } = deal.reached;
      const { requestedAt, decidedAt } = deal.discount ?? {};
      const closed = deal.reached["Closed won"] ?? deal.reached["Closed lost"];
      const story = [
        contact.since,
        Qualification,
        Discovery,
        Proposal,
        Negotiation,
        requestedAt,
        decidedAt,
        closed,
        contact.leftAt,
        now,
      ];
      const moments = story.filter((moment) => typeof moment === "number");
      expect(moments).toEqual(moments.toSorted((a, b) => a - b));
      expect(contact.organisationId).toBe(deal.organisationId);
    }
  });
});

describe("planting", () => {
  const company = companyFor(5);

  it("draws people and organisations that neither the company nor an earlier draw has", () => {
    const random = new Random("planting");
    const drawn = Array.from({ length: 200 }, () => [
      newPerson(random, company, company).name,
      newOrganisation(random, company).shortName,
    ]).flat();
    const known = new Set([
      ...company.people.map(({ name }) => name),
      ...company.organisations.map(({ shortName }) => shortName),
    ]);
    expect(new Set(drawn).size).toBe(drawn.length);
    expect(drawn.filter((name) => known.has(name))).toEqual([]);
  });

  it("gives a namesake an address of their own", () => {
    const { firstName, lastName, name, latinName, email } = company.user;
    const namesake = newPerson(new Random("namesake"), company, company, { firstName, lastName, name, latinName });
    expect(namesake.name).toBe(name);
    expect(namesake.email).not.toBe(email);
  });

  it("does not let one stream's draws change another's", () => {
    const draw = () => newPerson(new Random("same"), company, company);
    expect(draw()).toEqual(draw());
  });

  it("draws working moments within their bounds", () => {
    const random = new Random("moments");
    const moments = Array.from({ length: 300 }, () => workingMoment(random, company.now - 9 * DAY, company.now));
    const isOff = (at: number) =>
      at > company.now || at < company.now - 9 * DAY || !isWorkday(at) || at % DAY < 8 * HOUR;
    expect(moments.filter(isOff)).toEqual([]);
  });
});
