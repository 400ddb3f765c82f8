import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, useScratchDir } from "../../tests/support/processes.ts";
import { LABEL_LIMITS } from "./label-text.ts";
import { readLabels } from "./read-labels.ts";
import { readRunEpisodes } from "./run-episodes.ts";

const FIXTURE = join(ROOT, "tests/fixtures/labels-1");
const episodes = await readRunEpisodes(join(FIXTURE, "run"));
const path = join(useScratchDir(), "labels.csv");
const [A, B] = ["crm/advance-deals/1-1", "crm/advance-deals/2-1"];
const HEAD = "episode,reviewer,label,first_wrong_step,note\n";

function read(content: string | Buffer) {
  writeFileSync(path, content);
  return readLabels([path], episodes);
}

const NOTE = "€9, it’s; off";
const clean = `${HEAD}${A},Zoë,pass,,\n${B},Zoë,fail,4,"${NOTE}"\n`;
const delimited = (by: string) => clean.replace(/,(?! )/g, by);
const utf16 = (text: string) => Buffer.from(text, "utf16le");

test.each<[string, string | Buffer]>([
  ["a clean file", clean],
  ["a byte order mark and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
  ["CR alone", clean.replaceAll("\n", "\r")],
  ["UTF-16 with tabs", utf16(`\ufeff${delimited("\t")}`)],
  ["big-endian UTF-16 with no mark", utf16(clean).swap16()],
  ["Windows-1252", Buffer.from(clean.replace("€", "\x80").replace("’", "\x92"), "latin1")],
  ["semicolons after a sep= line", `sep=;\n${delimited(";")}`],
  ["a title and blank rows", `Review of "first",,\n\n${clean.replaceAll("\n", "\n,,,,\n\n")}`],
  ["spaces after commas", delimited(", ")],
  ["TRUE and FALSE", clean.replace("pass", "TRUE").replace("fail", "FALSCH")],
  ["numbers with decimals", clean.replace("pass", "1.0").replace("fail,4", "0,4.0")],
  ["n/a for no step", clean.replace("pass,", "pass,N/A")],
  ["full-width characters", clean.replace("fail,4", "ｆａｉｌ,４")],
  ["a name in two spellings", clean.replace("Zoë,fail", "ZOE\u0308 ,fail")],
  ["Windows paths", clean.replace(A, "C:\\my runs\\trajectories\\crm\\advance-deals\\1-1\\manifest.json")],
  ["a heading for the reviewer's name", clean.replace("reviewer", "Reviewer name")],
  ["two copies joined", `${clean}\ufeff${clean}`],
  ["rows that are not labelled yet", `${clean}crm/advance-deals/3-1,,,,\n`],
  [
    "other headings, order and columns",
    `Id,"LABEL",Notes,Episode ,First Wrong Step,Rater,\n1,Pass,,${A},,Zoë,\n2,failed,"${NOTE}",${B},4,Zoë,`,
  ],
  [
    "JSONL",
    `\ufeff{"episode":"${A}","reviewer":"Zoë","label":true,"note":null,"mine":{}}\r\n\r\n` +
      JSON.stringify({ episode: B, reviewer: "Zoë", label: "fail", firstWrongStep: 4, note: NOTE }),
  ],
])("reads %s", async (_, content) => {
  expect(await read(content)).toEqual([
    { episode: A, reviewer: "Zoë", label: "pass" },
    { episode: B, reviewer: "Zoë", label: "fail", firstWrongStep: 4, note: NOTE },
  ]);
});

test("a file that names no reviewer is one reviewer's", async () => {
  expect(await read(`episode,label\n${A},pass`)).toEqual([{ episode: A, reviewer: path, label: "pass" }]);
});

test.each<[string, string, string]>([
  [
    "an unknown episode",
    `${HEAD}crm/advance-dels/1-1,Bo,pass`,
    `:2: The run has no episode "crm/advance-dels/1-1". Did you mean "${A}"?`,
  ],
  [
    "an unknown label",
    `sep=,\r\n${HEAD}${A},Bo,pass,,"two\r\nlines"\r\n\r\n${B},Bo,fial`,
    ':6: Unknown label "fial". Did you mean "fail"?',
  ],
  ["a contradiction", `${HEAD}${A},Bo,pass\n${A},bo,fail`, `:3: "Bo" labels ${A} fail here, and pass at ${path}:2.`],
  ["a blank reviewer among names", `${HEAD}${A},Bo,pass\n${B},,fail`, ":3: The reviewer is blank"],
  ["a step past the end", `${HEAD}${A},Bo,fail,7`, `:2: ${A} has no step "7". Give a whole number from 1 to 6`],
  ["a step with no label", `${HEAD}${A},Bo,,2`, ":2: This row has a first wrong step and no label."],
  ["another run's stamp", `episode,label,stamp\n${A},pass,s0123456789`, ":2: The stamp is not that of this run's"],
  ["a bare comma in a note", `${HEAD}${A},Bo,fail,,one, two`, ":2: This row has more cells than the header."],
  ["a quote that never closes", `${HEAD}${A},Bo,fail,,"oops\n${B},Bo,pass`, ":2: A quote opens in this row"],
  [
    "a quote that a later row closes",
    `${HEAD}${A},Bo,fail,,"oops\n${B},Bo,pass,,"ok"`,
    ":2: A quote opens in this row",
  ],
  ["a misspelt reviewer column", `episode,reviwer,label\n${A},Bo,pass`, ':1: Unknown column "reviwer".'],
  ["two label columns", `episode,label,Label\n${A},pass,fail`, ":1: Two columns give the label."],
  ["rows saved as single cells", `"episode,label"\n"${A},pass"`, ":1: The whole header is in one cell."],
  ["no header", `${A},Bo,pass`, ":1: Found no header"],
  ["broken JSON", `{"episode":"${A}","label":"pass"}\n{"episode":`, ":2: This is not JSON"],
  ["an object for a label", `{"episode":"${A}","label":{}}`, ":1: The label is a list or an object."],
  ["an empty file", "", " holds no label."],
  ["a workbook", "PK\x03\x04\x14\0\0", " is not text. If it is a workbook, save its sheet as CSV."],
  ["too long a line", `${HEAD}${"x".repeat(100_001)}`, ":2: A line holds at most"],
  ["too many lines", "x\n".repeat(LABEL_LIMITS.lines + 1), " has more than 250,000 lines."],
  [
    "too many reviewers",
    HEAD + Array.from({ length: 101 }, (_, n) => `${A},r${n},pass\n`).join(""),
    ":102: There are more than 100",
  ],
])("refuses %s, and says where", async (_, content, message) => {
  await expect(read(content)).rejects.toMatchObject({
    name: "UsageError",
    message: expect.stringContaining(path + message),
  });
});

test("refuses a file past the size limit", async () => {
  writeFileSync(path, clean);
  truncateSync(path, LABEL_LIMITS.bytes + 1);
  await expect(readLabels([path], episodes)).rejects.toThrow("has more than 32 MB");
});

test("names the first ten bad rows at once", async () => {
  await expect(read(HEAD + `${A},Bo,maybe\n`.repeat(30))).rejects.toThrow(
    /:2: [\s\S]*:11: .*\nLater rows were not read/,
  );
});

test("finds a contradiction across files", async () => {
  const stored = join(FIXTURE, "labels.csv");
  writeFileSync(path, readFileSync(stored, "utf8").replace("Zoë,pass", "Zoë,fail"));
  await expect(readLabels([stored, path], episodes)).rejects.toThrow(`fail here, and pass at ${stored}:2`);
});
