import type { Random } from "../../../core/random.ts";
import { addWorkdays } from "../../company/calendar.ts";
import { colleaguesOf } from "../../company/directory.ts";
import { formatDay } from "../../company/facts.ts";
import { slug } from "../../company/naming.ts";
import type { Company, Employee, Person } from "../../company/types.ts";
import { callName } from "../../company/voice.ts";
import type { User, WritableChatDb } from "../records.ts";

const STATUSES = [
  "Working from home",
  "In meetings until noon",
  "On the road, slow to reply",
  "Heads down, ping if urgent",
  "At a customer site",
  "Commuting",
  "Month end, please be patient",
  "In training this afternoon",
  "Here until 4",
];

export function addUser(db: WritableChatDb, person: Person & Partial<Employee>, fields: Partial<User> = {}): User {
  const { id, name, latinName, email, title, phone, department = "", managerId = null, leftAt = null } = person;
  const usual = latinName.split(" ").map(slug).filter(Boolean).join(".");
  const namesakes = db.users.where("name", name).length;
  return db.users.insert({
    ...{ id, name, email, title, phone, department, managerId, role: "member", status: "", autoReply: null },
    handle: namesakes > 0 ? `${usual}${namesakes + 1}` : usual,
    active: leftAt === null,
    ...fields,
  });
}

export function addPeople(db: WritableChatDb, company: Company, random: Random): void {
  const { roles, user, now, employees } = company;
  const everyone = [...colleaguesOf(company), ...company.formerEmployees];
  // Shuffled, so that a handle does not tell which of two namesakes is the one in sales.
  for (const person of random.shuffle(everyone)) addUser(db, person);
  for (const { id } of [roles.it, roles.office]) db.users.update(id, { role: "admin" });
  const present = colleaguesOf(company).filter(({ id }) => id !== user.id);
  for (const status of STATUSES) db.users.update(random.pick(present).id, { status });

  // Nobody whom a story names by their job, since a task may need an answer from any of those.
  const back = formatDay(addWorkdays(now, random.int(3, 8)));
  const away = random.pick(employees.filter(({ title }) => /Recruiter|Content Specialist/.test(title)));
  const standIn = employees.find(({ id }) => id === away.managerId) ?? roles.hr;
  db.users.update(away.id, {
    status: `On vacation, back ${back}`,
    autoReply: `I'm on vacation until ${back}. ${callName(standIn)} can help with anything urgent.`,
  });
}
