import { DAY, HOUR, isoDay } from "../../core/time.ts";
import { addWorkdays, workingMoment } from "../../sim-apps/company/planting.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import type { docs } from "../../sim-apps/docs/app.ts";
import { teamMeeting } from "../../sim-apps/docs/generate/sales.ts";
import { formatDate } from "../../sim-apps/kit/format.ts";
import { CrmPlanter } from "../crm/support/planting.ts";
import { Library } from "../docs/support/planting.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";

const INSTRUCTION = `[The action items from our team meeting on {day} never made it into the CRM.|Please get the action items in the notes
  of the {day} team meeting into the CRM.] For each one that is not ticked off, create a task under the customer's account, with the
  action's own words as its subject, assigned to whoever is to do it and due when it is due. [I settled a few changes in the comments
  afterwards, and what I decided there overrides the notes.|Mind the comments: where I agreed to a change, that is what holds.] Leave
  the notes as they are.`;

const ACTIONS = [
  ...["Send the revised quote", "Book the site survey", "Arrange a reference visit", "Chase the purchase order"],
  ...["Set up the demo", "Confirm the delivery window", "Introduce the service manager", "Review the floor plan"],
  ...[
    "Collect the usage figures",
    "Present the leasing option",
    "Agree the training dates",
    "Return the marked-up contract",
  ],
];
const ASKS = {
  who: "[I'm out that week. Can {other} take this one?|{other} knows them better than I do. Swap?]",
  when: "[They can't do it by then. Is {other} all right?|Could this move to {other}?]",
};
const RULINGS = {
  who: [
    "[Yes, it goes to {other}.|Agreed, {other} has it now.]",
    "[No, it stays with you.|Sorry, I need you to keep this one.]",
  ],
  when: ["[Yes, make it {other}.|Agreed, {other} is the new date.]", "[No, the date stands.|Sorry, it can't wait.]"],
};

export function setup({ db, company, random, difficulty }: SetupContext<typeof docs | typeof crm>) {
  const library = new Library(db.docs, company, random);
  const planter = new CrmPlanter(db.crm, company, random);
  const { user, employees, now } = company;
  const reps = company.reps.filter((rep) => employees.filter(({ name }) => name === rep.name).length === 1);
  const actions = random.shuffle(ACTIONS);
  const drawItem = (isDone: boolean) => {
    const rep = random.pick(reps);
    const account = planter.customer(planter.organisation(random.pick([rep, random.pick(reps)]).id));
    const [action, due] = [actions.pop() as string, addWorkdays(now, random.int(3, 14))];
    return {
      action,
      rep,
      account,
      due,
      isDone,
      line: `${action} (${account.name}): ${rep.name}, by ${formatDate(due)}`,
    };
  };
  const addNotes = (at: number, items: readonly ReturnType<typeof drawItem>[]) => {
    const { name, text } = teamMeeting(library, at, [user, ...company.reps]);
    const checklist = items.map(({ isDone, line }) => `${isDone ? "☑" : "☐"} ${line}`);
    const filing = { name, owner: user, folderId: library.idOf("Sales/Team meetings") };
    return library.revised(filing, [{ by: user, at, text: [text, "# Action items", ...checklist].join("\n") }]).id;
  };

  const open = Array.from({ length: difficulty === 1 ? random.int(2, 3) : random.int(4, 5) }, () => drawItem(false));
  const done = Array.from({ length: random.int(1, 2) }, () => drawItem(true));
  const at = library.daysAgo(7, 3);
  const listed = random.shuffle([...open, ...done]);
  const documentId = addNotes(at, listed);
  if (difficulty > 1) addNotes(at - 7 * DAY, [drawItem(true), drawItem(false)]);

  const requests = [
    { about: "who", isGranted: true },
    { about: random.pick(["who", "when"] as const), isGranted: false },
    { about: "when", isGranted: true },
  ] as const;
  const tasks = open.map(({ action, rep, account, due, line }, index) => {
    const task = { action, words: line, accountId: account.id, ownerId: rep.id, date: isoDay(due) };
    const request = requests.slice(0, difficulty)[index];
    if (!request) return task;
    const { about, isGranted } = request;
    const [taker, later]: [Employee, number] = [
      random.pick(reps.filter((one) => one !== rep)),
      addWorkdays(due, random.int(2, 8)),
    ];
    const facts = { other: about === "who" ? taker.name : formatDate(later) };
    const askedAt = workingMoment(random, at + HOUR, at + DAY);
    library.thread(
      documentId,
      [line, action],
      [
        { by: rep, at: askedAt, text: library.write(ASKS[about], facts) },
        {
          by: user,
          at: workingMoment(random, askedAt + HOUR, now - HOUR),
          text: library.write(RULINGS[about][isGranted ? 0 : 1] ?? "", facts),
        },
      ],
    );
    if (!isGranted) return task;
    return {
      ...task,
      words: `${line} ${facts.other}`,
      ...(about === "who" ? { ownerId: taker.id } : { date: isoDay(later) }),
    };
  });

  const brief = { day: formatDate(at) };
  const choices = () => [choiceOf("open items", listed, ({ isDone }) => !isDone)];
  return { instruction: library.write(INSTRUCTION, brief), brief, facts: { documentId, tasks }, choices };
}
