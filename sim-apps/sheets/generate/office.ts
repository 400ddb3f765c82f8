/** The workbooks of other departments, and the odds and ends that collect in any account. */

import { DAY, isoDay } from "../../../core/time.ts";
import { addWorkdays, workingMoment } from "../../company/calendar.ts";
import { capitalise } from "../../company/prose.ts";
import { compareText } from "../../kit/format.ts";
import { type Source, totalLine, type WorkbookPlan } from "./layout.ts";

const EXPENSES = [
  ["Airfare", 180, 760],
  ["Hotel", 110, 540],
  ["Meals", 12, 160],
  ["Mileage", 18, 210],
  ["Car rental", 60, 330],
  ["Parking", 6, 48],
] as const;

function travel({ company, random }: Source): WorkbookPlan {
  const times = Array.from({ length: random.int(140, 220) }, () =>
    workingMoment(random, company.now - 180 * DAY, company.now - DAY),
  );
  const rows = times
    .sort((a, b) => a - b)
    .map((time) => {
      const [kind, least, most] = random.pick(EXPENSES);
      const receipt = random.weighted<string | null>([
        ["Yes", 16],
        ["yes", 2],
        ["Lost", 1],
        [null, 2],
      ]);
      return [
        isoDay(time),
        random.pick(company.reps).name,
        kind,
        random.pick(company.organisations).address.city,
        random.int(least * 100, most * 100) / 100,
        receipt,
      ];
    });
  const pivot = {
    rowField: "Who",
    columnField: "Date",
    period: "Month",
    valueField: "Amount",
    summary: "Sum",
    filter: null,
  } as const;
  return {
    ...{
      name: "Team travel expenses",
      folder: "Finance",
      owner: company.user,
      editors: [...company.reps, company.roles.payables],
    },
    sheets: [
      { name: "Expenses", columns: ["Date", "Who", "Kind", "City", ["Amount", "currency"], "Receipt"], rows },
      { name: "By month", pivot },
    ],
  };
}

function events({ company, random }: Source): WorkbookPlan {
  const kinds = ["trade show", "open house", "roadshow", "customer dinner", "dealer day"];
  const rows = random.sample(company.organisations, 14).map(({ address }, index) => {
    const [at, budget] = [addWorkdays(company.now, (index - 9) * 16 + random.int(1, 9)), random.int(6, 70) * 500];
    const past =
      at < company.now ? [Math.round((budget * random.int(78, 124)) / 100), random.int(8, 140)] : [null, null];
    return [
      `${address.city} ${random.pick(kinds)}`,
      isoDay(at),
      budget,
      ...past,
      '=IF(D@="","",C@-D@)',
      '=IFERROR(D@/E@,"")',
    ];
  });
  return {
    ...{ name: "Events budget", folder: "Marketing", owner: company.roles.events, editors: [company.roles.marketing] },
    sheets: [
      {
        name: "Events",
        columns: [
          "Event",
          "Date",
          ["Budget", "dollars"],
          ["Spent", "dollars"],
          "Leads",
          ["Under budget", "dollars"],
          ["Cost per lead", "currency"],
        ],
        rows: [...rows, totalLine(7, rows.length, "CDEF")],
        hasTotal: true,
      },
    ],
  };
}

function webinar({ company, random }: Source): WorkbookPlan {
  const rows = random
    .sample(company.prospects, 60)
    .map(({ name, title, organisationName }) => [
      ...[random.chance(0.08) ? name.toLowerCase() : name, random.chance(0.9) ? title : null, organisationName],
      ...[random.chance(0.3) ? 0 : random.int(4, 58), '=IF(D@>=30,"Stayed",IF(D@>0,"Dropped in","No show"))'],
    ]);
  return {
    ...{ name: "Webinar attendance", folder: "Marketing", owner: company.roles.marketing, role: "Viewer" },
    sheets: [{ name: "Registrations", columns: ["Name", "Title", "Company", "Minutes", "Attendance"], rows }],
  };
}

function stock({ company, random }: Source): WorkbookPlan {
  const rows = company.products
    .filter(({ kind }) => kind === "equipment")
    .flatMap(({ model }) => company.business.parts.map((part) => [capitalise(part), model]))
    .map((part) => [
      ...part,
      `${random.pick([..."ABCD"])}-${random.int(1, 24)}`,
      random.int(0, 60),
      random.int(1, 4) * 5,
      '=IF(D@<E@,"Reorder","")',
    ]);
  return {
    ...{
      name: "Spare parts stock",
      folder: "Operations",
      owner: company.roles.operations,
      editors: [company.roles.technician],
    },
    sheets: [
      { name: "Stock", columns: ["Part", "Fits", "Bin", "On hand", "Minimum", "Action"], rows, protected: true },
    ],
  };
}

function phones({ company }: Source): WorkbookPlan {
  const rows = company.employees
    .toSorted((a, b) => compareText(a.lastName, b.lastName))
    .map(({ name, title, department, phone, email }) => [name, title, department, phone, email]);
  return {
    ...{ name: "Phone list", folder: "Operations", owner: company.roles.office },
    sheets: [{ name: "Staff", columns: ["Name", "Title", "Department", "Phone", "Email"], rows }],
  };
}

function salaries({ company, random }: Source): WorkbookPlan {
  const rows = company.reps.map(({ name }) => [name, random.int(58, 92) * 1000, random.int(2, 6) / 100, "=B@*(1+C@)"]);
  return {
    ...{
      name: "Salary review",
      folder: "Finance",
      owner: company.roles.hr,
      role: "No access",
      editors: [company.roles.cfo],
    },
    sheets: [
      {
        name: "Sales",
        columns: ["Name", ["Salary", "dollars"], ["Raise", "percent"], ["New salary", "dollars"]],
        rows,
      },
    ],
  };
}

function offsite({ company, random }: Source): WorkbookPlan {
  const rows = ["Meeting room", "Lunch", "Dinner", "Minibus", "Printing"].map((item) => [
    item,
    random.int(1, 9),
    random.int(4, 60) * 5,
    "=B@*C@",
  ]);
  return {
    ...{ name: "Offsite costs (old)", folder: "Personal", owner: company.user, trashed: true },
    sheets: [
      {
        name: "Sheet 1",
        columns: ["Item", "Qty", ["Each", "dollars"], ["Cost", "dollars"]],
        rows: [...rows, totalLine(4, rows.length, "D")],
        hasTotal: true,
      },
    ],
  };
}

export const OFFICE = [travel, events, webinar, stock, phones, salaries, offsite];
