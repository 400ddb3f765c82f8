import type { Random } from "../../../core/random.ts";
import { DAY, HOUR } from "../../../core/time.ts";
import { recentMoment, workingMoment } from "../../company/calendar.ts";
import { directoryOf } from "../../company/directory.ts";
import { companyFacts, formatDay, organisationFacts } from "../../company/facts.ts";
import { deck, factsOf } from "../../company/prose.ts";
import type { Company, Organisation } from "../../company/types.ts";
import { castOf, colleague, customer, partyOf } from "./cast.ts";
import type { Scene } from "./scene.ts";
import { ACCOUNT_SCENES } from "./scenes/accounts.ts";
import { AFTERCARE_SCENES } from "./scenes/aftercare.ts";
import { CUSTOMER_SCENES } from "./scenes/customers.ts";
import { FIELD_SCENES } from "./scenes/field.ts";
import { NOTICE_SCENES, ROBOT_SCENES } from "./scenes/notices.ts";
import { OFFICE_SCENES } from "./scenes/office.ts";
import { TEAM_SCENES } from "./scenes/team.ts";
import { INVOICE_SCENE, VENDOR_SCENES, VENDOR_SERVICES } from "./scenes/vendors.ts";
import type { Setting, Stage } from "./stage.ts";

type Story = readonly [scene: Scene, settingAt: (at: number) => Setting];

export function officeSetting(random: Random, company: Company, at: number): Setting {
  return { cast: castOf(random, company), facts: companyFacts(random, company, at), times: [at] };
}

/** A customer of a rep, with two people who are there throughout the conversation: `contact` and `other`. */
function customerSetting(random: Random, company: Company, circle: readonly Organisation[], at: number): Setting {
  const directory = directoryOf(company);
  for (;;) {
    const organisation = random.pick(circle);
    const present = directory
      .peopleAt(organisation.id)
      .filter(({ since, leftAt }) => since < at && (leftAt ?? Infinity) > at + 30 * DAY);
    const [contact, ...others] = present;
    if (!contact || others.length === 0 || organisation.since > at - 180 * DAY) continue;
    const bought = directory.dealsAt(organisation.id).find((deal) => (deal.deliveryAt ?? at) < at);
    return {
      cast: castOf(random, company, {
        rep: colleague(company, directory.employee(organisation.ownerId)),
        contact: customer(company, contact),
        other: customer(company, random.pick(others)),
      }),
      facts: organisationFacts(organisation, companyFacts(random, company, at, bought?.equipment)),
      times: [at],
    };
  }
}

function storiesOf(random: Random, company: Company): Story[] {
  const circle = company.organisations.filter(
    ({ ownerId, relationship, language }) =>
      relationship === "Customer" && language === "en" && company.reps.some(({ id }) => id === ownerId),
  );
  const vendorSetting = (vendor: Company["vendors"][number], at: number): Setting => ({
    cast: castOf(random, company, { vendor: partyOf(vendor.contact, vendor.name) }),
    facts: factsOf(
      { vendorFirm: vendor.name, service: random.pick(VENDOR_SERVICES[vendor.trade]), due: formatDay(at + 30 * DAY) },
      companyFacts(random, company, at),
    ),
    times: [at],
  });
  const nextBiller = deck(random, company.vendors);
  const invoice: Story = [INVOICE_SCENE, (at) => vendorSetting(nextBiller(), at)];
  return [
    ...[...CUSTOMER_SCENES, ...AFTERCARE_SCENES, ...ACCOUNT_SCENES].map(
      (scene): Story => [scene, (at) => customerSetting(random, company, circle, at)],
    ),
    ...[...TEAM_SCENES, ...FIELD_SCENES, ...OFFICE_SCENES, ...NOTICE_SCENES, ...ROBOT_SCENES].map(
      (scene): Story => [scene, (at) => officeSetting(random, company, at)],
    ),
    ...company.vendors.map((vendor): Story => [VENDOR_SCENES[vendor.trade], (at) => vendorSetting(vendor, at)]),
    ...[invoice, invoice, invoice],
  ];
}

/** Adds about `messages` messages of the mail that belongs to no deal, between `from` and now. */
export function playEveryday(stage: Stage, random: Random, company: Company, from: number, messages: number): void {
  const { now } = company;
  const nextStory = deck(random, storiesOf(random, company));
  const stories: Story[] = [];
  for (let planned = 0; planned < messages; ) {
    const story = nextStory();
    stories.push(story);
    let reach = 1;
    for (const { optional } of story[0].lines) {
      reach *= optional ? 0.65 : 1;
      planned += reach;
    }
  }
  // The newest moments go to the first round of the deck, so that no story comes twice on a page.
  const moments = stories
    .map((_, index) => {
      if (index < 5) return workingMoment(random, now - (index < 3 ? 1.5 : 20) * HOUR, now - 60_000);
      return random.chance(0.6)
        ? recentMoment(random, now, (now - from) / DAY)
        : workingMoment(random, from, now - DAY);
    })
    .sort((a, b) => b - a);
  for (const [index, [scene, settingAt]] of stories.entries()) stage.play(scene, settingAt(moments[index] ?? from));
}
