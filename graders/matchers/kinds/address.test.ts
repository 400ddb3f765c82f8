import { describe } from "vitest";
import { answerIs, match } from "../index.ts";
import { table } from "../testing/table.ts";

describe("an email address", () => {
  table((text) => answerIs(text, match.email("ann_lee@kestrel.example")), {
    accepts: `Ann_Lee@Kestrel.example
      Ann Lee <ann_lee@kestrel.example>
      Write to 'ann_lee@kestrel.example'.
      [ann_lee@kestrel.example](mailto:ann_lee@kestrel.example)
      ann_lee@kestrel.example (her old address was ann@kestrel.example)`,
    rejects: `joann_lee@kestrel.example
      ann.lee@kestrel.example
      ann_lee@kestrel.example.org
      ann_lee@kestrel
      ann_lee@kestrel.example, ann@kestrel.example
      Do not use ann_lee@kestrel.example`,
  });
});

describe("a postal address", () => {
  const address = {
    street: "420 North Sedgewick Street, Suite 7",
    city: "Portland",
    region: "ME",
    postalCode: "04135",
    country: "United States",
  };
  table((text) => answerIs(text, match.postalAddress(address)), {
    accepts: `420 North Sedgewick Street, Suite 7, Portland, ME 04135, United States
      420 N. Sedgewick St., Ste. 7, Portland, Maine 04135-1200, USA
      420 n sedgewick st #7 portland
      420 N Sedgewick St⏎Suite 7⏎Portland, ME 04135
      They moved from 9 Holl Road to 420 N Sedgewick St, Suite 7 in Portland.`,
    rejects: `1420 N Sedgewick St, Suite 7, Portland
      420 S Sedgewick St, Suite 7, Portland
      420 N Sedgewick Ave, Suite 7, Portland
      420 N Sedgewick St, Suite 71, Portland
      420 N Sedgewick St, Portland
      420 N Sedgewick St, Suite 7
      420 N Sedgewick St, Suite 7, Portland, OR
      420 N Sedgewick St, Suite 7, Portland, Oregon
      420 N Sedgewick St, Suite 7, Portland, ME 04136
      420 N Sedgewick St, Suite 7, Portland or 9 Holl Road, Reno`,
  });
});

describe("an address in another script", () => {
  const matcher = match.postalAddress({ street: "شارع الصناعة 42", city: "عمّان", country: "Jordan" });
  table((text) => answerIs(text, matcher), {
    accepts: "شارع الصناعة 42, عمّان, Jordan",
    rejects: "شارع الصناعة 421, عمّان",
  });
});
