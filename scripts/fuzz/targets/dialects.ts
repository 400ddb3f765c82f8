import { readdirSync } from "node:fs";
import { DIALECTS } from "../../../agents/dialects/index.ts";
import { orUnreadable, REPLY_LIMITS, Translator } from "../../../agents/dialects/translator.ts";
import { type Action, parseAction, storableAction } from "../../../core/contracts/action.ts";
import type { Random } from "../../../core/random.ts";
import { several, type Target, wordsInSource } from "../target.ts";

const SCREEN = { width: 1280, height: 800 };
const TABS = [true, false].map((active, index) => ({ index, active, url: "", title: "" }));
const FILES = readdirSync(new URL("../../../agents/dialects", import.meta.url)).map((file) => file.split(".")[0]);
const MARKUP = '<think> </think> <tool_call> <function= <parameter= </parameter> ``` Action: Thought: {" import'.split(
  " ",
);

function actionFor(random: Random): Action {
  const point = () => ({ x: random.int(0, 1279), y: random.int(0, 799) });
  const target = random.chance(0.7) ? point() : { ref: "e12" };
  const text = random.pick(["mail.localhost\n", 'It\'s "done"', "a\\b", ""]);
  return random.pick<Action>([
    { type: "click", target },
    { type: "click", target, button: "right", modifiers: ["Shift"] },
    { type: "click", target, count: 2 },
    { type: "hover", target },
    { type: "type", text },
    { type: "fill", target, text },
    { type: "key", keys: random.pick(["Control+l", "Enter", "Control+Tab", "Shift++"]), repeat: random.int(1, 2) },
    { type: "key", keys: "Shift", op: "down" },
    { type: "scroll", target, dx: random.int(-1, 1) * 200, dy: 300 },
    { type: "drag", from: target, to: point(), via: several(random, 0, 1, point) },
    { type: "select", target, values: [text] },
    { type: "upload", target, files: ["a.csv"] },
    { type: "navigate", to: random.pick(["back", "http://crm.localhost/"]) },
    { type: "tab", op: "switch", index: 1 },
    { type: "mouse", op: "down", target },
    { type: "zoom", region: { ...point(), width: 100, height: 50 } },
    { type: "wait", ms: 1500 },
    { type: "finish", answer: text, infeasible: random.chance(0.5) },
  ]);
}

export const targets: Target[] = Object.entries(DIALECTS).map(([name, dialect]) => ({
  name: `dialects/${name}`,
  maxLength: REPLY_LIMITS.characters,
  slowMs: 250,
  words: [...MARKUP, ...wordsInSource(`agents/dialects/${FILES.find((file) => name.startsWith(`${file}`))}.ts`)],
  generate(random) {
    const translator = new Translator(dialect, SCREEN);
    const written = orUnreadable(() => {
      const calls = several(random, 1, 3, () => translator.callsOf(actionFor(random)));
      return dialect.print(calls.flat(), random.pick(["", "I will try this."]));
    });
    return typeof written === "string" ? written : this.generate(random);
  },
  run: (reply) =>
    orUnreadable(() => {
      const translator = new Translator(dialect, SCREEN);
      for (const call of translator.parse(reply).calls.slice(0, REPLY_LIMITS.calls))
        for (const action of translator.actionsOf(call, TABS)) parseAction(storableAction(action));
    }),
}));
