import type { Random } from "../../core/random.ts";
import { DAY } from "../../core/time.ts";
import { workingMoment } from "./calendar.ts";
import { type Namer, personName } from "./naming.ts";
import type { Company, Department, Employee, PersonName } from "./types.ts";

export type Staff = Pick<Company, "user" | "employees" | "reps" | "roles" | "formerEmployees">;

const REP_TITLES = ["Account Executive", "Senior Account Executive", "Account Manager", "Territory Manager"];
const REP_DISCOUNT_LIMIT = 10;

export function generateStaff(
  random: Random,
  namer: Namer,
  office: { domain: string; phone: string },
  now: number,
): Staff {
  const employees: Employee[] = [];
  // Stories call colleagues by their given names, so those differ but for the one pair of namesakes.
  const freshName = (): PersonName => {
    const name = namer.personName(random);
    return employees.some((other) => other.firstName === name.firstName) ? freshName() : name;
  };
  const hire = (
    department: Department,
    title: string,
    manager: Employee | null,
    discountLimit = 0,
    name = freshName(),
  ) => {
    const person = namer.person(random, office, title, name);
    const employee = { ...person, department, managerId: manager?.id ?? null, discountLimit, leftAt: null };
    employees.push(employee);
    return employee;
  };
  const hireReps = (manager: Employee, count: number) =>
    Array.from({ length: count }, () => hire("Sales", random.pick(REP_TITLES), manager, REP_DISCOUNT_LIMIT));

  const [region, otherRegion] = random.shuffle(
    random.pick([
      ["East", "West"],
      ["North", "South"],
    ]),
  );
  const ceo = hire("Executive", "Chief Executive Officer", null, 40);
  const boss = hire("Sales", "Vice President of Sales", ceo, 30);
  const user = hire("Sales", `Sales Manager, ${region}`, boss, 20);
  const peer = hire("Sales", `Sales Manager, ${otherRegion}`, boss, 20);
  const reps = hireReps(user, random.int(5, 7));
  hireReps(peer, 4);
  const leavers = [...hireReps(user, 1), ...hireReps(peer, 1)];
  const cfo = hire("Finance", "Chief Financial Officer", ceo);
  const legal = hire("Legal", "General Counsel", ceo);
  const support = hire("Support", "Customer Support Manager", ceo);
  const operations = hire("Operations", "Director of Operations", ceo);
  const marketing = hire("Marketing", "Head of Marketing", ceo);
  const it = hire("IT", "IT Manager", cfo);
  const hr = hire("People", "HR Manager", ceo);
  const roles = {
    ...{ ceo, boss, peer, cfo, legal, support, operations, marketing, it, hr },
    salesOps: hire("Sales", "Sales Operations Analyst", boss),
    engineer: hire("Sales", "Sales Engineer", boss),
    receivables: hire("Finance", "Accounts Receivable Specialist", cfo),
    payables: hire("Finance", "Accounts Payable Specialist", cfo),
    contracts: hire("Legal", "Contracts Manager", legal),
    technician: hire("Support", "Senior Field Technician", support),
    shipping: hire("Operations", "Logistics Coordinator", operations),
    office: hire("Operations", "Office Manager", operations),
    events: hire("Marketing", "Events Coordinator", marketing),
  };
  const others: [Employee, ...string[]][] = [
    [cfo, "Controller", "Financial Analyst"],
    [support, "Field Technician", "Field Technician", "Support Specialist", "Service Dispatcher"],
    [operations, "Production Planner", "Buyer", "Warehouse Supervisor", "Quality Engineer"],
    [marketing, "Content Specialist"],
    [it, "Systems Administrator", "Help Desk Analyst"],
    [hr, "Recruiter"],
  ];
  for (const [head, ...titles] of others) for (const title of titles) hire(head.department, title, head);
  const { firstName, lastName } = random.pick(reps);
  hire("Operations", "Installation Lead", operations, 0, personName(firstName, lastName));

  return {
    user,
    reps,
    roles,
    employees: employees.filter((employee) => !leavers.some(({ id }) => id === employee.id)),
    formerEmployees: leavers.map((rep) => ({ ...rep, leftAt: workingMoment(random, now - 240 * DAY, now - 90 * DAY) })),
  };
}

const DEVELOPER_TITLES = [
  "Product Manager",
  "Senior Software Engineer",
  "Software Engineer",
  "Software Engineer",
  "Firmware Engineer",
  "Test Engineer",
];

export function generateDevelopers(random: Random, namer: Namer, staff: Staff, domain: string): Employee[] {
  const team: Employee[] = [];
  const office = { domain, phone: staff.user.phone };
  const freshName = (): PersonName => {
    const name = namer.personName(random);
    return [...staff.employees, ...team].some(({ firstName }) => firstName === name.firstName) ? freshName() : name;
  };
  for (const title of ["Head of Product Engineering", ...DEVELOPER_TITLES]) {
    const managerId = (team[0] ?? staff.roles.ceo).id;
    const person = namer.person(random, office, title, freshName());
    team.push({ ...person, department: "Product", managerId, discountLimit: 0, leftAt: null });
  }
  return team;
}

/** Everyone who owns customers, weighted by how many. */
export function sellers(staff: Staff): (readonly [Employee, number])[] {
  const { user, reps, roles, employees, formerEmployees } = staff;
  return [
    [user, 10],
    [roles.peer, 3],
    ...reps.map((rep) => [rep, 58 / reps.length] as const),
    ...employees.filter(({ managerId }) => managerId === roles.peer.id).map((rep) => [rep, 6] as const),
    ...formerEmployees.map((rep) => [rep, 2] as const),
  ];
}
