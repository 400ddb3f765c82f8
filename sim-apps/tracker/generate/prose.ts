/** Templates in the notation of `Writer`. */

import type { TeamKey } from "./topics.ts";

export const BUG = `[The {area} {title}.|Confirmed on the latest release: the {area} {title}.|Found while testing: the {area} {title}.]
 [From the user's side, it {complaint}.|What people notice is that it {complaint}.|In a user's words, it "{complaint}".]

[{cause}|Likely cause: {cause}|From a first look: {cause}]`;

export const REPORT_TITLE = `[Problem with the {area} at {org}|{org}: trouble with the {area}|{Area} complaint from {org}|{org}
  reports a fault in the {area}|{Area} not working for {org}]`;

export const REPORT = `[{org} called about the {area}.|From a ticket that {org} opened about the {area}.|Heard on a visit to
  {org}, about the {area}.] [They say: "It {complaint}."|In their words: "It {complaint}."|Their message reads: "It {complaint}."]
  [It started last week.|Several of their people see it.|They would like to know when it will be fixed.|Not a showstopper for them yet.|]`;

export const CODE_NOTE = "[Diagnostic code {code}.|The diagnostic code is {code}.|It shows up in the logs as {code}.]";

/** True of any issue, so that none contradicts what a task says of one. */
export const REMARK = `[I can reproduce this.|Support asked about this again today.|Adding a note so that we don't lose sight of
  it.|We talked this over at stand-up; nothing new.|This should get a line in the release notes.|Let's make sure there is a test for
  it.|Do we know how many accounts this touches?|I have a recording of it if anyone wants one.|Happy to pair on this.|Worth a mention in
  the help pages too.|I looked through the logs and found nothing more than what is written here.|Thanks for the clear write-up.|Sales
  would like a heads-up when this changes.|I checked with the field team, and they have seen it as well.]`;

export const WORK_REMARK = `[We talked this over at planning; the description still holds.|I've sketched an approach, and will walk
  through it at stand-up.|Let's keep the first version small.|This should get a line in the release notes.|Happy to pair on
  this.|Support would like to see it before it goes out.|Do we need to tell anyone outside the team?]`;

export const PULL_NOTE = `[Tested locally and on staging.|Small change, and easy to take back.|No migration needed.|I kept this to the
  one change.|Ready for a look.|]`;
export const APPROVAL = "[Looks good.|Thanks, this reads well.|Tried it out, and it does what it says.|Fine by me.||]";
export const OBJECTION = `[This needs another pass before it goes in.|I'd like the edge cases covered first.|Not yet, please: it
  behaved oddly when I tried it.]`;
export const LINE_REMARK = `[Do the other modules need the same?|Good catch.|I wondered about this line the last time I was in
  here.|Should this come from the configuration one day?]`;
export const REVERT_REASON = `[It made things worse in production.|Error rates rose within the hour.|It broke an unrelated flow, so
  out it comes until we know why.]`;

/** Work that is no bug: a label, a title and a description a line. A line that starts with "-" is a sub-issue. */
export const WORK: Readonly<Record<TeamKey, string>> = {
  POR: `Feature | Single sign-on for large customers | Several accounts won't roll the portal out until staff can use their company login.
- Feature | Accept SAML assertions | Start with the two identity providers that customers ask for most.
- Feature | Map directory groups to portal roles | Buyers, technicians and finance should each land in the right role.
- Docs | Write the sign-on guide for customers' IT staff | One page, with the values that they have to send us.
Feature | Let customers book a service visit | Today they phone the dispatcher. Offer the free slots of the next three weeks.
- Design | Design the booking steps | Three steps at most, and it has to work for someone standing at the machine.
- Feature | Send a reminder the day before a visit | By email first. Text messages can follow.
Feature | Pay several invoices at once | Finance departments want one transfer with one remittance note.
Feature | Reorder spares from a past order | One click should refill the basket, at today's prices.
Feature | Spanish translation | Asked for by plant staff at a dozen sites.
Feature | Weekly summary email for site managers | Open tickets, visits due and unpaid invoices, every Monday.
Security | Require a second factor for administrators | An authenticator app, with recovery codes.
Security | Rotate the keys for the payment provider | The present ones are more than a year old.
Chore | Upgrade the database to the next major version | Ours leaves support in the autumn. Rehearse on a copy first.
Chore | Remove the old reporting endpoints | Nothing has called them for six months.
Chore | Alert on failed nightly imports | Last time we heard about it from a customer.
Design | Make the focus outline visible everywhere | It came up in a customer's accessibility audit.
Docs | Refresh the screenshots in the help pages | Most still show the old navigation.`,
  QUO: `Feature | Quote in Canadian dollars and euros | Reps convert by hand now, each at a different rate.
- Feature | Store a currency on each quote | Existing quotes stay in US dollars.
- Feature | Fetch the monthly rate from Finance | One rate a month, fixed on the day that the quote is issued.
- Design | Show the currency on the quote document | Beside every total, not only in the footer.
Feature | Let customers sign a quote online | It would save about three days on a typical order.
- Security | Record who signed, and from where | Legal needs this kept for seven years.
- Feature | Countersign automatically within a rep's limit | Anything above it still goes to the manager.
Feature | Warn a week before a quote expires | Tell the rep, and offer to extend it.
Feature | Compare two versions of a quote | Customers ask what changed, and reps can't easily say.
Feature | Suggest a service plan with each machine | Attach rates are far higher when it is on the first quote.
Feature | Copy a quote to another site of the same customer | Keep the lines, and work out the freight afresh.
Chore | Retire the spreadsheet importer | Two reps still use it. Help them move first.
Chore | Archive quotes older than five years | They make up most of the database.
Security | Hide cost prices from the exported document | They are invisible, but still in the file's metadata.
Docs | Write a quick start for new reps | From an empty quote to a sent one, on one page.
Design | Shorten the terms on the last page | Legal has agreed to link to the full text.`,
  FW: `Feature | Update firmware over the air | A technician's visit for each update costs more than the update is worth.
- Security | Sign firmware images | The boot loader must refuse anything unsigned.
- Feature | Fall back to the last good image | Two slots, and switch back after three failed boots.
- Feature | Roll updates out in stages | Five percent of the fleet first, then the rest.
Feature | Report running hours to the portal | Once a day is enough for planning maintenance.
Feature | Add a cleaning mode that locks the controls | Operators press things by accident while wiping down.
Feature | Support the revised main board | The old processor is being discontinued.
Security | Give each unit its own service password | The shared one has turned up on a forum.
Chore | Move to the new compiler release | It should free about 6 kB of flash.
Chore | Add a second test rig | The queue for the one that we have is an hour long by noon.
Chore | Repeat the emissions test on the new enclosure | The lab needs two weeks' notice.
Docs | Publish the list of diagnostic codes for technicians | With the first thing to check for each.`,
};
