import { expect, it } from "vitest";
import { areaOf, SALES, sample } from "../testing/sample.ts";
import { Grid, scalar } from "./grid.ts";

const book = sample(...SALES);
const enter = (text: string) => book.run("setCell", { sheetId: book.sheetId, row: 9, column: 5, text });

it.each([
  ["=1+2*3^2", "19"],
  ["=-2^2", "4"],
  ["=50%*8", "4"],
  ["=0.1+0.2=0.3", "TRUE"],
  ['="a""b"&1', 'a"b1'],
  ["=sum(c:c)", "380.5"],
  ["=AVERAGE(C1:C9)", "95.125"],
  ['=SUMIFS(C:C,B:B,"ann",A:A,">="&DATE(2026,4,1))', "40"],
  ['=SUMIF(A2:A5,"<2026-04-01",C2:C5)', "350.5"],
  ['=COUNTIF(B2:B5,"<>A*")', "2"],
  ['=SUMPRODUCT((B2:B5="Ann")*(MONTH(A2:A5)<4)*C2:C5)', "100"],
  ["=SUM(FILTER(C2:C5,C2:C5>0))", "390.5"],
  ['=VLOOKUP("bo",B:C,2,FALSE)', "250.5"],
  ["=VLOOKUP(DATE(2026,3,1),A2:B5,2)", "Bo"],
  ['=INDEX(C:C,MATCH("Cy",B:B,0))', "-10"],
  ['=XLOOKUP("Ann",B:B,C:C,0,0,-1)', "40"],
  ['=XLOOKUP("Di",B:B,C:C,"none")', "none"],
  ["='Sheet 1'!$C$2", "100"],
  ["=ROUND(1.005,2)", "1.01"],
  ["=ROUND(-2.5,0)", "-3"],
  ["=ROUNDUP(1.1,2)", "1.1"],
  ["=ROUND(PMT(0.01,12,1000),2)", "-88.85"],
  ['=PROPER(TRIM("  ann   o\'lee "))', "Ann O'Lee"],
  ['=TEXT(1234.5,"$#,##0.00")', "$1,234.50"],
  ['=TEXT(A3,"yyyy-mm")', "2026-02"],
  ["=EDATE(A5,-2)", "Feb 28, 2026"],
  ["=NETWORKDAYS(A2,A3)", "27"],
  ["=IF(TRUE,1,1/0)", "1"],
  ["=1/0", "#DIV/0!"],
  ['=VLOOKUP("Di",B:C,2,FALSE)', "#N/A"],
  ["=B2+1", "#VALUE!"],
  ["=Nowhere!A1", "#REF!"],
  ["=CONSTRUCTOR(1)", "#NAME?"],
  ["=IFERROR(E9,0)", "#CYCLE!"],
  ['=SUMPRODUCT(--ISERROR(EDATE(">=2",F1:Z12000)))', "252000"],
  ["$1,200.50", "1200.5"],
  ["007", "007"],
  ["3/4/2026", "Mar 4, 2026"],
  ["'=1+1", "=1+1"],
])("%s shows %s", (text, shown) => {
  enter(text);
  expect(book.read("E9")).toEqual([shown]);
});

it.each(["=1+", '="open', "=1 2", `=${"(".repeat(200)}1${")".repeat(200)}`])(
  "refuses %s, and keeps the cell",
  (text) => {
    enter("kept");
    expect(() => enter(text)).toThrow("bad-formula: The formula in E9 has a mistake.");
    expect(book.read("E9")).toEqual(["kept"]);
  },
);

it("works out a chain of 10,000 formulas whose first waits for its last", () => {
  const { run, put, read, sheetId } = sample(["=A2+1"]);
  run("copy", { sheetId, area: areaOf("A2:A10000"), sourceId: sheetId, source: areaOf("A1"), mode: "all" });
  put("A10001", ["5"]);
  expect(read("A1")).toEqual(["10005"]);
});

it("calls a function once for a run of equal cells, such as the empty part of a range", () => {
  const seen: unknown[] = [];
  const noting = scalar("value", ([value]) => seen.push(value));
  const result = noting.run([new Grid([7, null, null, null, 0, 7])], { today: 0, spend() {} });
  expect([seen, (result as Grid).values]).toEqual([
    [7, null, 0, 7],
    [1, 2, 2, 2, 3, 4],
  ]);
});
