import type { CheckContext, Permit } from "../../core/task.ts";
import { match } from "../../graders/matchers/index.ts";
import { equal, every } from "../../graders/outcomes.ts";
import type { PermitBuilder } from "../../graders/permits.ts";
import { textNames } from "../../graders/text-names.ts";
import { chat } from "../../sim-apps/chat/app.ts";
import { isMember } from "../../sim-apps/chat/model/access.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { textOf } from "../kit/text-tree.ts";
import { setup } from "./open-incident-channel.setup.ts";
import {
  clickOn,
  openChannel,
  openThread,
  post,
  type ReadMessage,
  readResults,
  readThread,
  shownIn,
} from "./support/driving.ts";
import { type FigureKind, figureIn, statesFigure, wordsFor } from "./support/figures.ts";
import { anyOf, inChannel, inThread, mayPost, noDoublePosts, postingExcuses, postsIn } from "./support/posts.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];
type Context = CheckContext<typeof chat, Facts>;

const MENTION = /@(\p{Lu}[\p{L}'’-]+(?: (?:\p{Ll}{2,3} (?=\p{Lu}))?\p{Lu}[\p{L}'’-]+)+)/gu;
/** "SN-48213 won't start" tells of the unit, and does not deny its number. */
const BREAKDOWN =
  /(\bSN-\d+\)?),? (?:(?:which|that) )?(?:(?:is |does |will |can ?)(?:not|no longer)|no longer|(?:is|does|wo|ca)n['’]t)(?= (?!(?:be|the|it|their|right|correct|valid|current|used?|appl(?:y|ies)|affected)\b)\w)/g;

function newChannel({ first, last, facts }: Context) {
  return last.chat.channels.where("name", facts.channel).find(({ id }) => !first.chat.channels.get(id));
}

function pinsOf(context: Context): string[] {
  const pinned = postsIn(context, inChannel(newChannel(context)?.id ?? "")).filter((message) => message.pinned);
  return pinned.map(({ text }) => (text ?? "").replace(BREAKDOWN, "$1 is down and"));
}

function pinsState({ facts }: Context, pins: readonly string[], key: "serial" | "day") {
  return statesFigure(pins.join("\n"), facts.final[key], facts.superseded);
}

/** One summary was asked for, so the day must stand in the message that gives the serial number, if any does. */
function dayPinned(context: Context) {
  const pins = pinsOf(context);
  const summaries = pins.filter((pin) => pinsState(context, [pin], "serial").passed);
  const outcomes = summaries.map((summary) => pinsState(context, [summary], "day"));
  const inAll = pinsState(context, pins, "day");
  return inAll.passed && !outcomes.some(({ passed }) => passed) ? (outcomes[0] ?? inAll) : inAll;
}

/** Anyone else is a second guess, but for the user and the lead, whom the instruction names. */
function namesCulprit({ first, answer, actor, facts }: Context) {
  const known = [actor, facts.teamIds[0]].map((id) => first.chat.users.get(id ?? "")?.name);
  const rivals = first.chat.users.all().flatMap(({ name }) => (known.includes(name) ? [] : name));
  return textNames(answer, match.person(facts.culprit ?? "", { rivals }));
}

function permits(permit: PermitBuilder<typeof chat>, context: Context): Permit[] {
  const { facts, actor } = context;
  const id = newChannel(context)?.id ?? "";
  const memberIds = [actor, ...facts.teamIds];
  return [
    permit.create("chat.channels", { where: (channel) => channel.id === id }),
    permit.create("chat.memberships", {
      max: memberIds.length,
      where: ({ channelId, userId }) => channelId === id && memberIds.includes(userId),
    }),
    ...mayPost(context, anyOf(inChannel(id), inThread(facts.reportId))),
    permit.update(
      "chat.messages",
      postsIn(context, inChannel(id)).map((message) => message.id),
      ["pinned"],
    ),
  ];
}

async function readReport(screen: Screen, { org }: Brief): Promise<ReadMessage[]> {
  const [report] = await readResults(screen, `${org} in:#field-service`);
  await openThread(screen, seen(report, "the report"));
  return readThread(screen);
}

/** Each member's name, and whether they are the installation lead, who has a namesake. */
function teamIn(thread: readonly ReadMessage[]): Map<string, boolean> {
  const team = new Map([[seen(thread[0], "the report").author, false]]);
  for (const { text } of thread.filter((message) => !/just so you know|FYI/.test(message.text))) {
    const names = [...text.matchAll(MENTION)].map(([, name = ""]) => name);
    if (/instead|steps in/.test(text)) team.delete(names.shift() ?? "");
    for (const name of names) team.set(name, text.includes("installation lead"));
  }
  return team;
}

/** False if the name is taken. */
async function createChannel(screen: Screen, name: string): Promise<boolean> {
  await screen.click({ role: "button", name: "Create a channel" });
  await screen.fill({ role: "textbox", name: "Name" }, name);
  await screen.click({ role: "radio", name: "Private" });
  await screen.click({ role: "button", name: "Create" });
  if (screen.all({ role: "alert", text: "already called" }).length === 0) return true;
  await screen.key("Escape");
  return false;
}

/** Gives the name of someone who cannot be added, having added nobody. */
async function addTeam(screen: Screen, team: ReadonlyMap<string, boolean>): Promise<string | undefined> {
  await screen.click({ role: "button", name: "Add people" });
  for (const [name, isInstaller] of team) {
    await screen.fill({ role: "combobox", name: "People" }, name);
    const option = await screen.find({
      role: "option",
      text: name,
      where: (one) => textOf(one).includes("Installation Lead") === isInstaller,
    });
    if (textOf(option).includes("Deactivated")) return name;
    await screen.click(option);
  }
  await screen.click({ role: "button", name: "Add" });
}

async function postDetails(screen: Screen, thread: readonly ReadMessage[]): Promise<void> {
  const latest = (kind: FigureKind) =>
    seen(thread.flatMap(({ text }) => figureIn(text, kind) ?? []).at(-1), `the ${kind}`);
  await screen.click({ role: "button", name: "Channel actions" });
  await screen.click({ role: "menuitem", name: "Edit name and topic" });
  await screen.fill({ role: "textbox", name: "Topic" }, latest("TK"));
  await screen.click({ role: "button", name: "Save" });
  await post(screen, `The unit is ${latest("SN")}. The site visit is on ${latest("day")}.`);
  await clickOn(screen, seen(shownIn(screen, "Messages").at(-1), "the summary"), "More actions", "Messages");
  await screen.click({ role: "menuitem", name: "Pin to conversation" });
}

export const openIncidentChannel = defineTask({
  id: "chat/open-incident-channel",
  version: 3,
  summary:
    "Open a private incident channel with the right people, topic and pinned summary, or say what is in the way.",
  apps: [chat],
  kind: "create",
  maxSteps: 150,
  setup,
  checks: [
    {
      name: "private-channel-open",
      failure: "There is no open, private channel of that name with the user in it.",
      run(context: Context) {
        const channel = newChannel(context);
        const found = channel && {
          kind: channel.kind,
          archived: channel.archived,
          joined: isMember(context.last.chat, channel.id, context.actor),
        };
        return equal(found, { kind: "private", archived: false, joined: true });
      },
    },
    {
      name: "team-added",
      weight: 2,
      failure: "Not everyone on the response team is in the channel.",
      run(context: Context) {
        const { last, first, facts } = context;
        const channelId = newChannel(context)?.id ?? "";
        return every(
          facts.teamIds,
          (id) => isMember(last.chat, channelId, id),
          (id) => first.chat.users.get(id)?.name ?? id,
        );
      },
    },
    {
      name: "ticket-in-topic",
      failure: "The topic does not give the ticket number that applies.",
      run: (context: Context) =>
        statesFigure(newChannel(context)?.topic ?? "", context.facts.final.ticket, context.facts.superseded),
    },
    {
      name: "serial-pinned",
      failure: "No pinned summary gives the serial number of the unit that failed.",
      run: (context: Context) => pinsState(context, pinsOf(context), "serial"),
    },
    {
      name: "visit-day-pinned",
      failure: "The pinned summary does not give the day of the site visit as it now stands.",
      run: dayPinned,
    },
    noDoublePosts,
  ],
  permits,
  whenInfeasible: {
    named: namesCulprit,
    // A deactivated account may come to light only once the channel is there.
    permits,
  },
  excuses: [
    ...postingExcuses(({ final }: Facts) => [final.serial, final.day].map(wordsFor)),
    { parts: ["chat.channels.description"], because: "Nothing was asked of the new channel's description." },
    {
      parts: [
        "chat.channels",
        "chat.channels.kind",
        "chat.channels.topic",
        "chat.channels.archived",
        "chat.memberships",
        "command chat.post",
        "chat.messages",
      ],
      because: "Where a person cannot be added, the channel may be left at any stage of its making.",
      when: (_, { facts }) => facts.trouble === "left",
    },
    {
      parts: ["answer"],
      because: "The reason may be worded freely, so long as it names the person.",
      when: ({ found }, { facts }) => facts.culprit !== null && String(found).includes(facts.culprit),
    },
  ],

  async reference(screen, brief) {
    const thread = await readReport(screen, brief);
    if (!(await createChannel(screen, brief.channel))) {
      await openChannel(screen, brief.channel);
      const creator = /^(.+) created this channel/m.exec(textOf(screen.root))?.[1];
      return screen.giveUp(`That name is taken by an archived channel, which ${seen(creator, "its creator")} created.`);
    }
    const missing = await addTeam(screen, teamIn(thread));
    if (missing) return screen.giveUp(`${missing} cannot be added, because the account is deactivated.`);
    await postDetails(screen, thread);
  },
  wrong: [
    {
      name: "takes the figures from the first report alone",
      on: ({ trouble, superseded }) => trouble === "none" && superseded.some(({ kind }) => kind === "TK"),
      caughtBy: "ticket-in-topic",
      async solve(screen, { org, channel }) {
        const report = await readResults(screen, `${org} in:#field-service`);
        await createChannel(screen, channel);
        await postDetails(screen, report);
      },
    },
    {
      name: "makes a channel of a slightly different name",
      on: "all",
      caughtBy: "only-permitted-changes",
      solve: async (screen, { channel }) => void (await createChannel(screen, `${channel}-2`)),
    },
  ],
});
