import { describe, expect, it } from "vitest";
import { Random } from "../../core/random.ts";
import { DAY, isoDay } from "../../core/time.ts";
import { groupByApp } from "../../core/world/state.ts";
import { Transaction } from "../../core/world/transaction.ts";
import { World } from "../../core/world/world.ts";
import { companyFor } from "../company/pool.ts";
import { proseFaults } from "../company/testing/prose-faults.ts";
import { baseState } from "../kit/base-state.ts";
import type { api } from "./api.ts";
import { chat } from "./app.ts";
import { isMember } from "./model/access.ts";
import { mentions, repliesTo, timelineOf } from "./model/conversations.ts";
import type { ChatDb, WritableChatDb } from "./records.ts";

const company = companyFor(1);
const { user, roles, now } = company;

function begin(plant: (db: WritableChatDb) => void = () => {}) {
  const ids = new Random("test");
  const planting = new Transaction([chat], baseState([chat], company), () => ids.id());
  plant(planting.db.chat as unknown as WritableChatDb);
  const world = new World({ apps: [chat], state: planting.result(), now, actor: user.id, ids });
  const db = () => groupByApp(world.state).chat as unknown as ChatDb;
  const run = (name: string, input: unknown) => {
    const outcome = world.execute(`chat.${name}`, input);
    if (!outcome.ok) throw new Error(outcome.refusal.rule);
    world.advance(1000);
    return outcome.value as { id: string };
  };
  const query = <Name extends keyof typeof api.queries>(name: Name, input: unknown) => {
    const outcome = world.query(`chat.${name}`, input);
    if (!outcome.ok) throw new Error(`${outcome.refusal.rule}: ${outcome.refusal.message}`);
    return outcome.value as ReturnType<(typeof api.queries)[Name]["run"]>;
  };
  const idOf = (name: string) => db().channels.where("name", name)[0]!.id;
  /** What the colleague says back to these direct messages. */
  const ask = (userId: string, ...texts: string[]) => {
    const [channelId, since] = [run("openDirect", { userIds: [userId] }).id, world.now];
    for (const text of texts) run("post", { channelId, text });
    world.advance(30_000);
    return timelineOf(db(), channelId).flatMap(({ authorId, sentAt, text }) =>
      authorId === userId && sentAt > since ? text : [],
    );
  };
  return { world, db, run, query, idOf, ask };
}

describe("the generated history", () => {
  const db = begin().db();
  const messages = db.messages.all();

  it("reads cleanly, lies in the past and is written by members", () => {
    expect(messages.length).toBeGreaterThan(800);
    expect(proseFaults(messages.map(({ text }) => text))).toEqual([]);
    expect(
      messages.filter(({ sentAt, channelId, authorId }) => sentAt >= now || !isMember(db, channelId, authorId)),
    ).toEqual([]);
    expect(new Set(db.users.all().map(({ handle }) => handle)).size).toBe(db.users.size);
  });

  it("leaves no question to the user open", () => {
    const asked = messages.filter(
      (message) => mentions(message, db.users.get(user.id)!.handle) && message.text!.includes("?"),
    );
    expect(asked.length).toBeGreaterThan(0);
    for (const { id, text } of asked)
      expect(
        repliesTo(db, id).map(({ authorId }) => authorId),
        text!,
      ).toContain(user.id);
  });
});

describe("commands", () => {
  it("refuse what the manual forbids, and change nothing", () => {
    const { world, db, run, idOf } = begin();
    const others = db()
      .messages.where("authorId", roles.boss.id)
      .find(({ channelId }) => channelId === idOf("sales"))!;
    const refusals = [
      ["posting-restricted", "post", { channelId: idOf("announcements"), text: "Hello" }],
      ["broadcast-restricted", "post", { channelId: idOf("general"), text: "@here lunch" }],
      ["not-member", "post", { channelId: idOf("engineering"), text: "Hello" }],
      ["archived", "post", { channelId: idOf("sales-kickoff"), text: "Hello" }],
      ["not-found", "post", { channelId: idOf("random"), parentId: others.id, text: "Hello" }],
      ["not-found", "join", { channelId: idOf("leadership") }],
      ["invalid-input", "post", { channelId: idOf("sales"), text: "x".repeat(4001) }],
      ["not-author", "editMessage", { messageId: others.id, text: "Mine" }],
      ["not-author", "deleteMessage", { messageId: others.id }],
      ["name-taken", "createChannel", { name: "#Sales Kickoff", kind: "public" }],
      ["invalid-name", "createChannel", { name: "a/b", kind: "public" }],
      ["not-manager", "archiveChannel", { channelId: idOf("sales"), archived: true }],
      ["not-manager", "updateChannel", { channelId: idOf("sales"), name: "ours" }],
      ["not-manager", "removeMember", { channelId: idOf("sales"), userId: roles.peer.id }],
      ["home-channel", "leave", { channelId: idOf("general") }],
      [
        "deactivated",
        "addMembers",
        { channelId: idOf("sales"), userIds: [roles.hr.id, company.formerEmployees[0]!.id] },
      ],
      ["colleagues-only", "deliver", { text: "From someone else" }],
      ["colleagues-only", "respond", { messageId: others.id }],
    ] as const;
    for (const [rule, name, input] of refusals) expect(() => run(name, input), `${name}: ${rule}`).toThrow(rule);
    expect(world.state).toBe(world.first);
  });

  it("let a guest neither see public channels nor create one", () => {
    const { run, query } = begin((db) => db.users.update(user.id, { role: "guest" }));
    expect(query("workspace", {}).places.every(({ joined }) => joined)).toBe(true);
    expect(() => run("createChannel", { name: "mine", kind: "public" })).toThrow("guest");
  });

  it("store a full name as a mention, and keep the thread of a deleted message", () => {
    const { db, run, query, idOf } = begin();
    const channelId = idOf("sales");
    const { id } = run("post", { channelId, text: `Thanks @${roles.peer.name}.` });
    expect(db().messages.get(id)!.text).toBe(`Thanks @${db().users.get(roles.peer.id)!.handle}.`);
    const replyId = run("post", { channelId, parentId: id, text: "More" }).id;
    run("deleteMessage", { messageId: id });
    expect(query("thread", { messageId: replyId })).toMatchObject({
      root: { text: null },
      replies: [{ text: "More" }],
    });
  });
});

