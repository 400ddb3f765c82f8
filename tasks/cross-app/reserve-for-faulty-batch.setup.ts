import type { claims } from "../../sim-apps/claims/app.ts";
import type { Opening } from "../../sim-apps/claims/generate/claim-file.ts";
import type { Product } from "../../sim-apps/company/types.ts";
import { formatMoney } from "../../sim-apps/kit/format.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { colleague } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import { ClaimsPlanter } from "../claims/support/planting.ts";
import { choiceOf, isAmong } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter } from "../mail/support/planter.ts";

const INSTRUCTION = `[Quality has been mailing about a faulty batch of parts, {batch}.|There are mails about the bad parts in batch
  {batch}.|Batch {batch} has turned out to be faulty, as you will see in the mail.] [Going by everything that has been sent about it, adjust
  the reserve in Suretide on each of my open claims that is affected.|Please read all that we have been told about it, and make the reserve
  change that it asks for on every affected claim of mine that is still open in Suretide.] [Change nothing else.|Leave all other claims as
  they are, and there is no need to reply.]`;

const NOTICE = `quality > me,peer + cfo: [We have traced a run of failures to the {part}.|Testing has confirmed a defect in the {part}.] The
  faulty batch is {batch}. It went into the {model} {noun}s with serial numbers from {from} to {to}, both included.\n\nThe part is to be
  replaced during any repair that is under way, so [please add {amount} to the reserve of|Finance asks you to raise by {amount} the reserve
  of] each open claim on an affected machine. [Closed claims stay as they are.|Do not reopen closed claims.]`;
const WIDER = `quality > me,peer + cfo: [The build records show that batch {batch} lasted longer than I thought.|I missed one day's
  production with batch {batch}.] The affected serial numbers run from {from} to {newTo}, both included.`;
const DEARER = `cfo > me,peer + quality: [We now have the supplier's price for replacing batch {batch}.|I have had the labor for batch
  {batch} costed properly.] Please add {newAmount} per claim instead of {amount}.`;

const SPARES = scene(
  "Team",
  "[Spares from the van stock|Parts fitted in the field|Something from my job sheets]",
  `technician > me,peer + quality: [I went through my job sheets.|Stores has checked what was issued to the vans.] [Some of batch {batch}
  was fitted as spares, whatever the serial range says|Parts from batch {batch} also went out as spares]: in {spares}. [Quality says to
  treat|Please treat] any machine with one of those parts like the rest.`,
);

const ALL_CLEAR = scene(
  "Team",
  "[Batch {otherBatch} is fine|All clear on batch {otherBatch}]",
  `quality > me,peer: [After the trouble with {batch} we tested batch {otherBatch} too|In case you were asked: we compared batch {otherBatch}
  with {batch}]. It went into serial numbers {otherFrom} through {otherTo}, and it passed. [No action is needed there.|Those need no change.]`,
);

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof claims>) {
  const planter = new ClaimsPlanter(db.claims, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const [product, ...otherProducts] = random.shuffle(planter.equipment) as [Product, ...Product[]];
  const serialOf = (digits: number) => `${product.model.slice(0, 2)}-${digits}`;
  const known = db.claims.machines.where("model", product.model).map(({ serial }) => Number(serial.slice(3)));
  const clearStretch = (): number => {
    const start = random.int(110_000, 970_000);
    return known.some((digits) => Math.abs(digits - start) < 1500) ? clearStretch() : start;
  };
  const from = clearStretch();
  const announcedTo = from + random.int(180, 420);
  const corrections = random.sample([WIDER, DEARER], difficulty - 1);
  const to = announcedTo + (corrections.includes(WIDER) ? random.int(60, 140) : 0);
  const [announced = 0, revised = 0] = random.sample([350, 425, 480, 560, 640, 725, 850, 975], 2);
  const rise = corrections.includes(DEARER) ? revised : announced;

  const insured = (model: Product, digits?: number) => {
    const machine = planter.machine(planter.customer(), model, digits);
    return [machine, planter.terms([machine])[1]] as const;
  };
  const openClaim = (model: Product, digits?: number, changes: Partial<Opening> = {}) => {
    const [machine, policy] = insured(model, digits);
    return { serial: machine.serial, ...planter.accepted(machine, policy, random.int(9, 40), changes).claim };
  };
  const inside = random.shuffle(Array.from({ length: announcedTo - from - 1 }, (_, offset) => from + 1 + offset));
  const count = random.int(1, 3) + 2 * (difficulty - 1);
  const edge = to > announcedTo ? random.int(announcedTo + 1, to) : random.pick([from, to]);
  const inRange = [edge, ...inside.splice(0, count)].map((digits) => openClaim(product, digits));
  const spares = random.sample(otherProducts, difficulty === 3 ? random.int(1, 2) : 1).map((other) => openClaim(other));

  openClaim(product, from - random.int(1, 9));
  openClaim(product, to + random.int(1, 40));
  planter.closed(...insured(product, inside.pop()), random.int(50, 90), random.int(800, 3500));
  if (difficulty > 1) openClaim(product, inside.pop(), { handlerId: company.roles.peer.id });

  const [batch = "", otherBatch = ""] = [0, random.int(1, 9)].map((step) => `LOT-${(from % 8000) + 1000 + step}`);
  const facts = {
    ...{ batch, otherBatch, from: serialOf(from), to: serialOf(announcedTo), newTo: serialOf(to) },
    ...{ amount: formatMoney(announced), newAmount: formatMoney(revised) },
    ...{ otherFrom: serialOf(to + 1), otherTo: serialOf(to + random.int(200, 400)) },
    spares: spares.map(({ serial }) => serial).join(" and "),
  };
  const engineer = company.employees.find(({ title }) => title === "Quality Engineer") ?? company.roles.operations;
  const setting = {
    firm: { ...post.firm(), equipment: product },
    cast: { quality: colleague(company, engineer) },
    facts,
  };
  const subject =
    "[Faulty batch {batch}: action on open claims|Quality notice: batch {batch}|{model} parts, batch {batch}]";
  post.plant(scene("Team", subject, NOTICE, ...corrections), {
    ...setting,
    daysAgo: [5, 4, 2].slice(0, difficulty),
    folder: "inbox",
  });
  post.plant(SPARES, { ...setting, daysAgo: random.int(1, 3) });
  if (difficulty > 1) post.plant(ALL_CLEAR, { ...setting, daysAgo: 1 });

  const affected = [...inRange, ...spares].map(({ id, number, reserve }) => ({ id, number, reserve: reserve + rise }));
  const choices = () => [
    choiceOf(
      "open claims",
      db.claims.claims.where("status", "Open").filter(({ handlerId }) => handlerId === company.user.id),
      isAmong(affected),
      ({ reportedAt }) => reportedAt,
    ),
  ];
  return { instruction: planter.write(INSTRUCTION, { batch }), brief: { batch }, facts: { affected }, choices };
}
