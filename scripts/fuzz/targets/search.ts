import type { Random } from "../../../core/random.ts";
import { calendar } from "../../../sim-apps/calendar/app.ts";
import { chat } from "../../../sim-apps/chat/app.ts";
import { claims } from "../../../sim-apps/claims/app.ts";
import { crm } from "../../../sim-apps/crm/app.ts";
import { LIST_NAMES, LISTS } from "../../../sim-apps/crm/shared/lists.ts";
import { docs } from "../../../sim-apps/docs/app.ts";
import type { SimApp } from "../../../sim-apps/kit/define-app.ts";
import { mail } from "../../../sim-apps/mail/app.ts";
import { sheets } from "../../../sim-apps/sheets/app.ts";
import { tracker } from "../../../sim-apps/tracker/app.ts";
import { resultOf, worldOf } from "../app-world.ts";
import { several, type Target } from "../target.ts";

const OPERATORS = "from to cc subject filename label in is has before after on older_than newer_than mentions".split(
  " ",
);
const VALUES = [
  ..."the e order me @me #sales general inbox anywhere unread attachment link reply 7d GEN-3 ENG-1 Open".split(" "),
  ...('2026-03-14 2026-02-30 0000-00-00 9999-12-31 3/14/2026 today yesterday friday "Mar 14, 2026" 14.3.26'.match(
    /"[^"]*"|\S+/g,
  ) ?? []),
];

function termsOf(random: Random, depth = 0): string {
  const term = () => {
    const value = depth < 3 && random.chance(0.15) ? `(${termsOf(random, depth + 1)})` : random.pick(VALUES);
    return `${random.chance(0.2) ? "-" : ""}${random.chance(0.5) ? `${random.pick(OPERATORS)}:` : ""}${value}`;
  };
  return several(random, 1, 4, term).join(random.pick([" ", " ", " OR "]));
}

/** The part of a list's URL after the question mark. */
function parametersOf(random: Random): string {
  const { filters, columns } = LISTS[random.pick(LIST_NAMES)];
  const filter = () => `${random.pick(filters).key}${random.pick(["", "Min", "Max"])}=${random.pick(VALUES)}`;
  const rest = [`q=${termsOf(random)}`, `sort=${random.pick(["", "-"])}${random.pick(columns).key}`, "page=2"];
  return [...several(random, 0, 2, filter), ...random.sample(rest, 2)].join("&");
}

type Ask = <T>(query: string, input: object) => T | undefined;

function searchIn(app: SimApp, maxLength: number, search: (text: string, ask: Ask) => unknown): Target {
  const world = worldOf(app);
  const ask: Ask = (query, input) => {
    const outcome = world.query(`${app.id}.${query}`, input);
    // Or a target that had fallen behind its app would try nothing.
    if (!outcome.ok && outcome.refusal.rule === "invalid-input") throw new Error(outcome.refusal.message);
    return resultOf(outcome);
  };
  return {
    name: `search/${app.id}`,
    maxLength,
    slowMs: 250,
    words: [...VALUES, ...OPERATORS.map((name) => ` ${name}:`), " OR ", " -", "e ", "%"],
    generate: app.id === crm.id ? parametersOf : termsOf,
    run: (text) => search(text, ask),
  };
}

export const targets: Target[] = [
  searchIn(mail, 500, (text, ask) => ask("threads", { source: { kind: "search", text } })),
  searchIn(chat, 300, (text, ask) => ask("search", { text })),
  searchIn(calendar, 200, (text, ask) => [ask("search", { text, isPast: false }), ask("contacts", { text })]),
  searchIn(docs, 200, (text, ask) => [ask("search", { text }), ask("people", { text })]),
  searchIn(claims, 200, (search, ask) => ["claims", "policies", "policyholders"].map((list) => ask(list, { search }))),
  searchIn(tracker, 200, (q, ask) => [ask("issues", { q }), ask("pulls", { q, view: "all" })]),
  searchIn(crm, 4000, (search, ask) => LIST_NAMES.map((list) => ask("list", { list, search }))),
  searchIn(sheets, 1000, (text, ask) => {
    const workbookId = ask<{ id: string }[]>("workbooks", {})?.[0]?.id;
    return text && ask("find", { workbookId, text });
  }),
];
