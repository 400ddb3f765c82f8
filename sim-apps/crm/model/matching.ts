/** How the CRM guesses that two records are the same company or person. */

import { distance } from "fastest-levenshtein";
import { foldText } from "../../kit/format.ts";
import type { Account, Contact, Lead } from "../records.ts";
import type { CrmDb } from "./context.ts";
import { perRecord } from "./per-record.ts";
import { nameOf } from "./references.ts";

const FILLER_WORDS = new Set(
  "the and inc incorporated llc llp lp ltd limited corp corporation co company plc gmbh ag sa bv kk pty".split(" "),
);
const SHORT_FORMS = new Map([
  ["mfg", "manufacturing"],
  ["intl", "international"],
  ["bros", "brothers"],
  ["svcs", "services"],
]);
const PHONE_DIGITS = 10;

function tokensOf(text: string): string[] {
  return foldText(text.replace(/[.'’]/g, "")).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function phoneKey(phone: string | null): string {
  return (phone ?? "").replace(/\D/g, "").slice(-PHONE_DIGITS);
}

const companyKeys = perRecord((record: Account | Lead) => {
  const isLead = "company" in record;
  const site = record.website ?? (isLead ? record.email?.split("@")[1] : null) ?? "";
  const name = tokensOf(isLead ? record.company : record.name)
    .filter((token) => !FILLER_WORDS.has(token))
    .map((token) => SHORT_FORMS.get(token) ?? token)
    .join("");
  const phone = phoneKey(record.phone);
  return {
    name,
    domain: site.toLowerCase().replace(/^(https?:\/\/)?(www\.)?|\/.*$/g, ""),
    // Numbers get reused and mistyped, so a phone counts only between names that start alike.
    phone: phone && `${name.slice(0, 4)}/${phone}`,
  };
});

const personKeys = perRecord((record: Contact | Lead) => ({
  name: tokensOf(nameOf(record)).join(""),
  surname: tokensOf(record.lastName).join(""),
  initial: foldText(record.firstName ?? "").charAt(0),
  email: record.email?.toLowerCase() ?? "",
  phone: phoneKey(record.phone),
  mobile: phoneKey("mobile" in record ? record.mobile : null),
}));

function same(a: string, b: string): boolean {
  return a !== "" && a === b;
}

function alike(a: string, b: string): boolean {
  const [short = "", long = ""] = a.length < b.length ? [a, b] : [b, a];
  if (a === b || short.length < 6) return false;
  return long.startsWith(short) || (long.length - short.length <= 2 && distance(a, b) <= 2);
}

function reasonsThatHold(tests: Record<string, boolean>): string[] {
  return Object.keys(tests).filter((reason) => tests[reason]);
}

/** Why an account may be the company that another account or a lead names. Empty when nothing suggests it. */
export function companyLikeness(subject: Account | Lead, account: Account): string[] {
  const [a, b] = [companyKeys(subject), companyKeys(account)];
  return reasonsThatHold({
    "Matching name": same(a.name, b.name),
    "Similar name": alike(a.name, b.name),
    "Same website": same(a.domain, b.domain),
    "Same phone": same(a.phone, b.phone),
  });
}

/** Why a contact may be the person that another contact or a lead names. Empty when nothing suggests it. */
export function personLikeness(subject: Contact | Lead, contact: Contact): string[] {
  const [a, b] = [personKeys(subject), personKeys(contact)];
  const sameAccount = "accountId" in subject && same(subject.accountId ?? "", contact.accountId ?? "");
  const sameSurname = same(a.surname, b.surname);
  return reasonsThatHold({
    "Same email": same(a.email, b.email),
    "Same name": same(a.name, b.name),
    "Similar name":
      sameAccount && a.name !== b.name && ((sameSurname && a.initial === b.initial) || alike(a.name, b.name)),
    // Colleagues share a switchboard, so a phone says nothing without the surname.
    "Same phone": sameSurname && (same(a.mobile, b.mobile) || same(a.phone, b.phone)),
  });
}

/** Every pair of rows that share a key, once. An empty key matches nothing. */
function pairsSharingKey<R extends { id: string }>(rows: readonly R[], keysOf: (row: R) => string[]): [R, R][] {
  const groups = new Map<string, R[]>();
  const pairs = new Map<string, [R, R]>();
  for (const row of rows) {
    for (const [index, key] of keysOf(row).entries()) {
      if (key === "") continue;
      const group = groups.get(`${index}:${key}`) ?? [];
      for (const other of group) pairs.set([row.id, other.id].sort().join(), [other, row]);
      groups.set(`${index}:${key}`, [...group, row]);
    }
  }
  return [...pairs.values()];
}

/** Parts of one corporate family share a website and a phone, and are still separate accounts. */
function related(a: Account, b: Account): boolean {
  return a.parentId === b.id || b.parentId === a.id || (a.parentId !== null && a.parentId === b.parentId);
}

export function suspectedAccountPairs(db: CrmDb): [Account, Account][] {
  return pairsSharingKey(db.accounts.all(), (account) => Object.values(companyKeys(account))).filter(
    ([a, b]) => !related(a, b) || companyKeys(a).name === companyKeys(b).name,
  );
}

/** A shared name alone is no suspicion: it takes the same company too, or a way to reach them. */
export function suspectedContactPairs(db: CrmDb): [Contact, Contact][] {
  return pairsSharingKey(db.contacts.all(), (contact) => {
    const { email, mobile, phone, surname, initial } = personKeys(contact);
    const account = contact.accountId === null ? undefined : db.accounts.get(contact.accountId);
    return [
      email,
      mobile && `${surname}/${mobile}`,
      phone && `${surname}/${phone}`,
      account ? `${initial}/${surname}/${companyKeys(account).name}` : "",
    ];
  }).filter(([a, b]) => personLikeness(a, b).length > 0);
}
