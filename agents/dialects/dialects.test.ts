import { actionParser } from "@ui-tars/action-parser";
import { describe, expect, it } from "vitest";
import { type Action, ActionError, actionSchema } from "../../core/contracts/action.ts";
import { Random } from "../../core/random.ts";
import { smartResize } from "./grid.ts";
import { DIALECT_NAMES, DIALECTS, type DialectName } from "./index.ts";
import { Translator } from "./translator.ts";

const SCREEN = { width: 1280, height: 800 };
const TABS = [true, false].map((active, index) => ({ index, active, url: "", title: "" }));
const at = (x: number, y: number) => ({ x, y });

function read(name: DialectName, reply: string, screen = SCREEN): Action[] {
  const translator = new Translator(DIALECTS[name], screen);
  return translator.parse(reply).calls.flatMap((call) => translator.actionsOf(call, TABS));
}

const write = (name: DialectName, action: Action, screen = SCREEN) =>
  DIALECTS[name].print(new Translator(DIALECTS[name], screen).callsOf(action), "Because.");

const qwen = (args: object) =>
  `<tool_call>\n${JSON.stringify({ name: "computer_use", arguments: args })}\n</tool_call>`;

describe("reading what models write", () => {
  it.each<[DialectName, string, Action[]]>([
    [
      "native",
      '<think>{"type":"finish"}</think>I will click.\n```json\n{"type":"click","target":{"ref":"e1"}}\n```',
      [{ type: "click", target: { ref: "e1" } }],
    ],
    [
      "anthropic",
      '{"action":"mouse_move","coordinate":[5,6]}{"action":"left_click","text":"ctrl+shift"}',
      [
        { type: "hover", target: at(5, 6) },
        { type: "click", target: at(5, 6), modifiers: ["Control", "Shift"] },
      ],
    ],
    [
      "anthropic",
      '{"action":"scroll","coordinate":[5,6],"scroll_direction":"up","scroll_amount":3}',
      [{ type: "scroll", target: at(5, 6), dy: -300 }],
    ],
    [
      "anthropic",
      '{"action":"zoom","region":[10,20,110,70]}',
      [{ type: "zoom", region: { x: 10, y: 20, width: 100, height: 50 } }],
    ],
    [
      "anthropic",
      '{"action":"hold_key","text":"shift","duration":2}',
      [
        { type: "key", keys: "shift", op: "down" },
        { type: "wait", ms: 2000 },
        { type: "key", keys: "shift", op: "up" },
      ],
    ],
    [
      "openai",
      '{"type":"keypress","keys":["CTRL","A"]}{"type":"click","x":1,"y":2,"button":"back"}',
      [
        { type: "key", keys: "CTRL+a" },
        { type: "navigate", to: "back" },
      ],
    ],
    [
      "openai",
      '{"type":"drag","path":[{"x":1,"y":1},{"x":2,"y":2},{"x":3,"y":3}]}',
      [{ type: "drag", from: at(1, 1), via: [at(2, 2)], to: at(3, 3) }],
    ],
    [
      "gemini",
      '{"name":"type_text_at","args":{"x":500,"y":999,"text":"hi","press_enter":true}}',
      [
        { type: "click", target: at(640, 799) },
        { type: "key", keys: "Control+a" },
        { type: "type", text: "hi\n" },
      ],
    ],
    [
      "gemini",
      '{"name":"scroll_at","args":{"x":0,"y":0,"direction":"down"}}{"name":"scroll","args":{"x":0,"y":0,"direction":"left"}}',
      [
        { type: "scroll", target: at(0, 0), dy: 640 },
        { type: "scroll", target: at(0, 0), dx: -300 },
      ],
    ],
    [
      "gemini",
      '{"name":"drag_and_drop","args":{"x":100,"y":100,"destination_x":200,"destination_y":200}}',
      [{ type: "drag", from: at(128, 80), to: at(256, 160) }],
    ],
    [
      "qwen2.5",
      qwen({ action: "scroll", coordinate: [700, 300], pixels: 200 }),
      [{ type: "scroll", target: at(700, 300), dy: -200 }],
    ],
    ["qwen3", qwen({ action: "left_click", coordinate: [1000, 500] }), [{ type: "click", target: at(1279, 400) }]],
    ["qwen3", qwen({ action: "terminate", status: "failure" }), [{ type: "finish", infeasible: true }]],
    [
      "qwen3.5",
      "<tool_call>\n<function=computer_use>\n<parameter=action>\ntype\n</parameter>\n<parameter=text>\n007\n</parameter>\n</function>\n</tool_call>",
      [{ type: "type", text: "007" }],
    ],
    [
      "ui-tars",
      "Thought: Go.\nAction: click(start_box='<|box_start|>(100,200,300,400)<|box_end|>')",
      [{ type: "click", target: at(256, 240) }],
    ],
    ["ui-tars-1.5", "Thought: Go.\nAction: type(content='It's done\\n')", [{ type: "type", text: "It's done\n" }]],
    [
      "pyautogui",
      "Next.\n```python\nimport pyautogui, time\npyautogui.click(x=3, y=4, clicks=2)  # twice\npyautogui.scroll(-2); time.sleep(.5)\n```",
      [
        { type: "click", target: at(3, 4), count: 2 },
        { type: "scroll", target: at(3, 4), dy: 200 },
        { type: "wait", ms: 500 },
      ],
    ],
    ["pyautogui", "```FAIL```", [{ type: "finish", infeasible: true }]],
    [
      "browsergym",
      '<action>\npress(\'12\', \'Enter\')\nsend_msg_to_user("""It is\n40""")\n</action>',
      [
        { type: "focus", target: { ref: "e12" } },
        { type: "key", keys: "Enter" },
        { type: "finish", answer: "It is\n40" },
      ],
    ],
  ])("%s: %s", (name, reply, actions) => {
    expect(read(name, reply)).toEqual(actions);
  });

  it("stands in for the address bar and the tab shortcuts", () => {
    const calls = [
      "hotkey('ctrl','l')",
      "write('crm.localhost')",
      "press('enter')",
      "hotkey('ctrl','tab')",
      "write('x')",
    ];
    expect(read("pyautogui", calls.join("\n")).slice(2)).toEqual([
      { type: "navigate", to: "http://crm.localhost" },
      { type: "tab", op: "switch", index: 1 },
      { type: "type", text: "x" },
    ]);
  });

  it.each<[DialectName, string, string]>([
    ["pyautogui", "```python\nos.system('touch x')\n```", 'no action "system"'],
    ["pyautogui", "```python\nfor i in range(3): pyautogui.click()\n```", "expected a plain call"],
    ["browsergym", "click(__import__('os'))", "expected a string"],
    ["browsergym", `fill('e1', ${"[".repeat(5000)})`, "expected a string"],
    ["anthropic", '{"action":"constructor"}', 'no action "constructor"'],
    ["anthropic", '{"action":"left_clik"}', 'Did you mean "left_click"'],
    ["openai", '{"type":"click","x":"left","y":1}', '"x" to be a number'],
    ["qwen3", '<tool_call>{"name":"computer_use","arguments":{"action":"type"', "not closed"],
    ["native", "x".repeat(100_001), "longer than 100000"],
  ])("%s says what is wrong with a bad reply: %#", (name, reply, message) => {
    expect(() => read(name, reply)).toThrow(ActionError);
    expect(() => read(name, reply)).toThrow(message);
  });
});

