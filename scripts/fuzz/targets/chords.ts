import { lowerCaseKeys, upperCaseKeys, xdotoolChord } from "../../../agents/dialects/key-names.ts";
import { orUnreadable } from "../../../agents/dialects/translator.ts";
import { parseChord } from "../../../harness/input/keys.ts";
import { several, type Target, wordsInSource } from "../target.ts";

const MODIFIERS = ["Control", "ctrl", "Control_L", "SHIFT", "shiftleft", "Alt", "cmd", "Meta"];
const KEYS = [..."aZ1+ -é\n", "F5", "Page_Down", ...wordsInSource("harness/input/keys.ts")];

export const targets: Target[] = [
  {
    name: "chords",
    maxLength: 100,
    slowMs: 100,
    words: [...MODIFIERS, ...KEYS],
    generate: (random) =>
      [...several(random, 0, 3, () => random.pick(MODIFIERS)), random.pick(KEYS)].join(random.pick(["+", " + "])),
    run(chord) {
      for (const respell of [lowerCaseKeys, upperCaseKeys, xdotoolChord]) respell(chord);
      const read = orUnreadable(() => parseChord(chord));
      // The browser refuses an event with such a key, which would break the episode.
      if ("key" in read && !(read.key.key && Number.isInteger(read.key.keyCode))) throw new Error("It gives no key.");
    },
  },
];
