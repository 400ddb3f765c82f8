import { describe, expect, it } from "vitest";
import { isOpenStage, totalAmount } from "../shared/deals.ts";
import { LIST_NAMES, LISTS, PAGE_SIZE } from "../shared/lists.ts";
import { crmWorld } from "../testing/test-world.ts";

const idsOf = (rows: readonly { id: string }[]) => rows.map(({ id }) => id);

describe("lists", () => {
  it("pages through every deal once, in order of amount", () => {
    const { ask, db } = crmWorld();
    const pages = Array.from({ length: Math.ceil(db().deals.size / PAGE_SIZE) }, (_, index) => index + 1);
    const rows = pages.flatMap((page) => ask("list", { list: "deals", search: `sort=-amount&page=${page}` }).rows);
    const amounts = rows.map(({ cells }) => Number(cells.amount));
    expect(idsOf(rows).sort()).toEqual(idsOf(db().deals.all()).sort());
    expect(amounts).toEqual(amounts.toSorted((a, b) => b - a));
  });

  it.each(LIST_NAMES)("sorts %s by each column, with empty values last either way", (list) => {
    const { ask } = crmWorld();
    for (const { key } of LISTS[list].columns) {
      for (const sort of [key, `-${key}`]) {
        const result = ask("list", { list, search: `sort=${sort}` });
        expect(result.sort).toBe(sort);
        expect(result.rows[0]!.cells[key], sort).not.toBeNull();
      }
    }
  });

  it("combines filters, with both ends of a range included", () => {
    const { planted, ask } = crmWorld((plant) => {
      const ownerId = plant.rep.id;
      plant.deal({ ownerId, listAmount: 1000, discountPercent: 10 });
      plant.deal({ ownerId, listAmount: 1000, stage: "Discovery" });
      return [1000, 2000].map((listAmount) => plant.deal({ ownerId, listAmount }));
    });
    const search = `owner=${planted[0]!.ownerId}&stage=Proposal,Negotiation&amountMin=1000&amountMax=2000&sort=amount`;
    expect(ask("list", { list: "deals", search })).toMatchObject({
      amount: 3000,
      rows: planted.map(({ id }) => ({ id })),
    });
  });

  it("counts an overdue task as open", () => {
    const { planted, ask } = crmWorld((plant) => plant.task("lead", plant.lead().id, { date: "2001-01-01" }));
    const totalFor = (status: string) =>
      ask("list", { list: "activities", search: `q=${planted.subject}&status=${status}` }).total;
    expect(["Open", "Overdue", "Completed"].map(totalFor)).toEqual([1, 1, 0]);
  });

  it("ignores nonsense in a URL, and gives the last page for one past the end", () => {
    const { ask } = crmWorld();
    const plain = ask("list", { list: "deals", search: "" });
    expect(
      ask("list", { list: "deals", search: "sort=constructor&page=x&amountMin=lots&closeDateMax=soon&x=%" }),
    ).toEqual(plain);
    expect(ask("list", { list: "deals", search: "page=9999" }).page).toBe(Math.ceil(plain.total / PAGE_SIZE));
  });

  it("saves a view without a graded change, and under a name only once", () => {
    const { run, ask, refusal, gradedChanges } = crmWorld();
    const view = { list: "leads", name: "Zyzzyva", search: "rating=Hot" } as const;
    const { id } = run("saveView", view);
    expect(idsOf(ask("workspace", {}).savedViews)).toContain(id);
    expect(refusal("saveView", { ...view, name: "zyzzyva" })?.rule).toBe("view-name-taken");
    expect(gradedChanges()).toEqual([]);
  });
});

describe("search", () => {
  it.each(["zoe quibblé", "Quibble, Zoë", "zyzzyva zoe", "9995550142"])("finds a contact by %s", (text) => {
    const { planted, ask } = crmWorld((plant) =>
      plant.contact({ firstName: "Zoë", phone: "(999) 555-0142", accountId: plant.account().id }),
    );
    expect(idsOf(ask("lookup", { kinds: ["contact"], text }).matches)).toEqual([planted.id]);
  });
});

describe("the pipeline", () => {
  it("totals whole columns, whatever cards are shown", () => {
    const { ask, db } = crmWorld();
    for (const { stage, count, amount } of ask("board", { search: "" })) {
      const deals = db().deals.where("stage", stage);
      expect({ count, amount }).toEqual({ count: deals.length, amount: totalAmount(deals) });
    }
  });

  it("shows on Home what the team's board shows", () => {
    const { ask } = crmWorld();
    expect(ask("board", { search: "owner=team" }).filter(({ stage }) => isOpenStage(stage))).toMatchObject(
      ask("home", {}).stages,
    );
  });
});

describe("suspected duplicates", () => {
  it("pairs spellings of one company, but not a parent with its site", () => {
    const { planted, ask } = crmWorld((plant) => {
      const parent = plant.account({ name: "Zyzzyva Mfg., Inc.", website: "zyzzyva.example" });
      plant.account({ name: "Zyzzyva Reno", website: "https://www.zyzzyva.example/", parentId: parent.id });
      return [plant.account({ name: "The Zyzzyva Manufacturing Co" }), parent];
    });
    const { rows } = ask("suspectedDuplicates", { kind: "account", text: "zyzzyva" });
    expect(rows.map(({ records }) => idsOf(records))).toEqual([idsOf(planted)]);
  });

  it("does not suspect namesakes at different companies, though a search from one finds the other", () => {
    const { planted, ask } = crmWorld((plant) =>
      ["Zyzzyva", "Xyst"].map((name) => plant.contact({ accountId: plant.account({ name }).id })),
    );
    expect(ask("suspectedDuplicates", { kind: "contact", text: "quibble" }).total).toBe(0);
    expect(ask("duplicatesOf", { kind: "contact", id: planted[0]!.id })).toMatchObject([
      { id: planted[1]!.id, reasons: ["Same name"] },
    ]);
  });
});
