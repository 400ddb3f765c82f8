import { describe, expect, it } from "vitest";
import { spanOf } from "./shared/address.ts";
import { areaOf, SALES, sample } from "./testing/sample.ts";

describe("editing", () => {
  it("moves the relative parts of a copied formula, and continues a series", () => {
    const { run, read, sheetId } = sample(["1", "=A1*$A$1+A$1"], ["3"]);
    const from = (range: string) => ({ sheetId, sourceId: sheetId, source: areaOf(range) });
    run("copy", { ...from("A1:A2"), area: areaOf("A3:A4"), mode: "series" });
    run("copy", { ...from("B1"), area: areaOf("B3"), mode: "all" });
    run("copy", { ...from("B3"), area: areaOf("B4"), mode: "values" });
    expect(read("A3:B4", "typed")).toEqual(["5|=A3*$A$1+A$1", "7|6"]);
  });

  it("keeps formulas on their cells through an insert, a cut and a rename, and breaks them on a delete", () => {
    const { run, read, sheetId, workbookId } = sample(...SALES);
    const other = run("addSheet", { workbookId }).sheetId;
    run("pasteText", { sheetId: other, area: areaOf("A1"), text: "=SUM('Sheet 1'!C2:C5)\t='Sheet 1'!C3" });
    run("insertRows", { sheetId, rows: [spanOf(3)] });
    run("move", { sourceId: sheetId, source: areaOf("C1:C6"), sheetId, row: 1, column: 4 });
    run("renameSheet", { sheetId, name: "Data" });
    expect(read("A1:B1", "typed", other)).toEqual(["=SUM(Data!D2:D6)|=Data!D4"]);
    run("deleteRows", { sheetId, rows: [spanOf(4)] });
    expect(read("A1:B1", "text", other)).toEqual(["130|#REF!"]);
  });

  it("sorts for everyone, removes repeats, and undoes and redoes both", () => {
    const { run, read, sheetId, workbookId } = sample(...SALES);
    run("sort", { sheetId, column: 3, descending: false });
    expect(run("removeDuplicates", { sheetId, columns: [2] })).toEqual({ removed: 1 });
    expect(read("B2:B5")).toEqual(["Cy", "ann", "Bo", ""]);
    for (const step of ["undo", "undo"] as const) run(step, { workbookId });
    expect(read("B2:B5")).toEqual(["Ann", "Bo", "ann", "Cy"]);
    run("redo", { workbookId });
    expect(read("B2:B5")).toEqual(["Cy", "ann", "Ann", "Bo"]);
  });

  it("filters a view without moving a row", () => {
    const { run, ask, read, sheetId } = sample(...SALES);
    const filters = [{ column: 1, test: "is at least" as const, value: "Feb 10, 2026" }];
    run("setView", { sheetId, filters, sort: { column: 3, descending: false } });
    expect(ask("sheet", { sheetId }).view?.shown).toEqual([5, 4, 3]);
    expect(read("B2")).toEqual(["Ann"]);
  });
});

it("works a pivot table out from its source, and again when that changes", () => {
  const { run, read, put, sheetId: sourceId } = sample(...SALES);
  const pivot = {
    sourceId,
    rowField: "Rep",
    columnField: "Day",
    period: "Quarter",
    valueField: "Amount",
    summary: "Sum",
    filter: null,
  } as const;
  const { sheetId } = run("addPivot", { name: "By rep", pivot });
  expect(read("A1:D5", "text", sheetId)).toEqual([
    "Rep|Q1 2026|Q2 2026|All",
    "Ann|100|40|140",
    "Bo|250.5||250.5",
    "Cy||-10|-10",
    "All|350.5|30|380.5",
  ]);
  put("C2", ["1"]);
  expect(read("D2", "text", sheetId)).toEqual(["41"]);
  expect(() => run("setCell", { sheetId, row: 2, column: 2, text: "9" })).toThrow("pivot-cells");
  expect(() => run("addPivot", { name: "Other", pivot: { ...pivot, rowField: "Who" } })).toThrow("no heading “Who”");
});

describe("CSV", () => {
  const { run, ask, read, workbookId } = sample();
  const bringIn = (name: string, content: string) => run("importSheet", { workbookId, name, content }).sheetId;

  it.each([
    ["clean", 'Name,Sum\n"Lee, Ann",1234.5\n'],
    ["with a BOM, CRLF and blank rows", '\ufeffName,Sum\r\n\r\n,\r\n"Lee, Ann",1234.5\r\n'],
    ["with semicolons", "Name;Sum\nLee, Ann;1.234,50"],
  ])("reads a file %s", (name, content) => {
    expect(read("A1:B2", "typed", bringIn(name, content))).toEqual(["Name|Sum", "Lee, Ann|1234.5"]);
  });

  it("keeps a formula as text on the way in, and disarms it on the way out", () => {
    const sheetId = bringIn("Armed", "=1+1,@A1,-5,2026-03-04");
    expect(read("A1", "text", sheetId)).toEqual(["=1+1"]);
    expect(ask("csv", { sheetId })).toBe("\ufeff'=1+1,'@A1,-5,2026-03-04\r\n");
  });

  it.each([
    ["never closed", 'a,b\n"c,d'],
    ["no rows", " \n"],
    ["isn’t a text file", "PK\0\0"],
    ["at most 12,000 rows", "a\n".repeat(12_001)],
    ["more than 26 columns", "a,".repeat(27)],
  ])("refuses a file with the words %s", (words, content) => {
    expect(() => bringIn("Bad", content)).toThrow(words);
    expect(ask("workbook", { workbookId }).sheets.map(({ name }) => name)).not.toContain("Bad");
  });
});

describe("the company's workbooks", () => {
  const { run, ask, stock } = sample();
  const typeInto = (name: string) => () =>
    run("setCell", { sheetId: stock(name).sheets[0]!.id, row: 2, column: 1, text: "x" });

  it("enforce who may see and change what", () => {
    expect(typeInto("Equipment price book")).toThrow("view-only");
    expect(typeInto("Sales ledger")).toThrow("protected-sheet");
    expect(() => run("trash", { workbookId: stock("Sales ledger").id, trashed: true })).toThrow("owner-only");
    expect(() => run("deleteForever", { workbookId: stock("Sample").id })).toThrow("not-in-trash");
    expect(ask("workbooks", {}).map(({ name }) => name)).not.toContain("Salary review");
  });

  it("have a ledger of about 10,000 rows, and no formula in error", () => {
    expect(ask("sheet", { sheetId: stock("Sales ledger").sheets[0]!.id }).height).toBeGreaterThan(9900);
    const faults = ask("workbooks", {}).flatMap(({ id }) => ask("find", { workbookId: id, text: "#" }).matches);
    expect(faults).toEqual([]);
  });
});
