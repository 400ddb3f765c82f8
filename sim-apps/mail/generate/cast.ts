import type { Random } from "../../../core/random.ts";
import { directoryOf } from "../../company/directory.ts";
import type { Company, CustomerPerson, Employee, Person, Role, Voice } from "../../company/types.ts";

/** Someone, or something, that sends and receives mail. */
export interface Party {
  readonly name: string;
  readonly email: string;
  readonly latinName: string;
  readonly title: string;
  readonly phone: string;
  readonly organization: string;
  readonly signature: string;
  /** Null for a robot or a mailing list. */
  readonly voice: Voice | null;
}

/** Who plays each role of a scene. */
export type Cast = (role: string) => readonly Party[] | undefined;

export function partyOf(person: Person, organization: string): Party {
  const { name, email, latinName, title, phone, voice } = person;
  const signature = {
    formal: `${name}\n${title}\n${organization}\nTel. ${phone}\n${email}`,
    warm: `${name} | ${title}\n${organization} | ${phone}`,
    plain: `${name}\n${title}, ${organization}\n${phone}`,
    terse: email.length % 2 === 0 ? "Sent from my phone" : "",
  }[voice];
  return { name, email, latinName, title, phone, organization, signature, voice };
}

export function robot(name: string, email: string): Party {
  return { name, email, latinName: name, title: "", phone: "", organization: "", signature: "", voice: null };
}

export function colleague(company: Company, employee: Employee): Party {
  return partyOf(employee.id === company.user.id ? { ...employee, voice: "plain" } : employee, company.name);
}

export function customer(company: Company, person: CustomerPerson): Party {
  return partyOf(person, directoryOf(company).organisation(person.organisationId).name);
}

/** The mailing lists and robots at the company's own domain, by role. */
export const HOUSE_ADDRESSES = {
  everyone: ["All Staff", "all-staff"],
  sales: ["Sales Department", "sales-all"],
  crm: ["CRM Notifications", "crm-notifications"],
  expenses: ["Expenses", "expenses"],
  helpdesk: ["IT Help Desk", "helpdesk"],
  desk: ["Service Desk", "service-desk"],
  timeOff: ["People Portal", "people-portal"],
  calendar: ["Calendar", "calendar"],
  signing: ["Contract Signing", "signing"],
  postmaster: ["Mail Delivery System", "postmaster"],
} as const;

/**
 * The roles that every scene has, under those given in `extra`: `me`, `team`, the colleagues and house addresses by
 * their job, `rep` and `rep2` from the team, and `namesake`, who works elsewhere in the company under a rep's name.
 */
export function castOf(random: Random, company: Company, extra: Readonly<Record<string, Party>> = {}): Cast {
  const { user, reps, roles, employees, domain } = company;
  const free = reps.filter(({ email }) => email !== extra.rep?.email && email !== extra.owner?.email);
  const pair = random.sample(free, 2);
  const staff = (role: string): readonly Employee[] | undefined => {
    if (role === "me") return [user];
    if (role === "team") return reps;
    if (role === "rep") return pair.slice(0, 1);
    if (role === "rep2") return pair.slice(1);
    if (role === "namesake") return employees.filter((one) => reps.some((rep) => rep !== one && rep.name === one.name));
    return Object.hasOwn(roles, role) ? [roles[role as Role]] : undefined;
  };
  return (role) => {
    const given = extra[role];
    if (given) return [given];
    if (!Object.hasOwn(HOUSE_ADDRESSES, role)) return staff(role)?.map((employee) => colleague(company, employee));
    const [name, mailbox] = HOUSE_ADDRESSES[role as keyof typeof HOUSE_ADDRESSES];
    return [robot(name, `${mailbox}@${domain}`)];
  };
}
