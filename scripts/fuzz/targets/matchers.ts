import { ACTION_LIMITS } from "../../../core/contracts/action.ts";
import { answerIs, type Matcher, match, textStates } from "../../../graders/matchers/index.ts";
import { CHATTY_ANSWERS } from "../../../graders/matchers/testing/chatty-answers.ts";
import { DESK_ANSWERS } from "../../../graders/matchers/testing/desk-answers.ts";
import { OFFICE_ANSWERS } from "../../../graders/matchers/testing/office-answers.ts";
import { TEAM_ANSWERS } from "../../../graders/matchers/testing/team-answers.ts";
import { mentionsOf } from "../../../graders/text-mentions.ts";
import { several, type Target } from "../target.ts";

const ANSWERS = [CHATTY_ANSWERS, DESK_ANSWERS, OFFICE_ANSWERS, TEAM_ANSWERS]
  .flat()
  .flatMap(({ accepts, rejects }) => `${accepts}\n${rejects}`.split(/\s*\n\s*/))
  .filter(Boolean)
  .map((line) => line.replaceAll("⏎", "\n"));
const WORDS = [...new Set(ANSWERS.join(" ").match(/\S+ /g))];

const person = (name: string) => match.person(name, { rivals: ["Ben Marchetti", "Ana Quiñones", "Ana Tillery"] });
const MATCHERS: Record<string, Matcher> = {
  number: match.number(40, { rivals: [14] }),
  percent: match.percent(12.5),
  money: match.money(7800, { replaces: [5000] }),
  date: match.date("2026-03-14"),
  time: match.time("14:30"),
  "time-range": match.timeRange(["14:30", "15:00"]),
  code: match.code("ENG-142", { rivals: ["ENG-317"] }),
  email: match.email("ana@birch.example"),
  address: match.postalAddress({ street: "12 Mill Road", city: "Dayton", region: "OH", postalCode: "45402" }),
  person: person("Ana Quiñones"),
  organisation: match.organisation("Birch Foods Inc.", { rivals: ["Birch Freight"] }),
  set: match.set([person("Ana Quiñones"), person("Ben Marchetti")]),
  list: match.list([match.code("ENG-142"), match.code("ENG-317")]),
  "not-found": match.notFound(match.code("ENG-142")),
};

export const targets: Target[] = Object.entries(MATCHERS).map(([kind, matcher]) => {
  const values = [matcher.example, ...matcher.nearMisses];
  return {
    name: `matchers/${kind}`,
    maxLength: 100_000,
    slowMs: 1000,
    words: [...WORDS, ...Array.from(WORDS, (_, at) => `${values[at % values.length]} `)],
    generate: (random) =>
      several(random, 1, 3, () => random.pick(random.pick([ANSWERS, values]))).join(
        random.pick([" ", ", ", ". ", "\n"]),
      ),
    run(text) {
      answerIs(text.slice(0, ACTION_LIMITS.text), matcher);
      textStates(text, matcher);
      if (matcher.shape === "value") mentionsOf(text, matcher);
    },
  };
});
