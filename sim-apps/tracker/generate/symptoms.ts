/** The ways in which the products go wrong. No phrase of one symptom occurs in another's. */

export interface Symptom {
  /** Names its branch and its test. */
  readonly slug: string;
  /** As developers put it. Each follows the name of a page or a part. */
  readonly titles: readonly string[];
  /** As customers put it. Each follows "it". */
  readonly complaints: readonly string[];
  readonly cause: string;
  /** The title of the fix, which "in the …" may follow. */
  readonly remedy: string;
  /** The line of code at fault, and what it should be. */
  readonly fault: string;
  readonly fix: string;
}

/** Rows of: slug, two titles, two complaints, cause, remedy, fault and fix. */
function symptoms(table: string): Symptom[] {
  return table
    .trim()
    .split("\n\n")
    .map((row) => {
      const [slug = "", titles = "", complaints = "", cause = "", remedy = "", fault = "", fix = ""] = row.split("\n");
      return { slug, titles: titles.split(" | "), complaints: complaints.split(" | "), cause, remedy, fault, fix };
    });
}

export const PAGE_SYMPTOMS = symptoms(`
timeout
times out on large accounts | hits the gateway timeout when there are many rows
spins for a long while and then gives up without showing anything | never finishes loading and ends in a timeout message
We fetch every row before drawing the first one, and the gateway stops waiting.
Load rows in batches
load: (account) => fetchAll(account),
load: (account) => fetchInBatches(account, 200),

dates
shows dates one day early | is off by a day west of Greenwich
puts everything on the day before it really happened | lists the 14th for things that were done on the 15th
Calendar days are parsed as midnight UTC and then shown in local time.
Treat dates as calendar days
formatDay: (day) => new Date(day).toLocaleDateString(),
formatDay: (day) => formatCalendarDay(day),

export-rows
drops the last row from its CSV export | exports one row too few
gives a download that is missing the final line | leaves the bottom entry out of the spreadsheet it produces
The export treats the last row as a totals row, and there no longer is one.
Export the last row too
exportRows: (rows) => rows.slice(0, -1),
exportRows: (rows) => rows,

export-accents
garbles accented letters in its CSV export | exports in the wrong character encoding
turns names like Müller into odd symbols in the download | scrambles every é and ñ in the spreadsheet it produces
The file is written as Latin-1 but labelled as UTF-8.
Write exports as UTF-8
exportEncoding: "latin1",
exportEncoding: "utf-8",

search-case
has a case-sensitive search | misses matches that differ in case
finds nothing unless the capitals are typed exactly right | only finds an entry if upper and lower case match
The search compares the raw strings.
Ignore case when searching
matches: (row, text) => row.name.includes(text),
matches: (row, text) => fold(row.name).includes(fold(text)),

sorting
sorts numbers as text | orders its number column alphabetically
puts 100 ahead of 20 when sorted | sorts 1, 10, 11, 2 instead of counting upwards
The comparison converts both values to strings.
Sort numbers by value
compare: (a, b) => compareText(String(a), String(b)),
compare: (a, b) => compareNaturally(a, b),

filters
loses its filters on Back | resets filters after opening a row
forgets what was filtered each time we come back from an entry | clears every filter as soon as we press the browser's back button
Filters live in component state, which is thrown away on navigation.
Keep filters in the address
keepFiltersIn: "memory",
keepFiltersIn: "url",

printing
prints without its last column | is clipped on the right when printed
cuts off the right-hand side on paper | comes out of the printer with a column missing
The print layout keeps the fixed width that it has on screen.
Fit the printout to the page
printWidth: "1280px",
printWidth: "100%",

paging
repeats rows across pages | has overlapping pages
shows some of the same entries again on page two | starts each new page with lines from the page before
Rows with equal dates have no stable order, so pages overlap.
Give pages a stable order
orderBy: ["date"],
orderBy: ["date", "id"],

decimals
rounds figures to whole numbers | drops decimal places
shows 13 where the real figure is 12.75 | leaves off everything after the decimal point
The shared formatter defaults to no decimal places.
Show two decimal places
decimalPlaces: 0,
decimalPlaces: 2,

session
ends the session while in use | does not renew the session
throws us back to the sign-in screen in the middle of working | logs us out every few minutes even while we are clicking around
Its requests do not count as activity, so the idle timer runs out.
Renew the session on activity
renewsSession: false,
renewsSession: true,

stale
serves stale data after an edit | is cached for too long
keeps showing the old details for hours after a change | doesn't pick up changes until the next day
Responses are cached for a day and nothing evicts them.
Stop caching responses
cacheSeconds: 86_400,
cacheSeconds: 0,

phones
has overlapping buttons on phones | breaks on narrow screens
piles its buttons on top of each other on a mobile | can't be used on a phone because the controls cover one another
The toolbar is not allowed to wrap.
Wrap the toolbar on narrow screens
toolbar: { wrap: false },
toolbar: { wrap: true },

uploads
rejects attachments over 2 MB | has too low a limit on uploads
refuses to take an ordinary photo as an attachment | says that a three-page scan is too large to attach
The limit was never raised from the framework's default.
Raise the upload limit
maxUploadMegabytes: 2,
maxUploadMegabytes: 25,
`);

