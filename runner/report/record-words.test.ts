import { describe, expect, it } from "vitest";
import type { AnyRow } from "../../core/contracts/audit.ts";
import { Table } from "../../core/world/table.ts";
import { RecordWords } from "./record-words.ts";

const people = [
  { id: "p1", name: "Dana Li" },
  { id: "p2", name: "Omar Reyes" },
  { id: "p3", name: "Dana Li" },
];
const state = { "app.stars": Table.of<AnyRow>([{ id: "p1" }]), "app.people": Table.of<AnyRow>(people) };
const words = new RecordWords([], { first: state, last: state });
const MARKS = { kept: ["", ""], removed: ["[-", "]"], added: ["[+", "]"] };

function changed(before: object | null, after: object) {
  const change = { collection: "app.items", id: "a", before: before && { id: "a", ...before } };
  const fields = words.fieldsOf({ ...change, after: { id: "a", ...after } });
  return fields.map(
    ({ field, pieces }) => `${field} ${pieces.map(({ kind, text }) => MARKS[kind].join(text)).join("")}`,
  );
}

describe("a change in words", () => {
  it("names records, times and addresses, and leaves out what a new record lacks", () => {
    const at = Date.UTC(2026, 2, 14, 9, 30);
    const to = [{ name: "Bo", email: "bo@a.example" }];
    expect(
      changed(null, { ownerId: "p1", sentAt: at, B: at, to, cc: [], line: { unitPrice: 5, taxed: true } }),
    ).toEqual([
      'ownerId [+"Dana Li"]',
      "sentAt [+Mar 14, 2026, 9:30 AM UTC]",
      `B [+${at}]`,
      "to [+Bo <bo@a.example>]",
      "line [+unit price: 5, taxed: yes]",
    ]);
  });

  it("tells apart two records of one name", () => {
    expect(changed({ ownerId: "p1" }, { ownerId: "p3" })).toEqual(['ownerId [-"Dana Li" (p1)][+"Dana Li" (p3)]']);
  });

  it("shows an edit deep in a document, and one of its formatting alone", () => {
    const paragraph = (text: string, marks?: object[]) => ({
      type: "paragraph",
      content: [{ type: "text", text, marks }],
    });
    const body = (days: number, marks?: object[]) => ({
      body: [paragraph("Filler. ".repeat(500)), paragraph(`Pay in ${days} days.`, marks)],
    });
    expect(changed(body(30), body(45))).toEqual([
      expect.stringMatching(/^body ….{20,50}\nPay in \[-30]\[\+45] days\.$/),
    ]);
    expect(changed(body(30), body(30, [{ type: "bold" }]))).toEqual([expect.stringContaining("changed in a way")]);
  });
});
