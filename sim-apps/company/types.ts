import type { LineOfBusiness } from "./vocabulary/lines-of-business.ts";
import type { Industry } from "./vocabulary/organisation-names.ts";

export type Language = "en" | "ja" | "ar" | "ru" | "el" | "vi";

/** How someone opens and closes a message. */
export type Voice = "formal" | "warm" | "plain" | "terse";

export interface PersonName {
  readonly firstName: string;
  readonly lastName: string;
  /** In the order that its bearer writes it, which for some is family name first. */
  readonly name: string;
  /** Given name first, in Latin letters. Addresses and English greetings are made from it. */
  readonly latinName: string;
}

export interface Person extends PersonName {
  readonly id: string;
  /** In lower case, and unique across the company's world. Names are not. */
  readonly email: string;
  readonly title: string;
  readonly phone: string;
  readonly voice: Voice;
}

export type Department =
  "Executive" | "Sales" | "Finance" | "Legal" | "Support" | "Operations" | "Marketing" | "IT" | "People" | "Product";

export interface Employee extends Person {
  readonly managerId: string | null;
  readonly department: Department;
  /** The largest discount, in percent, that they may give or approve. */
  readonly discountLimit: number;
  readonly leftAt: number | null;
}

/** The colleagues whom stories name by their job. */
export type Role =
  | "ceo"
  | "boss"
  | "peer"
  | "salesOps"
  | "engineer"
  | "cfo"
  | "receivables"
  | "payables"
  | "legal"
  | "contracts"
  | "support"
  | "technician"
  | "operations"
  | "shipping"
  | "office"
  | "marketing"
  | "events"
  | "it"
  | "hr";

export interface PostalAddress {
  readonly street: string;
  readonly city: string;
  readonly region: string | null;
  readonly postalCode: string | null;
  readonly country: string;
}

export interface Organisation {
  readonly id: string;
  readonly name: string;
  /** What people call it in passing. */
  readonly shortName: string;
  readonly domain: string;
  readonly industry: Industry;
  readonly relationship: "Customer" | "Prospect" | "Partner" | "Former customer";
  readonly language: Language;
  readonly address: PostalAddress;
  readonly phone: string;
  readonly headcount: number;
  /** What it calls the place where the equipment stands, such as "warehouse". */
  readonly site: string;
  readonly parentId: string | null;
  readonly ownerId: string;
  /** When the company first recorded it. */
  readonly since: number;
}

export interface CustomerPerson extends Person {
  readonly organisationId: string;
  readonly department: string;
  readonly since: number;
  readonly leftAt: number | null;
}

export type Source = "Website" | "Referral" | "Trade show" | "Webinar" | "Partner" | "Outbound";

/** Someone who has shown interest and has no deal. A few work at a known organisation. */
export interface Prospect extends Person {
  readonly organisationName: string;
  readonly domain: string;
  readonly industry: Industry;
  readonly address: PostalAddress;
  readonly source: Source;
  readonly productId: string;
  readonly ownerId: string;
  readonly since: number;
}

export type VendorTrade =
  "freight" | "print" | "events" | "software" | "recruiting" | "training" | "travel" | "catering";

export interface Vendor {
  readonly id: string;
  readonly name: string;
  readonly domain: string;
  readonly trade: VendorTrade;
  readonly contact: Person;
}

export interface Product {
  readonly id: string;
  readonly kind: "equipment" | "service" | "parts";
  readonly model: string;
  /** Takes a plain "s" in the plural. */
  readonly noun: string;
  readonly listPrice: number;
}

export interface DealLine {
  readonly product: Product;
  readonly quantity: number;
}

export interface Discount {
  readonly percent: number;
  /** Why the customer should get it, as a sentence. */
  readonly reason: string;
  readonly requestedAt: number;
  /** Null when it is within the owner's own limit, and so was granted at once. */
  readonly approverId: string | null;
  readonly status: "Pending" | "Approved" | "Rejected" | "Withdrawn";
  readonly decidedAt: number | null;
}

export type DealStage = "Qualification" | "Discovery" | "Proposal" | "Negotiation" | "Closed won" | "Closed lost";
export type DealKind = "New equipment" | "Service contract" | "Renewal" | "Upgrade" | "Spare parts";
export type LostReason = "Price" | "Competitor" | "No budget" | "No decision" | "Timing" | "Product fit";

export interface Deal {
  readonly id: string;
  readonly name: string;
  readonly kind: DealKind;
  readonly organisationId: string;
  readonly contactId: string;
  readonly ownerId: string;
  /** The equipment that it is about, which for a contract or parts is what they are for. */
  readonly equipment: Product;
  readonly lines: readonly DealLine[];
  /** The sum of the lines, before any discount. */
  readonly listAmount: number;
  readonly discount: Discount | null;
  readonly stage: DealStage;
  /** When it entered each stage that it has reached. All lie before `now`. */
  readonly reached: { readonly Qualification: number } & Readonly<Partial<Record<DealStage, number>>>;
  /** The day it closed or is expected to. A stale deal's has passed. */
  readonly closeDate: string;
  /** The day that was expected before the deal slipped, and when that was changed. */
  readonly slip: { readonly from: string; readonly at: number } | null;
  readonly lostReason: LostReason | null;
  readonly competitor: string;
  readonly source: Source | "Existing customer";
  readonly quoteNumber: string;
  /** The customer's purchase order, once won. */
  readonly orderNumber: string | null;
  /** When won goods arrived or will arrive, so it may lie after `now`. */
  readonly deliveryAt: number | null;
}

/** The people and history that every app draws its records from. */
export interface Company {
  /** Names the company's random streams. */
  readonly id: string;
  readonly name: string;
  readonly shortName: string;
  readonly domain: string;
  readonly business: LineOfBusiness;
  /** The moment at which episodes start. All history lies before it. */
  readonly now: number;
  /** The person whom the agent acts as: a sales manager. */
  readonly user: Employee;
  /** Everyone who works there now, the user included. Two of them share a name. */
  readonly employees: readonly Employee[];
  /** The user's direct reports. */
  readonly reps: readonly Employee[];
  readonly roles: Readonly<Record<Role, Employee>>;
  /** The product team, its head first. They have no part in sales, so `employees` leaves them out. */
  readonly developers: readonly Employee[];
  /** Reps who have left. They still own a few organisations and deals. */
  readonly formerEmployees: readonly Employee[];
  readonly products: readonly Product[];
  readonly competitors: readonly string[];
  readonly organisations: readonly Organisation[];
  readonly people: readonly CustomerPerson[];
  readonly prospects: readonly Prospect[];
  readonly vendors: readonly Vendor[];
  readonly deals: readonly Deal[];
}
