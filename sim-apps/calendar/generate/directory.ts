import type { Random } from "../../../core/random.ts";
import { colleaguesOf, directoryOf } from "../../company/directory.ts";
import { deck } from "../../company/prose.ts";
import type { Company, PostalAddress } from "../../company/types.ts";
import { list } from "../../company/vocabulary/list.ts";
import type { WritableCalendarDb } from "../records.ts";
import type { WorkingHours } from "../shared/hours.ts";
import type { Zone } from "../shared/zones.ts";
import { EQUIPMENT, type Equipment } from "../vocabulary.ts";

const ROOM_NAMES = [
  "Alder, Birch, Cedar, Hazel, Juniper, Larch, Maple, Rowan",
  "Avocet, Curlew, Egret, Heron, Kestrel, Osprey, Plover, Tern",
  "Basalt, Flint, Granite, Jasper, Marble, Onyx, Quartz, Slate",
  "Altair, Capella, Deneb, Lyra, Orion, Polaris, Rigel, Sirius",
];
const SEATS = [3, 4, 6, 7, 8, 10, 14, 48];
const KITS: readonly Equipment[][] = [
  ["Whiteboard"],
  ["Video"],
  ["Projector"],
  ["Video", "Whiteboard"],
  ["Video", "Projector"],
  ["Projector", "Whiteboard"],
];

const hoursIn = (zone: Zone, from: number, to: number): WorkingHours => ({
  zone,
  startsAt: from * 60,
  endsAt: to * 60,
});
const OFFICE_HOURS = [hoursIn("UTC", 8, 17), hoursIn("UTC", 8.5, 17.5), hoursIn("UTC", 9, 17), hoursIn("UTC", 9, 18)];
const REMOTE_HOURS = [
  hoursIn("Europe/Berlin", 9, 18),
  hoursIn("America/New_York", 7, 15.5),
  hoursIn("Europe/Athens", 10, 18.5),
  hoursIn("Europe/London", 9, 17.5),
];

const PLACES: readonly (readonly [Zone, string])[] = [
  ["America/Los_Angeles", "CA, NV, OR, WA"],
  ["America/Phoenix", "AZ"],
  ["America/Denver", "CO, ID, MT, NM, UT"],
  ["America/Chicago", "AL, IA, IL, KS, MN, MO, NE, OK, TX, WI, Memphis"],
  ["Europe/Athens", "Greece"],
  ["Asia/Amman", "Jordan"],
  ["Asia/Tashkent", "Kazakhstan"],
  ["Asia/Bangkok", "Vietnam"],
  ["Asia/Tokyo", "Japan"],
];
const ZONE_OF_PLACE = new Map(PLACES.flatMap(([zone, places]) => list(places).map((place) => [place, zone] as const)));

export function zoneAt({ city, region, country }: PostalAddress): Zone {
  return ZONE_OF_PLACE.get(city) ?? ZONE_OF_PLACE.get(region ?? country) ?? "America/New_York";
}

export function addDirectory(db: WritableCalendarDb, company: Company, random: Random): void {
  const { user, roles, developers, vendors } = company;
  db.accounts.insert({ id: user.id });

  const remote = [...random.sample(developers, 3), roles.contracts, roles.events, roles.receivables];
  const remoteHours = deck(random, REMOTE_HOURS);
  for (const colleague of colleaguesOf(company)) {
    const { id, name, email, title } = colleague;
    const hours = remote.includes(colleague) ? remoteHours() : random.pick(OFFICE_HOURS);
    db.people.insert({ id, name, email, title, role: id === roles.office.id ? "room-manager" : "member", ...hours });
  }

  const directory = directoryOf(company);
  for (const id of new Set(company.deals.map(({ contactId }) => contactId))) {
    const { name, email, organisationId } = directory.person(id);
    const { name: organisation, address } = directory.organisation(organisationId);
    db.contacts.insert({ name, email, organisation, zone: zoneAt(address) });
  }
  for (const { name: organisation, contact } of vendors) {
    db.contacts.insert({ name: contact.name, email: contact.email, organisation, zone: "America/New_York" });
  }

  const kit = deck(random, KITS);
  for (const [index, name] of random.shuffle(list(random.pick(ROOM_NAMES))).entries()) {
    const seats = SEATS[index] as number;
    const floor = random.pick(["Ground floor", "First floor", "Second floor"]);
    db.rooms.insert({ name, floor, seats, equipment: seats > 10 ? [...EQUIPMENT] : kit() });
  }
}