describe.each(DIALECT_NAMES)("%s", (name) => {
  const TEXTS = ['It\'s "due" \\n\non <b>3 May</b>; {x}, (y) 会議 ```', "Action: click()", "DONE", "007", "a')\n\nb"];

  it("reads back the text, answers and points that it wrote", () => {
    for (const text of TEXTS) {
      const actions: Action[] = [
        { type: "type", text },
        { type: "finish", answer: text },
        { type: "finish", answer: text, infeasible: true },
      ];
      for (const action of actions) expect(read(name, write(name, action))).toEqual([action]);
    }
    const random = new Random(name);
    for (let tried = 0; tried < 100; tried++) {
      const target = at(random.int(0, 1279), random.int(0, 799));
      const [click] = read(name, write(name, { type: "click", target })) as [{ target: typeof target }];
      expect(Math.max(Math.abs(click.target.x - target.x), Math.abs(click.target.y - target.y))).toBeLessThanOrEqual(1);
    }
  });

  it("keeps the direction of a scroll", () => {
    for (const [axis, sign] of [
      ["dx", 1],
      ["dx", -1],
      ["dy", 1],
      ["dy", -1],
    ] as const) {
      const [scroll] = read(name, write(name, { type: "scroll", target: at(9, 9), [axis]: sign * 300 })) as [
        Record<string, number>,
      ];
      expect(scroll[axis]! * sign).toBeGreaterThanOrEqual(300);
    }
  });

  it("meets any damage to a reply with actions or an action error", () => {
    const random = new Random("damage", name);
    const samples: Action[] = [
      { type: "fill", target: at(1, 2), text: "a'b" },
      { type: "drag", from: at(1, 2), to: at(3, 4) },
      { type: "key", keys: "Control+a" },
      { type: "scroll", dy: 5 },
    ];
    const pieces = ["", "null", "[]", "{}", '"', "'", "(", "]", "\\", "-1e999", "\n", "<", ":", ",", "None"];
    for (let tried = 0; tried < 1500; tried++) {
      const reply = write(name, random.pick(samples));
      const from = random.int(0, reply.length);
      try {
        for (const action of read(
          name,
          reply.slice(0, from) + random.pick(pieces) + reply.slice(from + random.int(0, 6)),
        )) {
          actionSchema.safeParse(action);
        }
      } catch (error) {
        expect(error).toBeInstanceOf(ActionError);
      }
    }
  });
});

