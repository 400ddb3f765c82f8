import { describe, expect, it } from "vitest";
import { MANUAL } from "../company/manual/index.ts";
import { folderAt, sharesFor } from "./generate/library.ts";
import { bodyOf } from "./generate/markup.ts";
import { versionsOf } from "./model/writes.ts";
import { type DocNode, spliceBetween } from "./shared/body.ts";
import { LIMITS } from "./shared/vocabulary.ts";
import { company, sample, TEXT } from "./testing/sample.ts";

const { user, roles, formerEmployees } = company;
const GUEST = "pat@zyzzyva.example";
const changeOf = (text: string, replacement: string) =>
  spliceBetween(bodyOf(TEXT), bodyOf(TEXT.replace(text, replacement)));

describe("editing", () => {
  it("keeps two edits to different parts as one version, and refuses a stale one", () => {
    const { id, run, db, document } = sample();
    run("edit", { id, ...changeOf("pays", "settles") });
    run("edit", { id, ...changeOf("$40", "$45") });
    expect(() => run("edit", { id, ...changeOf("pays", "owes") })).toThrow(/^conflict/);
    expect(document().body).toEqual(bodyOf(TEXT.replace("pays", "settles").replace("$40", "$45")));
    expect(versionsOf(db(), id)).toHaveLength(3);
  });

  it("compares versions word by word, and restores one without losing any", () => {
    const { id, run, ask } = sample();
    const changedIn = (number: number) =>
      ask("history", { id, number })
        .lines.flatMap(({ cells }) => cells.flat())
        .flatMap(({ change, text }) => (change === "same" ? [] : `${change} ${text}`));
    run("restoreVersion", { id, number: 1 });
    expect(changedIn(2)).toEqual(["removed two", "added ten"]);
    expect(changedIn(3)).toEqual(["removed ten", "added two"]);
    expect(() => run("restoreVersion", { id, number: 9 })).toThrow("There is no version 9.");
  });

  const nested = (levels: number): DocNode =>
    levels === 0 ? { type: "paragraph" } : { type: "blockquote", content: [nested(levels - 1)] };
  it.each([
    ["a cell outside a table", [{ type: "tableCell" } as const], /well-formed/],
    ["a link that runs script", bodyOf("«here»(https://a.example)"), /must start with http/],
    ["deep nesting", [nested(40)], /nested five deep/],
    ["too long a text", bodyOf("x".repeat(LIMITS.characters)), /^too-long/],
  ])("refuses %s", (_, blocks, message) => {
    const { id, run, document } = sample();
    const sent = JSON.parse(JSON.stringify(blocks).replace("https://a.example", "javascript:void"));
    expect(() => run("edit", { id, at: 0, replaces: 0, seen: spliceBetween([], []).seen, blocks: sent })).toThrow(
      message,
    );
    expect(document().body).toEqual(bodyOf(TEXT));
  });
});

describe("roles", () => {
  const asA = (role?: "viewer" | "commenter" | "editor") =>
    sample({ path: "Finance", owner: roles.cfo, shares: role ? sharesFor(role, [user]) : [] });

  it("hides a document from whoever has no role, in search too", () => {
    const { id, ask } = asA();
    expect(() => ask("document", { id })).toThrow(`Ask its owner, ${roles.cfo.name}.`);
    expect(() => ask("history", { id })).toThrow(/^no-access/);
    expect(ask("search", { text: "zyzzyva" }).total).toBe(0);
  });

  it("lets each role do only what is its own", () => {
    const [viewer, commenter, editor] = [asA("viewer"), asA("commenter"), asA("editor")];
    const { id, commentId } = viewer;
    expect(() => viewer.run("reply", { commentId, text: "Yes" })).toThrow(/^commenters-only/);
    commenter.run("reply", { commentId, text: "Yes" });
    expect(() => commenter.run("edit", { id, ...changeOf("pays", "owes") })).toThrow(/^editors-only/);
    expect(() => commenter.run("share", { id, email: user.email, role: "editor" })).toThrow(/^editors-only/);
    editor.run("rename", { id, name: " New  name " });
    expect(editor.document().name).toBe("New name");
    expect(() => editor.run("setLabel", { id, label: "Public" })).toThrow(/^owner-only/);
    expect(() => editor.run("trash", { id })).toThrow(/^owner-only/);
    expect(() => editor.run("withdraw", { id: commentId })).toThrow(/^not-yours/);
  });
});