describe("colleagues", () => {
  const script = (org: string) => ({
    userId: roles.shipping.id,
    needs: [[org], ["ship", "when"]],
    answer: `${org} leaves Friday.`,
    clarify: "Which one?",
    afterMs: 9000,
  });
  const plant = (db: WritableChatDb) => {
    for (const org of ["Zyzzyva", "Quibble & Sons"]) db.scripts.insert(script(org));
    db.users.update(roles.hr.id, { autoReply: "Back in May." });
  };

  it("answer what was asked, ask back when it is unclear, and do not repeat themselves", () => {
    const { ask } = begin(plant);
    expect(ask(roles.shipping.id, "Hi", "When does it go out?")).toEqual(["Which one?"]);
    expect(ask(roles.shipping.id, "zyzzyva's")).toEqual(["Zyzzyva leaves Friday."]);
    expect(ask(roles.shipping.id, "Thanks, Zyzzyva will be glad that it ships")).toEqual([]);
    expect(ask(roles.shipping.id, "And Quibble and Sons?")).toEqual(["Quibble & Sons leaves Friday."]);
    expect(ask(roles.hr.id, "Are you there?")).toEqual(["Automatic reply: Back in May."]);
    expect(ask(roles.legal.id, "When does Zyzzyva ship?")).toEqual([expect.stringMatching(/don't/)]);
  });

  it("answer a mention in its thread after their delay, and no query tells it sooner", () => {
    const { world, db, run, query, idOf } = begin(plant);
    const { id } = run("post", { channelId: idOf("logistics"), text: `@${roles.shipping.name} when is Zyzzyva?` });
    world.advance(7000);
    const shown = [query("people", {}), query("workspace", {}), query("search", { text: "zyzzyva" })];
    expect(JSON.stringify(shown)).not.toMatch(/leaves Friday|Back in May/);
    world.advance(1000);
    expect(repliesTo(db(), id).map(({ text }) => text)).toEqual(["Zyzzyva leaves Friday."]);
  });
});

describe("queries", () => {
  it("search by words and operators, and never in a channel that is hidden", () => {
    const { run, query, idOf } = begin();
    const { id } = run("post", {
      channelId: idOf("sales"),
      text: `Zyzzyva café for @${roles.peer.name} https://x.example`,
    });
    const finds = (terms: string) => query("search", { text: `zyzz ${terms}` }).rows.some((row) => row.id === id);
    const [today, yesterday] = [isoDay(now), isoDay(now - DAY)];
    for (const terms of [
      "CAFE",
      "from:me in:#sales has:link",
      `"${roles.peer.name}"`,
      `mentions:"${roles.peer.name}"`,
      `on:${today} after:${yesterday}`,
    ]) {
      expect(finds(terms), terms).toBe(true);
    }
    for (const terms of [
      "-cafe",
      "in:random",
      "has:pin",
      "is:reply",
      `before:${today}`,
      `after:${today}`,
      `from:"${roles.peer.name}"`,
    ]) {
      expect(finds(terms), terms).toBe(false);
    }
    expect(query("search", { text: '"lease renewal"' }).total).toBe(0);
    for (const terms of ["in:leadership", "from:nobody", "before:soon", "has:constructor"])
      expect(() => finds(terms)).toThrow("invalid-search");
  });

  it("count what is unread until it is read", () => {
    const { db, run, query, idOf } = begin();
    const channelId = idOf("announcements");
    const unread = () => query("workspace", {}).places.find(({ id }) => id === channelId)!.unread;
    run("markUnread", { messageId: timelineOf(db(), channelId).at(-3)!.id });
    expect(unread()).toBe(3);
    run("markRead", { channelId });
    expect(unread()).toBe(0);
  });
});
