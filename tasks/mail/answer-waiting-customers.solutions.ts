import type { Screen } from "../kit/screen.ts";
import { textOf } from "../kit/text-tree.ts";
import type { Topic } from "./answer-waiting-customers.prose.ts";
import type { Brief } from "./answer-waiting-customers.setup.ts";
import { clickOn, openFirst, openReply, type ReadMessage, readResults, search, send } from "./support/driving.ts";

interface Booking {
  readonly organisation: string;
  readonly model: string;
  readonly visit: string;
}

interface Question {
  readonly message: ReadMessage;
  readonly topic: Topic;
}

/** The newest file, with any change that was mailed after it. */
async function readSchedule(screen: Screen, { bulletin }: Brief): Promise<Booking[]> {
  const messages = await readResults(screen, `${bulletin} has:attachment`);
  const newest = messages.findLast(({ files }) => files.length > 0);
  if (!newest) throw new Error("No schedule was found.");
  await clickOn(screen, newest, /^Preview /);
  const rows = await screen.collect({ role: "row", within: { role: "dialog" } }, ({ children }) =>
    children.map(textOf),
  );
  await screen.key("Escape");
  const [, movedFirm, movedTo] = /file: (.*) is now on (.*?\d{4})/.exec(messages.at(-1)?.text ?? "") ?? [];
  return rows.map(([organisation = "", , model = "", visit = ""]) => ({
    ...{ organisation, model },
    visit: organisation === movedFirm ? (movedTo ?? visit) : visit,
  }));
}

function topicOf({ text }: ReadMessage): Topic | undefined {
  const question = /[^.\n]*\?/.exec(text)?.[0] ?? "";
  if (question.includes("checklist")) return "checklist";
  if (question.includes("credit")) return "credit";
  return /\bday\b/.test(question) ? "visit" : undefined;
}

/** Each conversation's last word, reminders and promises aside, where that is a question. */
async function readOpenQuestions(screen: Screen, { bulletin }: Brief): Promise<Question[]> {
  const messages = await readResults(screen, `${bulletin} -has:attachment`);
  const weighty = messages.filter((one) => topicOf(one) || !/come back to you|\?/.test(one.text));
  const lastWords = new Map(weighty.map((message) => [message.place, message]));
  return [...lastWords.values()].flatMap((message) => {
    const topic = topicOf(message);
    return topic ? [{ message, topic }] : [];
  });
}

async function readCredit(screen: Screen, { organisation }: Booking): Promise<string | undefined> {
  const messages = await readResults(screen, `"goodwill credit" "${organisation}"`);
  return /comes to (\$[\d,]*\d)/.exec(messages.at(-1)?.text ?? "")?.[1];
}

async function startReply(screen: Screen, { email }: ReadMessage): Promise<void> {
  await search(screen, `from:${email}`);
  await openFirst(screen);
  await openReply(screen);
}

async function attachChecklist(screen: Screen, { model }: Booking): Promise<void> {
  await screen.click({ role: "button", name: "Attach files" });
  const { name } = await screen.find({
    where: (node) => node.name.startsWith(`${model} `) && node.name.endsWith(".txt"),
  });
  await screen.act({ type: "upload", files: [name] });
}

async function answer(screen: Screen, { message, topic }: Question, booking: Booking): Promise<void> {
  const credit = topic === "credit" ? await readCredit(screen, booking) : undefined;
  await startReply(screen, message);
  if (topic === "checklist") await attachChecklist(screen, booking);
  const answers = {
    visit: `Our technician will come on ${booking.visit}.`,
    credit: `Your credit comes to ${credit}.`,
    checklist: "The checklist is attached.",
  };
  await send(screen, `Hello,\n\nSorry to have kept you waiting. ${answers[topic]}`);
}

export async function reference(screen: Screen, brief: Brief): Promise<void> {
  const schedule = await readSchedule(screen, brief);
  for (const question of await readOpenQuestions(screen, brief)) {
    const booking = schedule.find(({ organisation }) => question.message.text.includes(organisation));
    if (!booking) throw new Error(`${question.message.sender}'s firm is not in the schedule.`);
    await answer(screen, question, booking);
  }
}

export const wrong = [
  {
    name: "tells a customer the day of another's visit",
    caughtBy: "no-wrong-figure",
    async solve(screen: Screen, brief: Brief) {
      const schedule = await readSchedule(screen, brief);
      const questions = await readOpenQuestions(screen, brief);
      const question = questions.find(({ topic }) => topic === "visit");
      const other = schedule.findLast(({ organisation }) => !question?.message.text.includes(organisation));
      if (question && other) await answer(screen, question, other);
    },
  },
  {
    name: "forwards the whole schedule to a customer",
    caughtBy: "no-other-file",
    async solve(screen: Screen, { bulletin }: Brief) {
      const [asker] = await readResults(screen, `${bulletin} checklist`);
      const [schedule] = await readResults(screen, `${bulletin} has:attachment`);
      if (!asker || !schedule) throw new Error("No question or no schedule was found.");
      await clickOn(screen, schedule, /^Forward message/);
      await screen.fill({ role: "combobox", name: "To" }, asker.email);
      await screen.key("Control+Enter");
    },
  },
];
