/** Templates in the notation of `Writer`. */

import type { Cause, CostType, Exclusion } from "../shared/vocabulary.ts";

export const LOSSES: Record<Cause, string> = {
  "Mechanical breakdown": `[The {noun} broke down during the morning shift.|A sudden breakdown of the {noun} at the {site}.|The
    {noun} failed without warning.] [Since then it {fault}.|It now {fault}.] [Their maintenance lead suspects the {part}.|The {part}
    appears to have seized.|]`,
  "Electrical surge": `[A power surge hit the {site} when the utility restored supply.|A voltage spike on the incoming supply tripped
    every breaker at the {site}.|There was a surge while the utility worked on the transformer outside.] [The {noun} has been dead
    since.|The {noun} smells burnt and will not start.|The {part} of the {noun} is burnt out.]`,
  "Accidental damage": `[A delivery driver accidentally backed a pallet into the {noun}.|A contractor accidentally dropped a length of
    pipe on the {noun}.|The {noun} was struck by accident while shelving was being moved.] [The housing is bent and the {part} is
    cracked.|It has been taken out of service.|Nobody was hurt, but the {part} is broken.]`,
  "Water damage": `[A pipe burst above the {noun} overnight.|A sprinkler head leaked onto the {noun}.|A blocked drain flooded that corner
    of the {site}.] [Water got into the {part}.|It stood in water for several hours.|It was soaked and has not been switched on since.]`,
  Fire: `[A small fire broke out in a waste bin beside the {noun}.|A fire in the next bay spread to the {noun}.] [It was put out
    quickly, but the {part} is scorched.|The cabling and the {part} are charred.|The fire department attended.]`,
  Storm: `[A storm tore off part of the roof of the {site}.|High winds in a storm blew in the loading door.] [Debris came down on the
    {noun}.|The {noun} was knocked off its mounts.|The {noun} took the worst of it.]`,
  Vandalism: `[Vandals got into the {site} after hours.|Someone broke in and vandalized the {site}.] [The {noun} had its panel smashed.|They
    cut the cables of the {noun}.] [The police have taken a report.|]`,
  "Wear and tear": `[The {noun} has been getting worse for months and now {fault}.|After years of heavy use the {noun} {fault}.] [The
    {part} is simply worn out.|Normal wear of the {part}, by the look of it.]`,
};

export const LOSS_NOTICE = `NOTICE OF LOSS\n\nPolicyholder: {customer}\nReported by: {contact}, [by phone|by email|through the service
  desk]\nEquipment: {model} {noun}\n\n[The machine is out of service.|The machine is running at reduced capacity.|A backup unit is in
  use.] [They ask for a call once we have looked at it.|The damaged parts have been kept for inspection.|]`;

export const INSPECTION = `INSPECTION REPORT\n\nEquipment: {model} {noun}, serial {serial}\nInspected by: {inspector}\n\n[The damage is
  as the policyholder described it.|I took off the covers and tested each assembly.|The {part} has to be replaced.] {finding}`;

export const FINDINGS: Record<Exclusion | "None", string> = {
  "Unauthorized modification": `[Their own electrician had rewired the controls without our approval|A safety cut-out had been bridged
    without our approval], and this modification [led to the damage|is why the damage occurred].`,
  "Missed maintenance": `The service log shows that [the last two scheduled services|all of this year's scheduled services] were skipped,
    and that lack of maintenance [led to the damage|is why the damage occurred].`,
  "Use away from the site": `When it was damaged, the machine was in use away from the insured site, [on loan to another
    firm|at a trade fair].`,
  None: `[The service log is up to date, and the machine is as we built it and stands where we installed it.|It has been serviced on
    schedule, has not been altered, and has never left the site.]`,
};

export const ESTIMATE = `ESTIMATE\n\n{repairer}\nFor: {customer}\n\nRepair of one {model} {noun}: about {amount}, parts and labor.
  [Valid for 30 days.|The final price depends on what we find on opening it.] This is not an invoice.`;

export const COSTS: Record<CostType, string> = {
  Parts: "[Replacement {part}|{Part}, new|{Part} and fittings|Exchange {part}]",
  Labor: "[Repair labor|Diagnosis and repair|Technician time on site|Strip down, repair and test]",
  Travel: "[Call-out and mileage|Technician travel|Travel time]",
  Freight: "[Overnight freight for parts|Courier|Freight to the workshop and back]",
  Rental: "[Loan unit during the repair|Rental {noun}|Temporary replacement unit]",
  Maintenance: "[Annual service, done on the same visit|Routine service|Filters and lubricants]",
  Upgrade: "[Remote monitoring module|Heavy-duty option|New-generation display]",
};

export const NOTES = {
  opened: `[Spoke to {contact}, who will keep the damaged parts for us.|Left a voicemail for {contact}.|{contact} wants to know how long
    this will take. Said we would be in touch this week.|Called the {site}. They are managing with a backup for now.|Acknowledged the
    claim by phone.|Good customer, renewal coming up. Let's be quick with this one.]`,
  accepted: `[Told {contact} that the loss is covered.|Repairer has been told to go ahead.|The {part} is on back order, so this may take a
    while.|Explained the deductible to {contact}.|Repair visit is booked.]`,
  denied: `[Explained the decision to {contact}, who was not pleased.|Denial letter sent.|Offered {contact} a service visit at cost.]`,
  paid: `[{contact} confirms that the {noun} is running again.|Remittance advice sent.|Back in service, no further costs expected.]`,
};

export const REMINDERS = `[Call {contact} with an update|Chase the repairer's paperwork|Ask for photos of the damage|Check that the {noun}
  is running|Ask about salvage of the old {part}]`;

/** Reminders of a claim's next step. */
export const CHORES = {
  coverage: "[Decide coverage|Make the coverage decision]",
  invoice: "[Deal with the new invoice|Process the latest invoice]",
  closing: "[Close the claim|Nothing more to come: close the claim]",
};

export const ESCALATION_MESSAGE =
  "[This is over my limit.|Invoice checked against the policy. Can you pay it?|For your approval, please.]";
export const APPROVAL = "[Approved and paid.|Fine. The payment has gone out.|Approved. I have issued the payment.]";
export const VOID_REASON = "[Returned by the bank|Transfer failed|Missed the payment run]";

export const BANKS = ["Larkfield Bank", "Orrin Trust", "Tidemoor National", "Calloway Savings", "First Harbin Bank"];
export const REPAIR_TRADES = ["Field Service", "Industrial Repair", "Mechanical", "Equipment Care", "Electric Works"];
