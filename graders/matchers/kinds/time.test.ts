import { describe } from "vitest";
import { answerIs, match } from "../index.ts";
import { table } from "../testing/table.ts";

describe("a time", () => {
  table((text) => answerIs(text, match.time("15:30")), {
    accepts: `15:30
      15:30:00
      15h30
      3:30 PM
      3:30p.m.
      3.30pm
      3:30
      half past three
      three thirty in the afternoon
      15:30 UTC
      2026-03-04T15:30:00Z
      On 4 March at 3:30 p.m. in room 12, for 45 minutes.
      It moved from 2 to 3:30pm.`,
    rejects: `3:30 AM
      03:30
      3 PM
      13:30
      15:30:45
      3:30 PM EST
      15:30 UTC+2
      3:30-4:30pm
      2:30 to 3:30pm
      3:30 or 4
      around 3:30
      after 3:30 pm
      It moved from 3:30pm to 5pm.`,
  });
  table((text) => answerIs(text, match.time("12:00")), {
    accepts: "noon\n12 noon\n12pm\nat 12",
    rejects: "midnight\n12 am\nafternoon\n12",
  });
  table((text) => answerIs(text, match.time("00:00")), { accepts: "midnight\n12:00 a.m.\n24:00", rejects: "12:00" });
  table((text) => answerIs(text, match.time("08:45")), {
    accepts: "8:45\na quarter to nine",
    rejects: "20:45\nquarter past nine",
  });
  table((text) => answerIs(text, match.time("15:00", { endsAt: "16:00" })), {
    accepts: "3 o'clock\n3–4 PM",
    rejects: "3–5 PM",
  });
});

describe("a range of times", () => {
  table((text) => answerIs(text, match.timeRange(["11:00", "13:30"])), {
    accepts: "11-1:30pm\n11:00–13:30\nfrom 11 a.m. until 1:30 p.m.\nbetween 11 and 1:30 PM",
    rejects: "11 am\n11pm-1:30am\n11-1pm\n11-1:30pm or 2-4pm",
  });
});
