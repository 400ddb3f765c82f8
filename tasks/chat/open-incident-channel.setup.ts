import type { chat } from "../../sim-apps/chat/app.ts";
import { addUser } from "../../sim-apps/chat/generate/people.ts";
import { colleaguesOf } from "../../sim-apps/company/directory.ts";
import { callName, newPerson } from "../../sim-apps/company/planting.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import { choiceOf, isAmong } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { figures, wordsFor } from "./support/figures.ts";
import { ChatPlanter, type Said, type Someone } from "./support/planting.ts";

const INSTRUCTION = `[{lead} has raised an incident at {org} in #field-service. Please open a private channel called {channel} for it.|We
  need a private channel, {channel}, for the {org} incident that {lead} reported in #field-service.|Can you set up {channel} as a
  private channel? It's for the breakdown at {org}, which {lead} wrote about in #field-service.] Going by how that thread ends up: add
  the response team and nobody else, put the ticket number in the topic, and post and pin one summary that gives the unit's serial
  number and the day of the site visit. [If|One thing: if] a channel of that name already exists, even archived, or someone on the team
  can't be added, don't work around it. Stop, and give me the full name of whoever created that channel or can't be added, and no other
  name.`;

const REPORT = `[Incident at {org}:|{org} is down:] their {model} {fault}. Serial {serial}, ticket {ticket}. Site visit on {day}. Response
  team: me, {team}.`;
const JOINS = "[Please add {who} to the team as well.|We'll want {who} on the team too.]";
const SWAPS =
  "[{out} is tied up all month, so {who} joins the team instead.|{out} is off the team, on another job. {who} steps in.]";
const LEFT = "{out} left the company, I forgot. {who} joins the team instead.";
const WATCHES = "[{who} just so you know. No need for you to be on the team.|FYI {who}, for information only.]";
const NEW_TICKET = "[That ticket was a duplicate.|I merged two tickets.] The one to use is {ticket}.";
const NEW_DAY = "[They can't let us in that day.|The part comes later than I thought.] The visit is now on {day}.";
const NEW_SERIAL = "[They read me the wrong plate.|That serial is their other unit.] The one that failed is {serial}.";

export function setup({ db, company, random, difficulty }: SetupContext<typeof chat>) {
  const planter = new ChatPlanter(db.chat, company, random);
  const { roles, products, business } = company;
  const lead = random.pick([roles.support, roles.technician]);
  const trouble = random.weighted([
    ["none", 8],
    ["taken", 1],
    ["left", 1],
  ] as const);
  const hasOwnName = ({ name }: Employee) => db.chat.users.where("name", name).length === 1;
  const staff = colleaguesOf(company).filter(
    ({ id }) => id !== lead.id && db.chat.users.require(id).autoReply === null,
  );
  const free = random.shuffle(
    staff.filter((one) => ["Support", "Operations", "Product"].includes(one.department) && hasOwnName(one)),
  );
  const take = () => free.pop() as Employee;
  const leaver = addUser(
    db.chat,
    { ...newPerson(random, company, company), title: "Field Technician", department: "Support" },
    { active: false },
  );

  const [nextTicket, nextSerial, nextDay] = [figures(planter, "TK"), figures(planter, "SN"), figures(planter, "day")];
  const report = (org: string, team: readonly Someone[]) => {
    const given = { ticket: nextTicket(), serial: nextSerial(), day: nextDay() };
    const text = planter.write(REPORT, {
      ...{
        org,
        model: random.pick(products.filter(({ kind }) => kind === "equipment")).model,
        fault: random.pick(business.faults),
      },
      ...{ ticket: wordsFor(given.ticket), serial: wordsFor(given.serial), day: wordsFor(given.day) },
      team: team.map((one) => planter.mention(one)).join(", "),
    });
    return { given, line: [lead, text] as Said };
  };

  const hasLeaver = trouble === "left" || random.chance(0.3);
  const [replaced, substitute, extra] = [hasLeaver && trouble !== "left" ? leaver : take(), take(), take()];
  const stayers = [
    ...Array.from({ length: difficulty + random.int(0, 1) }, take),
    ...(trouble === "left" ? [leaver] : []),
  ];
  const namesake = difficulty > 1 ? staff.filter(({ title }) => title === "Installation Lead") : [];
  const { shortName: org } = planter.firm();
  const { given, line } = report(org, random.shuffle<Someone>([replaced, ...stayers]));
  const changed = random.sample(["ticket", "serial", "day"] as const, difficulty);
  const final = {
    ...given,
    ...Object.fromEntries(changed.map((key) => [key, { ticket: nextTicket, serial: nextSerial, day: nextDay }[key]()])),
  };
  const about = (template: string, who: Someone): Said => [
    lead,
    planter.write(template, { who: planter.mention(who), out: planter.mention(replaced) }),
  ];
  const replies = random.shuffle<Said>([
    about(replaced === leaver ? LEFT : SWAPS, substitute),
    about(JOINS, extra),
    ...namesake.map((one) => about("Add {who}, the installation lead, to the team.", one)),
    about(WATCHES, roles.boss),
    [
      take(),
      planter.write(
        "[Sorry to hear it. I'm not involved, but shout if you need a loaner.|Good luck, all. I saw one like it last year.]",
      ),
    ],
    ...changed.map(
      (key): Said => [
        lead,
        planter.write({ ticket: NEW_TICKET, serial: NEW_SERIAL, day: NEW_DAY }[key], { [key]: wordsFor(final[key]) }),
      ],
    ),
  ]);
  const thread = planter.exchange("field-service", planter.daysAgo(1), line, ...replies);
  if (difficulty > 1) {
    planter.exchange(
      "field-service",
      planter.daysAgo(random.int(2, 6)),
      report(planter.firm().shortName, random.sample(free, 3)).line,
    );
  }

  // An earlier incident's channel is always there, so that only its exact name tells.
  const [topic = "", otherTopic = ""] = random.sample(["outage", "breakdown", "failure", "stoppage"], 2);
  const channel = `inc-${org.toLowerCase()}-${topic}`;
  const creator = random.pick(
    [roles.operations, roles.it, roles.engineer, roles.peer, roles.salesOps, take()].filter(
      (one) => !thread.some(({ authorId, text }) => authorId === one.id || text?.includes(planter.mention(one))),
    ),
  );
  const earlier = planter.channel(
    trouble === "taken" ? channel : `inc-${org.toLowerCase()}-${otherTopic}`,
    creator,
    random.sample(free, 3),
    {
      ...{ archived: true, topic: "Resolved", description: `An earlier fault at ${org}.` },
    },
  );
  planter.post(
    earlier,
    [lead, `Running again. Thanks for setting this up, ${callName(creator)}.`],
    planter.after(earlier.createdAt),
  );

  const team = [lead, ...stayers, substitute, extra, ...namesake];
  const culprit = { none: null, taken: creator.name, left: leaver.name }[trouble];
  const brief = { lead: lead.name, org, channel };
  const choices = () => [
    choiceOf("people in the thread", [...team.slice(1), replaced, roles.boss], isAmong(team), (one) =>
      thread
        .map(({ text }) => text)
        .join()
        .indexOf(planter.mention(one)),
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    obstacle: {
      none: undefined,
      taken: `${creator.name} already created #${channel}.`,
      left: `${leaver.name}'s account is deactivated.`,
    }[trouble],
    facts: {
      ...{ channel, final, trouble, culprit, reportId: thread[0].id, teamIds: team.map(({ id }) => id) },
      superseded: changed.map((key) => given[key]),
    },
    choices,
  };
}
