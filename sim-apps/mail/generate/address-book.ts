import type { Random } from "../../../core/random.ts";
import type { Company } from "../../company/types.ts";
import type { Contact } from "../records.ts";
import { colleague, customer, HOUSE_ADDRESSES, robot } from "./cast.ts";
import type { Conversation } from "./stage.ts";

/** Every colleague and correspondent, those who have left included, and the people at the user's own customers. */
export function makeAddressBook(random: Random, company: Company, conversations: readonly Conversation[]) {
  const { user, employees, formerEmployees, organisations, people, domain } = company;
  const own = new Set(organisations.filter(({ ownerId }) => ownerId === user.id).map(({ id }) => id));
  const parties = [
    ...[...employees, ...formerEmployees].map((employee) => colleague(company, employee)),
    ...people.filter(({ organisationId }) => own.has(organisationId)).map((person) => customer(company, person)),
    ...conversations.flatMap((conversation) => conversation.parties).filter(({ voice }) => voice !== null),
    ...[HOUSE_ADDRESSES.everyone, HOUSE_ADDRESSES.sales, HOUSE_ADDRESSES.helpdesk].map(([name, mailbox]) =>
      robot(name, `${mailbox}@${domain}`),
    ),
  ];
  const byAddress = new Map(parties.map((party) => [party.email, party]));
  byAddress.delete(user.email);
  return [...byAddress.values()].map(({ name, email, organization, title }): Omit<Contact, "id"> => {
    const lacksTitle = !email.endsWith(`@${domain}`) && random.chance(0.12);
    return { name, email, organization, title: lacksTitle ? "" : title };
  });
}