describe("against the makers' packages", () => {
  it("resizes as smart_resize of qwen-vl-utils 0.0.14 does", () => {
    const sizes = [
      [1280, 800, 1288, 812],
      [1920, 1080, 1932, 1092],
      [1274, 798, 1288, 784],
      [1302, 770, 1288, 784],
      [70, 42, 56, 56],
      [30, 20, 84, 56],
      [7680, 4320, 4760, 2688],
      [1440, 900, 1428, 896],
    ] as const;
    for (const [width, height, ...resized] of sizes)
      expect(Object.values(smartResize({ width, height }))).toEqual(resized);
  });

  it.each([
    ["ui-tars", "1.0"],
    ["ui-tars-1.5", "1.5"],
  ] as const)("writes %s so that UI-TARS's own parser finds the same actions", (name, modelVer) => {
    const shown = DIALECTS[name].fit?.(SCREEN) ?? SCREEN;
    const theirs = (action: Action) =>
      actionParser({
        prediction: write(name, action, shown),
        factor: 1000,
        screenContext: SCREEN,
        modelVer: modelVer as never,
      }).parsed;
    const onScreen = (x: number, y: number) =>
      [(x * 1280) / shown.width, (y * 800) / shown.height].map((value) => expect.closeTo(value, -0.5));
    expect(theirs({ type: "drag", from: at(100, 700), to: at(1200, 30) })).toMatchObject([
      {
        thought: "Because.",
        action_type: "drag",
        action_inputs: { start_coords: onScreen(100, 700), end_coords: onScreen(1200, 30) },
      },
    ]);
    expect(theirs({ type: "fill", target: at(640, 400), text: "Dana, hi\n" })).toMatchObject([
      { action_type: "click", action_inputs: { start_coords: onScreen(640, 400) } },
      { action_type: "hotkey", action_inputs: { key: "ctrl a" } },
      { action_type: "type", action_inputs: { content: "Dana, hi\\n" } },
    ]);
  });
});
