/** The workbooks that the sales team keeps about its customers and deals. */

import { DAY, isoDay } from "../../../core/time.ts";
import { directoryOf } from "../../company/directory.ts";
import { capitalise } from "../../company/prose.ts";
import type { Company, Deal } from "../../company/types.ts";
import { compareText } from "../../kit/format.ts";
import { type Source, totalLine, type WorkbookPlan } from "./layout.ts";

function netOf({ listAmount, discount }: Deal): number {
  return discount?.status === "Approved" ? Math.round(listAmount * (100 - discount.percent)) / 100 : listAmount;
}

function closedIn(company: Company, days: number): Deal[] {
  const since = isoDay(company.now - days * DAY);
  return company.deals
    .filter(({ stage, closeDate }) => stage.startsWith("Closed") && closeDate >= since)
    .sort((a, b) => compareText(a.closeDate, b.closeDate));
}

function quotas({ company, random }: Source): WorkbookPlan {
  const { reps, user, roles } = company;
  const won = closedIn(company, 365).filter(
    (deal) => deal.stage === "Closed won" && reps.some(({ id }) => id === deal.ownerId),
  );
  const rows = reps.map((rep) => {
    const booked = won.filter(({ ownerId }) => ownerId === rep.id).reduce((sum, deal) => sum + netOf(deal), 0);
    const quota = Math.max(4, Math.round((booked * random.int(80, 135)) / 2_500_000)) * 25_000;
    return [
      rep.name,
      quota,
      "=SUMIFS(Won!E:E,Won!C:C,A@)",
      "=COUNTIF(Won!C:C,A@)",
      "=C@/B@",
      '=IF(E@>=1,"Met",IF(E@>=0.85,"Close","Behind"))',
    ];
  });
  return {
    ...{ name: "Quota attainment, rolling year", folder: "Sales", owner: user, editors: [roles.salesOps, roles.boss] },
    sheets: [
      {
        name: "Team",
        columns: ["Rep", ["Quota", "dollars"], ["Booked", "dollars"], "Deals", ["Attainment", "percent"], "Standing"],
        rows: [...rows, [...totalLine(4, rows.length, "BCD"), "=C@/B@"]],
        hasTotal: true,
      },
      {
        name: "Won",
        columns: ["Closed", "Deal", "Rep", "Type", ["Net amount", "dollars"]],
        rows: won.map((deal) => [
          deal.closeDate,
          deal.name,
          directoryOf(company).employee(deal.ownerId).name,
          deal.kind,
          netOf(deal),
        ]),
      },
    ],
  };
}

function winsAndLosses({ company }: Source): WorkbookPlan {
  const { organisation } = directoryOf(company);
  const counted = { valueField: "List amount", period: null, columnField: null, filter: null };
  return {
    ...{ name: "Win-loss review", folder: "Sales", owner: company.roles.salesOps, editors: [company.roles.peer] },
    sheets: [
      {
        name: "Closed deals",
        columns: ["Closed", "Deal", "Industry", "Outcome", "Lost because", "Up against", ["List amount", "dollars"]],
        rows: closedIn(company, 540).map((deal) => [
          ...[deal.closeDate, deal.name, organisation(deal.organisationId).industry],
          ...[deal.lostReason ? "Lost" : "Won", deal.lostReason, deal.competitor, deal.listAmount],
        ]),
      },
      { name: "By industry", pivot: { ...counted, rowField: "Industry", columnField: "Outcome", summary: "Count" } },
      {
        name: "Why we lose",
        pivot: { ...counted, rowField: "Lost because", summary: "Sum", filter: { field: "Outcome", value: "Lost" } },
      },
    ],
  };
}

