import { hash, randomBytes } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import { personSchema } from "../../../core/contracts/notes.ts";
import { parseUsage, UsageError } from "../../../core/errors.ts";
import { ROLES, type Role } from "../../protocol.ts";
import { isSamePerson } from "../api.ts";
import { JsonFile } from "../json-file.ts";

const memberSchema = z.object({
  name: personSchema,
  role: z.enum(ROLES),
  /** Of their link's token, so that the folder holds no way in. Null once it is revoked. */
  tokenHash: z.string().nullable(),
});
type Member = z.infer<typeof memberSchema>;

/** The people of a team. Each has one link. */
export class Members {
  readonly #file: JsonFile<Member[]>;

  private constructor(file: JsonFile<Member[]>) {
    this.#file = file;
  }

  static async open(dataDir: string): Promise<Members> {
    return new Members(await JsonFile.open(join(dataDir, ".team", "members.json"), z.array(memberSchema), []));
  }

  get all(): { name: string; role: Role; isRevoked: boolean }[] {
    return this.#file.value.map(({ name, role, tokenHash }) => ({ name, role, isRevoked: tokenHash === null }));
  }

  withToken(token: string): Member | undefined {
    const wanted = hash("sha256", token);
    return this.#file.value.find(({ tokenHash }) => tokenHash === wanted);
  }

  /** Gives the token of a new link, which takes the place of any that this person had. There is one lead at a time. */
  invite(given: string, role: Role): Promise<string> {
    return this.#file.change((members) => {
      const name = parseUsage(personSchema, given, "name");
      const known = members.find((one) => isSamePerson(one.name, name));
      if (known?.role === "lead" && known.tokenHash && role !== "lead")
        throw new UsageError(`${known.name} is the lead. Give another name.`);
      for (const one of members) if (role === "lead" && one.role === "lead") one.tokenHash = null;
      const token = randomBytes(24).toString("hex");
      const grant = { role, tokenHash: hash("sha256", token) };
      if (known) Object.assign(known, grant);
      else members.push({ name, ...grant });
      return token;
    });
  }

  revoke(name: string): Promise<void> {
    return this.#file.change((members) => {
      const member = members.find((one) => isSamePerson(one.name, name));
      if (!member || member.role === "lead") throw new UsageError(`No expert or reviewer is named ${name}.`);
      member.tokenHash = null;
    });
  }
}
