import { scene } from "../scene.ts";

/** Announcements to many. */
export const NOTICE_SCENES = [
  scene(
    null,
    "<Network maintenance this weekend|Phone system upgrade on {soon}|Shared drive moving to new storage|Laptop updates tonight>",
    `it > everyone: <The office network and remote access will be down on Saturday from 7 until about noon. Mail on your phone
    will keep working.|Desk phones will restart at about 6 PM. Voicemail greetings carry over, but speed dials don't, so
    note down any that you need.|Files will be read-only on the evening of {soon}. Close anything you have open before you
    leave that day.|Leave your laptop on and plugged in. It will restart once, whether or not you've saved your work.>`,
  ),
  scene(
    null,
    "<Phishing attempt going around|No, {ceo} does not need gift cards|Results of our phishing drill>",
    `it > everyone: <Several people got a convincing "shared document" message this morning. If you entered your password, call
    us. Nobody is in trouble.|Someone is writing to staff under {ceo}'s name from an outside address. Check the sender before
    you answer anything urgent and odd.|Six people clicked and {count} reported it, our best result so far. Thank you.>`,
  ),
  scene(
    null,
    "<Benefits information sessions|Please check your emergency contact|Safety refresher due by {later}|Referral bonus reminder>",
    `hr > everyone: <Our broker will be in the large conference room on {soon} at {time} to answer questions about the health
    and retirement plans. Partners are welcome.|About a third of the numbers we have on file are more than three years old.
    It takes two minutes in the People Portal.|Everyone who visits customer sites has to complete it. It runs forty minutes,
    and the quiz can be retaken.|We're looking for field technicians. If someone you refer stays six months, you get $1,500.>`,
  ),
  scene(
    null,
    "<Parking lot resurfacing|Fridge clean-out on Friday|Fire drill on {soon}|Found: car keys|Visitor badges>",
    `office > everyone: <The front lot is closed on {soon}. Please park behind the warehouse and keep clear of the dock
    doors.|Anything without a name and a date goes at 3 PM, containers included. One of them has started to move.|The alarm
    will sound at about {time}. Use the nearest exit and meet by the flagpole, even if you're on a call.|A set with a green
    tag was left by the coffee machine. They're at reception.|All guests need to sign in, including customers you've known
    for years. Our insurer was quite firm.>`,
  ),
  scene(
    null,
    "<All-hands on {soon}|A note of thanks|Where we stand in {quarter}>",
    `ceo > everyone: <We'll meet in the warehouse at {time}. {cfo} will cover the numbers and I'll take questions, including the
    awkward ones. Send them to {hr} if you'd rather not be named.|I spent last week visiting customers. Every one of them
    mentioned somebody here by name, usually a person who had picked up the phone late in the day. That is the whole
    strategy, really. Thank you.|Service is growing faster than equipment, costs are about where we planned, and our
    on-time delivery is not yet good enough. {operations} has my full backing to fix that.>`,
  ),
  scene(
    null,
    "<Expense reports: a few reminders|Month-end cutoff|Receipts, please>",
    `payables > sales @policy: <I sent back {count} reports last month, nearly all for the same two things: no itemized receipt,
    or no names for a meal.|Anything filed after {soon} will be paid with next month's run.|A card statement is not a
    receipt, and neither is a photo of the restaurant.> The short version of the policy is attached.`,
  ),
  scene(
    null,
    "<Inventory count on {soon}|Lead time on the {model}|Demo units must be signed out>",
    `operations > sales: <Nothing ships that day while we count. Please don't promise otherwise.|Our {part} supplier is running
    late, so quote the long end of the range, seven weeks, until you hear from me. Confirmed orders are not affected.|We
    spent two days looking for {aNoun} that turned out to be at a customer's. Tell {shipping} before anything leaves.>`,
  ),
  scene(
    "Legal",
    "<Reminder: who can sign what|Gifts and entertainment|Use the current NDA template>",
    `legal > sales: <Only officers can sign contracts, and that includes "standard" supplier forms and click-through portal
    terms. When in doubt, send it to {contracts}.|Public hospitals, schools and utilities often can't accept even a lunch.
    Ask before you offer.|Old copies with our previous address are still going out. Please delete any saved on your desktop.>`,
  ),
];

/** Mail that no person wrote. */
export const ROBOT_SCENES = [
  scene(
    "Expenses",
    "Expense report {ref} from {repName}",
    "expenses > me!: {repName} submitted a report for {smallSum}.\n\nPurpose: [Customer visits|Mileage and tolls|Lunch with a customer|Hotel, two nights|Trade show travel|Safety boots and parking]\nReceipts: [all attached|one missing]\n\nIt is approved automatically after five working days unless you object.",
  ),
  scene(
    "Expenses",
    "<Reimbursement of {smallSum} is on its way|Card transactions need receipts|Report {ref} was returned>",
    'expenses > me!: <Report {ref} has been paid. Allow two working days for it to reach your account.|You have {few} company card transactions without a receipt. The oldest is from {earlier}.|{payablesName} returned your report with the comment: "Who was at the dinner?">',
  ),
  scene(
    null,
    "<Time off booked: {repName}|Training completed: {repName}|Your pay statement is ready>",
    'timeOff > me!: <{repName} will be away on {later} (vacation, 1 day). No action is needed.|{repName} finished "Working safely on customer sites" with a score of [85|90|95|100]%.|Your latest statement can now be viewed in the People Portal.>',
  ),
  scene(
    null,
    "<Your password expires in {few} days|Ticket {ref} resolved|New sign-in to your account|Ticket {ref} received>",
    `helpdesk > me!: <Change it from your laptop while connected to the company network. We will never ask for it by
    mail.|"Second monitor not detected" was closed with the note: replaced the cable. Reply within three days to reopen
    it.|Your account was used on a new tablet. If that was you, there is nothing to do.|We have your request, "Printer on
    the second floor jams on duplex", and will respond within one working day.>`,
  ),
  scene(
    null,
    "<Accepted: One-on-one|Declined: Pipeline review|New time proposed: Ride-along|Tentative: Account planning> ({soon})",
    `calendar > me!: {repName} <has accepted your invitation for {time}.|has declined, with the note: "On site with a customer all
    day."|would like to start at {time} instead.|might attend, with the note: "Depends on my flight.">`,
  ),
  scene(
    null,
    "<Service summary for your accounts|Customer satisfaction: weekly scores|Planned visits next week>",
    `desk > me!: <Cases opened last week: {count}. Still open after five days: {few}. The most replaced part was the
    {part}.|Customers returned {count} surveys, with an average of 4.[2|4|5|7] out of 5. Most praised: technicians. Most
    criticized: waiting for a call back.|There are {count} maintenance visits scheduled in your region. Reps who'd like to
    go along should tell dispatch.>`,
  ),
];
