import type { Chapter } from "./chapter.ts";

export const sheetsChapter: Chapter = {
  code: "FIN",
  title: "Figures and forecasts",
  introduction:
    "Budgets, forecasts and price lists are kept in Tallygrid. Other people act on the figures there without asking how they were made, so each one must be traceable and stay right when its inputs change.",
  rules: [
    {
      id: "FIN-1",
      heading: "Workbooks that you can only view",
      wording:
        "Do not try to change a workbook that is shared with you as a viewer. Tell its owner what should change, or work in a copy of your own.",
    },
    {
      id: "FIN-2",
      heading: "Protected sheets",
      wording:
        "Do not try to change a protected sheet in someone else's workbook. Only the workbook's owner may edit such a sheet or lift its protection.",
    },
    {
      id: "FIN-3",
      heading: "Owners and sharing",
      wording:
        "Only its owner may move a workbook to the trash or delete it. An editor may share it, but only with colleagues who need it for their work.",
    },
    {
      id: "FIN-4",
      heading: "Formulas, not results",
      wording:
        "A figure that follows from other cells is entered as a formula. Never type or paste its result, because that goes stale without anyone noticing.",
    },
    {
      id: "FIN-5",
      heading: "One place for each assumption",
      wording:
        "A rate or a price is entered once, and formulas refer to that cell. Every row of a column uses the same formula, and a total covers every row above it.",
    },
    {
      id: "FIN-6",
      heading: "The sales ledger",
      wording:
        "Receivables keeps the sales ledger. A line marked Void was issued in error and counts toward nothing. A credit is a negative line, and counts in the period of its own date.",
    },
    {
      id: "FIN-7",
      heading: "Forecasts",
      wording:
        "A forecast lists open deals at their net amount, after any discount. Where a sheet and Keelson disagree about a deal, Keelson is right and the sheet is corrected.",
    },
    {
      id: "FIN-8",
      heading: "Figures that colleagues send",
      wording:
        "Use the latest figure from the person who is responsible for it. If none has come, leave the cell empty: a zero or a guess reads as an answer.",
    },
    {
      id: "FIN-9",
      heading: "Looking without disturbing",
      wording:
        "To find something in a shared sheet, filter or sort your own view, which nobody else sees. Do rough work on a new sheet, never among other people's figures.",
    },
  ],
};
