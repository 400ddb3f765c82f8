export interface Employee {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly title: string;
  readonly managerId: string | null;
}

/** The people and history that every app draws its records from. */
export interface Company {
  /** Names the company's random streams. */
  readonly id: string;
  readonly name: string;
  readonly domain: string;
  /** The moment at which episodes start. All history lies before it. */
  readonly now: number;
  /** The person whom the agent acts as. */
  readonly user: Employee;
  readonly employees: readonly Employee[];
}
