import type { docs } from "../../sim-apps/docs/app.ts";
import { formatMoney } from "../../sim-apps/kit/format.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { colleague } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import { readingOf } from "../docs/support/grading.ts";
import { bodyOf, Library } from "../docs/support/planting.ts";
import { choiceOf, isAmong } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter } from "../mail/support/planter.ts";

const CHARGES = ["weekend surcharge", "liftgate charge", "recalibration fee", "redelivery charge", "disposal fee"];
const OTHER_CHARGES = ["A printed manual set", "An extra training seat", "A replacement key set"];

const INSTRUCTION = `[{sender} has emailed about a change to the {charge}.|There is mail from {sender} saying that the {charge} has
  changed.] [Please update every document in Foliary that still gives the old amount for it, so that it gives the one that applies
  now.|Our documents in Foliary still quote the old amount in several places. Can you put the current one in all of them?] {exception}
  Change nothing but that amount.`;
const EXCEPTIONS = [
  "Leave alone whatever lies in or under a folder named Archive.",
  "The only exceptions are those that the operating manual says are never brought up to date.",
];

const SUBJECT = "[New {charge}|Change to the {charge}|{Charge}: please note]";
const NOTICE = `sender > me: [Our costs have moved again.|We have finished the review of our extras.] The {charge} goes from {old} to
  {announced}, with immediate effect. [Please tell your team.|Nothing else on the price list changes.]`;
const CORRECTION = `sender > me: [I sent you a figure from an early draft.|Apologies, my note had a typing error.] The {charge} is now
  {current}, not {announced}.`;
const RUMOR = scene(
  "Team",
  "[Question on the {charge}|{Charge}?]",
  "rep > me: [A dealer told me|I heard in the kitchen] that the {charge} might end up at {rumored}. [Do you know anything?|Is that right?]",
);

/** `{amount}` is the charge. `{same}` is what something else costs, which happens to be the old amount. */
const PAPERS: Readonly<Record<string, string>> = {
  "Price list for extras":
    "These come on top of the list price.\n# Extras\n; Extra ; Price\n; {Other} ; {same}\n; {Charge} ; {amount}\n; Site drawing ; Free",
  "Questions that customers ask":
    "# Is installation included?\nYes, in office hours.\n# Are there other costs?\nWhere it applies, the {charge} is {amount}.\n{Other} costs {same}.",
  "Quoting checklist":
    "Go through this before a quote leaves.\n☐ The contact's name is spelled correctly\n☐ The {charge} of {amount} is shown if it applies\n☐ The quote has an expiry date",
  "Welcome letter wording":
    "Thank you for choosing {us}.\n# Good to know\n- Your project lead will call within a week.\n- We bill {amount} as a {charge} when one is incurred.",
  "Dealer briefing":
    "# What dealers pass on\nDealers pass on the {charge} at cost, which is {amount}.\n# What they may not do\nThey may not mark up the {charge} beyond {amount}, or waive it in our name.",
  "Negotiation cheat sheet":
    "# Cheap to give away\n- An earlier survey date.\n- The {charge}, worth {amount}.\n# Never give away\n- Payment terms.",
  "Notes for new reps":
    "Three things that surprise people.\n1. Quotes lapse.\n1. Customers query the {amount} {charge} more than the price itself.\n1. {engineer} must see every drawing.",
  "Invoice queries":
    "# What the small lines mean\nA line for {amount} marked “{charge}” is correct, and comes from the crew's report.\nSend anything else to {receivables}.",
  "Renewal call script":
    "1. Thank them for the year.\n1. Mention that the {charge} is {amount} outside a service plan.\n1. Ask for the order.",
  "Tender boilerplate":
    "# Additional charges\nThe supplier's {charge} is {amount} per occurrence.\n# Validity\nThis offer is open for sixty days.",
};
const BYSTANDER = "Order these through {office}.\n# Prices\n- {Other} is {same}.\n- Brochures are free.";
const LIVE_FOLDERS = ["Sales", "Sales/Playbooks", "Sales/Battlecards", "Products", "Customer rooms", "My documents"];
const ARCHIVES = ["Sales/Archive/Past campaigns", "Products/Archive", "Sales/Archive"];

export function setup({ db, company, random, difficulty }: SetupContext<typeof docs | typeof mail>) {
  const library = new Library(db.docs, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const { roles, user } = company;
  const charge = random.pick(CHARGES);
  const prices = Array.from({ length: 30 }, (_, index) => formatMoney(127 + index * 10));
  const [old = "", announced = "", corrected = "", rumored = ""] = random.sample(prices, 4);
  const isCorrected = difficulty > 1 && random.chance(0.75);
  const current = isCorrected ? corrected : announced;

  const sender = random.pick([roles.cfo, roles.operations, roles.support]);
  const planting = {
    firm: post.firm(),
    cast: { sender: colleague(company, sender) },
    facts: { charge, old, announced, current, rumored },
  };
  post.plant(scene("Team", SUBJECT, NOTICE), { ...planting, daysAgo: random.int(5, 8) });
  if (isCorrected)
    post.plant(scene("Team", "[Correction|Sorry, wrong figure|About my last note]", CORRECTION), {
      ...planting,
      daysAgo: random.int(2, 4),
    });
  const hasRumor = difficulty === 3 || random.chance(0.75);
  if (hasRumor) post.plant(RUMOR, { ...planting, daysAgo: 1 });

  const add = (name: string, template: string, path: string) => {
    const other = random.pick(OTHER_CHARGES);
    const same = difficulty === 1 ? "$90" : old;
    const text = library.write(template, { charge, other, same, amount: "§" });
    const owner = path === "My documents" ? user : random.pick([user, roles.salesOps, roles.engineer]);
    const { id } = library.document({
      name,
      owner,
      text: text.replaceAll("§", old),
      folderId: library.idOf(path),
      at: library.daysAgo(200, 15),
    });
    return { id, expected: readingOf(bodyOf(text.replaceAll("§", current))) };
  };
  // One of the first two, in which the same sum is also the price of something else, is always among the live ones.
  const [first, second, ...rest] = Object.entries(PAPERS);
  const [tricky, spare] = random.shuffle([first, second]);
  const papers = [tricky, ...random.shuffle([spare, ...rest])] as [string, string][];
  const live = papers.splice(0, difficulty === 1 ? random.int(2, 3) : random.int(difficulty + 2, difficulty + 4));
  const documents = live.map(([name, template]) => add(name, template, random.pick(LIVE_FOLDERS)));
  for (const [index, [name, template]] of papers.slice(0, Math.min(difficulty, 2)).entries()) {
    add(name, template, (index === 0 ? ARCHIVES[random.int(1, 2)] : ARCHIVES[0]) ?? "");
  }
  add("Ordering sales materials", BYSTANDER, "Sales/Playbooks");

  const brief = { sender: sender.name, charge };
  const exception = EXCEPTIONS[difficulty === 1 ? 0 : 1] ?? "";
  const choices = () => [
    choiceOf(
      "amounts",
      [old, announced, ...(isCorrected ? [corrected] : []), ...(hasRumor ? [rumored] : [])],
      (amount) => amount === current,
    ),
    choiceOf(
      "documents to update",
      db.docs.documents.all().filter(({ name }) => name in PAPERS),
      isAmong(documents),
      ({ updatedAt }) => updatedAt,
    ),
  ];
  return { instruction: library.write(INSTRUCTION, { ...brief, exception }), brief, facts: { documents }, choices };
}