describe("sharing", () => {
  it("keeps to the manual's rules on guests, links and people who have left", () => {
    const { id, folderId, run, document } = sample();
    const guest = { id, email: GUEST, role: "viewer" } as const;
    expect(() => run("share", guest)).toThrow(/^is-guest/);
    expect(() => run("inviteGuest", { ...guest, role: "editor" })).toThrow(/^guest-role/);
    expect(() => run("inviteGuest", { ...guest, id: folderId })).toThrow(/^guest-folder/);
    expect(() => run("inviteGuest", { ...guest, email: "pat" })).toThrow("type a whole email address");
    expect(() => run("share", { ...guest, email: formerEmployees[0]!.email })).toThrow(/^has-left/);
    expect(() => run("setLink", { id, link: "public" })).toThrow(/^public-link/);
    run("setLabel", { id, label: "Confidential" });
    expect(() => run("inviteGuest", guest)).toThrow(/^confidential/);
    expect(() => run("setLink", { id, link: "company-viewer" })).toThrow(/^confidential/);
    expect(document()).toMatchObject({ shares: [], link: "restricted" });
  });

  it("logs an invitation as outward, and copies none of the sharing", () => {
    const { id, folderId, run, ask, world } = sample();
    run("inviteGuest", { id, email: ` ${GUEST.toUpperCase()}`, role: "commenter" });
    expect(world.audit.at(-1)?.effect).toBe("outward");
    expect(ask("sharing", { id }).people).toMatchObject([{ email: GUEST, role: "commenter", status: "guest" }]);
    expect(ask("sharing", { id: run("copyDocument", { id, folderId, name: "Copy" }) }).people).toEqual([]);
  });
});

describe("filing", () => {
  it("refuses a name that is taken, a folder inside itself, and a change to a top folder", () => {
    const { folderId, run } = sample();
    expect(() => run("createFolder", { folderId, name: "PROPOSALS" })).toThrow(/^name-taken/);
    const outer = run("createFolder", { folderId, name: "Outer" });
    const inner = run("createFolder", { folderId: outer, name: "Inner" });
    expect(() => run("move", { id: outer, folderId: inner })).toThrow(/^into-itself/);
    expect(() => run("rename", { id: folderId, name: "Ours" })).toThrow(/^fixed-folder/);
  });

  it("trashes and purges a folder with all that it holds", () => {
    const { id, commentId, folderId, run, ask, db } = sample();
    const box = run("createFolder", { folderId, name: "Box" });
    run("move", { id, folderId: box });
    expect(() => run("purge", { id: box })).toThrow(/^not-in-trash/);
    run("trash", { id: box });
    expect(ask("search", { text: "zyzzyva" }).total).toBe(0);
    expect(() => run("rename", { id, name: "Gone" })).toThrow(/^in-trash/);
    run("purge", { id: box });
    expect([db().documents.get(id), db().comments.get(commentId), ...versionsOf(db(), id)]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe("search", () => {
  const { ask, db } = sample();

  it("takes words, phrases, exclusions and a folder", () => {
    const count = (text: string, more = {}) => ask("search", { text, ...more }).total;
    expect([count("CRATE zyzzyva"), count('zyzzyva "ship in ten"'), count('zyzzyva "in ship"')]).toEqual([1, 1, 0]);
    expect([count("zyzzyva -crate"), count("zyzzyva", { folderId: folderAt(db(), "Products").id })]).toEqual([0, 0]);
  });

  it("finds every rule of the manual by its id, word for word", () => {
    for (const { id, wording } of MANUAL.flatMap(({ rules }) => rules)) {
      expect(ask("search", { text: id.toLowerCase() }).rule).toMatchObject({ id, wording });
    }
  });
});

it("generates documents whose latest version is their text, with nothing dated in the future", () => {
  const { db, world } = sample();
  const { documents, versions, comments, replies } = db();
  expect(documents.size).toBeGreaterThan(150);
  for (const { id, body, name } of documents.all()) {
    expect(versionsOf(db(), id).at(-1)?.body).toBe(body);
    expect(`${name} ${JSON.stringify(body)}`).not.toMatch(/\{\w+\}|undefined|\|/);
  }
  expect([...versions.all(), ...comments.all(), ...replies.all()].filter(({ at }) => at > world.now)).toEqual([]);
});