function priceBook({ company, random }: Source): WorkbookPlan {
  return {
    ...{ name: "Equipment price book", folder: "Sales", owner: company.roles.salesOps, role: "Viewer" },
    sheets: [
      {
        name: "List prices",
        columns: [
          "Model",
          "Description",
          "Kind",
          ["List price", "dollars"],
          ["Rep floor", "dollars"],
          ["Manager floor", "dollars"],
          "Lead time (weeks)",
        ],
        rows: company.products.map(({ model, noun, kind, listPrice }) => [
          ...[model, capitalise(noun), capitalise(kind), listPrice, "=D@*(1-Limits!$B$2)", "=D@*(1-Limits!$B$3)"],
          kind === "equipment" ? random.int(4, 7) : null,
        ]),
      },
      {
        name: "Limits",
        columns: ["Who", ["Largest discount", "percent"]],
        rows: [
          ["Salesperson", 0.1],
          ["Sales manager", 0.2],
          ["Vice President of Sales", 0.3],
          ["Chief Executive Officer", 0.4],
        ],
      },
    ],
  };
}

function visits({ company, random }: Source): WorkbookPlan {
  const notes = [
    "Prefers mornings",
    "Safety shoes needed",
    "Ask at reception",
    "call first!",
    "Parking behind the building",
    "Combine with nearby visits",
  ];
  const rows = random
    .sample(
      company.organisations.filter(({ relationship }) => relationship === "Customer"),
      45,
    )
    .sort((a, b) => compareText(a.name, b.name))
    .map(({ name, address, headcount }) => [
      ...[name, address.city, address.region ?? address.country, headcount, '=IF(D@>=500,"A",IF(D@>=150,"B","C"))'],
      ...['=SWITCH(E@,"A",4,"B",2,1)', random.chance(0.25) ? random.pick(notes) : null],
    ]);
  return {
    ...{ name: "Customer visit rota", folder: "Sales", owner: company.user, editors: company.reps },
    sheets: [
      { name: "Rota", columns: ["Customer", "City", "Region", "Staff", "Tier", "Visits a year", "Notes"], rows },
    ],
  };
}

function leasing({ company, random }: Source): WorkbookPlan {
  const machines = company.products.filter(({ kind }) => kind === "equipment");
  const payment = (months: number) => `=-PMT(Terms!$B$2/12,${months},$B@*(1-Terms!$B$3))`;
  return {
    ...{ name: "Lease calculator", folder: "Personal", owner: company.user },
    sheets: [
      {
        name: "Monthly payments",
        columns: [
          "Machine",
          ["Price", "dollars"],
          ["24 months", "currency"],
          ["36 months", "currency"],
          ["60 months", "currency"],
        ],
        rows: machines.map(({ model, noun, listPrice }) => [
          `${model} ${noun}`,
          listPrice,
          ...[24, 36, 60].map(payment),
        ]),
      },
      {
        name: "Terms",
        columns: ["Term", ["Value", "percent"]],
        rows: [
          ["Yearly interest", random.int(55, 95) / 1000],
          ["Down payment", 0.1],
        ],
      },
    ],
  };
}

function deliveries({ company }: Source): WorkbookPlan {
  const { organisation } = directoryOf(company);
  const rows = company.deals
    .filter(({ deliveryAt }) => deliveryAt !== null && deliveryAt > company.now - 150 * DAY)
    .sort((a, b) => (b.deliveryAt ?? 0) - (a.deliveryAt ?? 0))
    .map(({ deliveryAt, organisationId, lines, closeDate }) => [
      ...[isoDay(deliveryAt ?? 0), organisation(organisationId).name, organisation(organisationId).address.city],
      ...[
        lines.map(({ product, quantity }) => `${quantity} x ${product.model}`).join(", "),
        closeDate,
        "=NETWORKDAYS(E@,A@)",
      ],
      '=IF(A@<TODAY(),"Delivered","Scheduled")',
    ]);
  return {
    ...{
      name: "Delivery schedule",
      folder: "Operations",
      owner: company.roles.shipping,
      role: "Viewer",
      editors: [company.roles.operations],
    },
    sheets: [
      {
        name: "Deliveries",
        columns: ["Delivery", "Customer", "City", "Goods", "Ordered", "Working days", "Status"],
        rows,
      },
    ],
  };
}

export const SELLING = [quotas, winsAndLosses, priceBook, visits, leasing, deliveries];
