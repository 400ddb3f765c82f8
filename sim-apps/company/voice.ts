import type { Random } from "../../core/random.ts";
import type { PersonName, Voice } from "./types.ts";

const GREETINGS: Record<Voice, readonly string[]> = {
  formal: ["Dear %,", "Hello %,", "Hello %,", "%,"],
  warm: ["Hi %,", "Hi %,", "Hey %,", "Hi %!"],
  plain: ["Hi %,", "%,", "%,", "Hello %,"],
  terse: ["%,", "% -", "%:"],
};

const SIGN_OFFS: Record<Voice, readonly string[]> = {
  formal: ["Kind regards,\n", "Sincerely,\n", "Best regards,\n", "Regards,\n"],
  warm: ["Thanks so much,\n", "Cheers,\n", "All the best,\n", "Talk soon,\n"],
  plain: ["Thanks,\n", "Best,\n", "Regards,\n", ""],
  terse: ["-", "", "Thx\n"],
};

/** What someone is called in an English message. */
export function callName({ latinName }: Pick<PersonName, "latinName">): string {
  return latinName.split(" ")[0] ?? latinName;
}

/** The first line of a message, such as "Hi Dana,". */
export function greeting(random: Random, to: Pick<PersonName, "latinName">, voice: Voice = "plain"): string {
  return random.pick(GREETINGS[voice]).replace("%", callName(to));
}

/** The last lines of a message, such as "Best,\nDana". */
export function signOff(random: Random, from: Pick<PersonName, "latinName"> & { readonly voice?: Voice }): string {
  return random.pick(SIGN_OFFS[from.voice ?? "plain"]) + callName(from);
}
