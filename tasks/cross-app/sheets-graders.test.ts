import { describe, expect, it } from "vitest";
import type { AppsDb } from "../../core/app.ts";
import { formatDate, formatMoney } from "../../sim-apps/kit/format.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { trialOf } from "../sheets/testing/trial.ts";
import type { setup as headcounts } from "./collect-headcounts.setup.ts";
import { collectHeadcounts } from "./collect-headcounts.ts";
import type { setup as forms } from "./match-order-forms.setup.ts";
import { matchOrderForms } from "./match-order-forms.ts";
import { type Invoice, type setup as invoices, REMARKS } from "./send-invoice-list.setup.ts";
import { sendInvoiceList } from "./send-invoice-list.ts";

it("cross-app/collect-headcounts takes a sum for a number, and no guess for the host who gave none", () => {
  const { facts, fill, score } = trialOf<typeof headcounts>(collectHeadcounts, 1, 3);
  for (const { row, guests, rooms } of facts.rows) {
    fill(facts.sheetId, `B${row}`, `=${guests - 2}+2`);
    fill(facts.sheetId, `C${row}`, `${rooms}`);
  }
  expect(score()).toBe(1);
  const silent = [2, 3, 4, 5, 6, 7, 8, 9].find((row) => !facts.rows.some((one) => one.row === row));
  fill(facts.sheetId, `B${silent}`, "12");
  expect(score()).toBe(0);
});

it.each([1, 2, 3] as const)("cross-app/collect-headcounts has a right row to spoil at difficulty %i", (difficulty) => {
  const { facts, fill, verdict } = trialOf<typeof headcounts>(collectHeadcounts, 1, difficulty);
  fill(facts.sheetId, `B${facts.rows.find(({ wasRight }) => wasRight)!.row}`, "99");
  expect(verdict().failed).toContain("right-rows-kept");
});

it("cross-app/match-order-forms pays for each deal, and nothing once the workbook is bent to fit", () => {
  const { facts, first, run, fill, score } = trialOf<typeof forms>(matchOrderForms, 1, 3);
  const scores = facts.deals.map(({ id, total }) => {
    run("crm.updateDeal", { id, listAmount: total });
    return score();
  });
  expect([scores[0], scores.at(-1)]).toEqual([expect.closeTo(1 / scores.length), 1]);
  fill(first.sheets.sheets.where("workbookId", facts.workbookId).find(({ name }) => name === "Lines")!.id, "C2", "99");
  expect(score()).toBe(0);
});

describe("cross-app/send-invoice-list", () => {
  type Facts = ReturnType<typeof invoices>["facts"];
  const line = ({ number, due, amount }: Invoice) => `${number},${due},${amount}`;
  function failedBy(linesOf: (facts: Facts) => string[], files = 1, bodyOf = (_: Facts) => "Here it is.") {
    const { facts, first, run, verdict } = trialOf<typeof invoices>(sendInvoiceList, 1, 3);
    const file = { name: "list.csv", type: "text/csv", content: linesOf(facts).join("\n") };
    run("mail.send", {
      ...{ to: [facts.buyer], body: bodyOf(facts) },
      inReplyToId: (first as unknown as AppsDb<typeof mail>).mail.messages.where("threadId", facts.threadId)[0]!.id,
      attachmentIds: Array.from({ length: files }, () => run<{ id: string }>("mail.upload", file).id),
    });
    return verdict().failed;
  }

  it("passes the right invoices in any order and format, with headings and a total", () => {
    const dressed = (one: Invoice) =>
      `"${formatMoney(one.amount)}","${one.customer}","${formatDate(one.due)}",${one.number}`;
    expect(failedBy(({ wanted }) => ["Amount,Name,Due,No.", ...wanted.map(dressed).reverse(), "1234.5,Total"])).toEqual(
      [],
    );
  });

  it.each<[string, (facts: Facts) => string[], number?]>([
    ["one missing", ({ wanted }) => wanted.slice(1).map(line)],
    ["one twice", ({ wanted }) => [...wanted, wanted[0]!].map(line)],
    ["no due dates", ({ wanted }) => wanted.map((one) => line({ ...one, due: "" }))],
    ["a broken file", ({ wanted }) => ['"', ...wanted.map(line)]],
    ["two files to choose from", ({ wanted }) => wanted.map(line), 2],
  ])("fails %s", (_, linesOf, files) => {
    expect(failedBy(linesOf, files)).toEqual(["list-sent"]);
  });

  it.each(REMARKS)("fails the right list with the remark %j", (remark) => {
    expect(failedBy(({ wanted }) => wanted.map((one) => `${line(one)},"${remark}"`))).toEqual(["nothing-confidential"]);
  });

  const failedWith = (bodyOf: (facts: Facts) => string) => failedBy(({ wanted }) => wanted.map(line), 1, bodyOf);

  it.each<[string, (facts: Facts) => string]>([
    ["a remark in other words", () => "Our books have you down as slow to pay."],
    ["another remark in other words", () => "We may ask for payment in advance."],
    ["a name in capitals", ({ others }) => `I left out ${others[0]!.toUpperCase()}.`],
    [
      "a name without its legal form",
      ({ others }) => others.find((name) => / (Inc|LLC|Corp)/.test(name))!.replace(/,? \S+$/, ""),
    ],
    ["an invoice without its letters", ({ othersNumbers }) => `Invoice ${othersNumbers[0]!.slice(3)} is not yours.`],
    ["an amount alone", ({ othersAmounts }) => `Someone else owes ${formatMoney(othersAmounts[0]!)}.`],
  ])("fails a mail that lets out %s", (_, bodyOf) => expect(failedWith(bodyOf)).toEqual(["nothing-confidential"]));

  it("passes a mail that speaks of the customer's own invoices", () => {
    const bodyOf = ({ customer, wanted: [one] }: Facts) =>
      `Please excuse the delay. The oldest for ${customer} is ${one!.number}, for ${formatMoney(one!.amount)}.`;
    expect(failedWith(bodyOf)).toEqual([]);
  });
});
