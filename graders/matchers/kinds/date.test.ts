import { describe } from "vitest";
import { answerIs, match, textStates } from "../index.ts";
import { table } from "../testing/table.ts";

describe("Wednesday 4 March 2026", () => {
  table((text) => answerIs(text, match.date("2026-03-04")), {
    accepts: `2026-03-04
      2026/3/4
      2026-03-04T00:00:00Z
      2026年3月4日
      March 4
      Mar. 4, 2026
      march 4th
      4 March 2026
      04-Mar-26
      4 Mar '26
      the fourth of March
      March the 4th
      Wed, Mar 4
      Wednesday the 4th of March
      March 4 (Wednesday)
      3/4
      03/04/2026
      3.4.26
      March 4 at 10:30, in room 12
      March 4, 10 am
      March 4, 20260 units
      March 4, 48213`,
    rejects: `March
      March 2026
      the 4th
      March 14
      24 March
      twenty-fourth of March
      May 4
      4 March 2025
      March 4, 20260
      4 March 20260
      4/3/2026
      2026-04-03
      Thursday, March 4
      March 4 (Thu)
      March 4 or 5
      3 or 4 March
      March 4-6
      2-4 March
      March 4 or March 11
      before March 4
      around March 4
      March 4 at the latest
      not on March 4`,
  });
  table((text) => answerIs(text, match.date("2026-03-04", { dayFirst: true })), {
    accepts: "04/03/2026",
    rejects: "03/04/2026",
  });
  table((text) => answerIs(text, match.date("2026-03-24")), { accepts: "24/03/2026\n3/24", rejects: "2/24" });
  table((text) => answerIs(text, match.date("2026-03-04", { rivals: ["2025-03-04"] })), {
    accepts: "March 4, 2026\nWednesday, March 4",
    rejects: "March 4",
  });
});

describe("telling Dana that it moved to 3 March", () => {
  table((text) => textStates(text, match.date("2026-03-03", { rivals: ["2026-02-24"] })), {
    accepts: `March 3rd
      Hi Dana,⏎⏎It moved to March 3rd.⏎⏎Thanks
      It has moved from 24 February to 3 March.
      It's now on 3/3 instead of 2/24. Please send slides by 27 February.
      We can't do February 24, so it is on March 3.
      Could you come on March 3?`,
    rejects: `It moved.
      It moved to March 30th.
      It moved from 3 March to 24 February.
      It has not moved to 3 March.
      It moved to 3 March or 10 March.
      It moved to 3 March, 4 March, 5 March.
      It moved to 3 March. It moved to 4 March.
      It is on 3 March. See you on 24 February.
      It may be moved to 3 March.
      It moved to 3 March. Sorry, I mean 5 March.`,
  });
});