export const FIRMWARE_SYMPTOMS = symptoms(`
settings
loses its settings on power loss | does not persist its configuration
goes back to factory defaults after every power cut | has to be set up from scratch whenever the mains has been off
Settings are written to RAM and only flushed on a clean shutdown.
Write settings straight to flash
.settings_store = STORE_RAM,
.settings_store = STORE_FLASH,

clock
has a drifting clock | keeps time from the internal oscillator
falls several minutes behind the real time each week | stamps its records with a time that gets more wrong by the day
It counts on the RC oscillator instead of the crystal.
Keep time from the crystal
.clock_source = CLOCK_INTERNAL_RC,
.clock_source = CLOCK_CRYSTAL,

uptime
hangs after 49 days of uptime | freezes when the tick counter wraps
locks up about every seven weeks until someone restarts it | stops responding once it has run for a month and a half
The millisecond counter is 32 bits wide and wraps.
Widen the tick counter
.tick_bits = 32,
.tick_bits = 64,

units
ignores the metric setting | always reports imperial units
gives pounds and Fahrenheit although we chose metric | won't switch over to kilograms and Celsius
The unit system is compiled in rather than read from the settings.
Follow the chosen units
.units = UNITS_IMPERIAL,
.units = UNITS_FROM_SETTINGS,

self-test
raises a false warning at start-up | runs its self-test too early
shows a fault for a few seconds each time the machine is switched on | beeps a warning first thing every morning though nothing is wrong
The self-test runs before the supply has settled.
Delay the self-test
.self_test_delay_ms = 0,
.self_test_delay_ms = 1500,

standby
does not wake from standby | misses the wake interrupt
stays asleep after the machine has been idle overnight | won't come back from energy-saving mode
The wake source is masked on entering standby.
Unmask the wake source
.wake_mask = WAKE_NONE,
.wake_mask = WAKE_ANY_INPUT,

update
fails near the end of an update | is reset by the watchdog while updating
gets to 90 percent of a software update and then starts over | never manages to finish installing a new version
The watchdog fires while the image is being verified.
Give updates longer to verify
.update_watchdog_s = 8,
.update_watchdog_s = 60,

logging
floods the event log | logs at debug level in production
fills the history with thousands of identical lines | writes so many messages that real events get pushed out
A debug log level was left in the release build.
Log only warnings
.log_level = LOG_DEBUG,
.log_level = LOG_WARNING,

language
ignores the chosen language | has untranslated messages
keeps its messages in English although we picked Spanish | speaks English whichever language is selected
Its strings bypass the translation table.
Translate messages
.strings = STRINGS_ENGLISH,
.strings = STRINGS_FROM_SETTINGS,
`);
