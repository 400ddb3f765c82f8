import { z } from "zod";
import { effectSchema } from "../../core/contracts/audit.ts";
import { anyFunction, fields, oneOf, suggest, syncFunction, text, versionSchema } from "./authoring.ts";

const NOT_JSON = ["date", "bigint", "map", "set"];
const UI_MEND = `Give the folder of the UI's source, such as "./ui".`;
const ID_MEND = "It becomes a host name: use lower-case letters, digits and hyphens, starting with a letter.";

// Schemas are told by their members, since the author's zod need not be this copy.
const zodSchema = (form: string) =>
  z.unknown().refine((value) => typeof (value as z.ZodType | null)?.safeParse === "function", {
    error: `Give a zod schema, such as ${form}.`,
    abort: true,
  });

/** The fields of a record's schema, unless it is no plain object schema. */
export function shapeOf(schema: unknown): Readonly<Record<string, z.ZodType>> | undefined {
  return (schema as Partial<z.ZodObject>).shape;
}

/** The kind of value under any `optional`, `nullable`, `default` or `array`. */
function kindOf(schema: z.ZodType | undefined): string | undefined {
  const def = schema?.def as { type: string; innerType?: z.ZodType; element?: z.ZodType } | undefined;
  const inner = def?.innerType ?? def?.element;
  return inner ? kindOf(inner) : def?.type;
}

const ungradedMend = "Give true, or an array of field names.";
const collectionSchema = z
  .unknown()
  .refine((value) => !(value as z.ZodType | null)?.safeParse, { error: "Wrap the schema: { schema }.", abort: true })
  .pipe(
    fields({
      schema: zodSchema("z.object({ id: z.string() })"),
      ungraded: z.union([z.literal(true), z.array(z.string())], ungradedMend).optional(),
      nameOf: syncFunction("(record, db) => name").optional(),
    }),
  )
  .superRefine(({ schema, ungraded }, { addIssue }) => {
    const shape = shapeOf(schema);
    if (!shape) return;
    const report = (path: PropertyKey[], message: string) => addIssue({ code: "custom", path, message });
    if (!shape.id || kindOf(shape.id) === "number") report(["schema"], "Every record needs id: z.string().");
    for (const [name, field] of Object.entries(shape)) {
      const kind = kindOf(field) ?? "";
      if (NOT_JSON.includes(kind)) {
        report(["schema"], `Records are JSON, and "${name}" is a ${kind}. Use numbers, strings, arrays or objects.`);
      }
    }
    for (const [index, name] of (Array.isArray(ungraded) ? ungraded : []).entries()) {
      if (!Object.hasOwn(shape, name)) {
        report(["ungraded", index], `The schema has no field "${name}". ${suggest(name, Object.keys(shape))}`);
      }
    }
  });

function byName(value: z.ZodType, form: string) {
  const error = ({ code }: { code?: string }) =>
    code === "invalid_key" ? "Name it with letters, digits, hyphens and underscores." : `Give an object: ${form}.`;
  return z.record(z.string().regex(/^[\w-]+$/), value, { error });
}

const operation = { input: zodSchema("z.object({})"), run: syncFunction("({ db }, input) => result") };

const common = {
  id: z.string(ID_MEND).regex(/^[a-z][a-z0-9-]*$/, ID_MEND),
  name: text("Give the product's name."),
  version: versionSchema,
  collections: byName(collectionSchema, "{ notes: { schema } }"),
};
const generate = syncFunction("({ db, company, random }) => { … }");

export const outsideAppSchema = fields(
  {
    ...common,
    start: anyFunction("async () => ({ url, reset, read, stop })"),
    generate: generate.optional(),
    clock: oneOf(["virtual", "real"]).optional(),
  },
  Object.fromEntries(["url", "reset", "read", "stop"].map((key) => [key, "Return it from start."])),
);

export const appSchema = fields(
  {
    ...common,
    api: fields({
      queries: byName(fields(operation, { effect: "A query changes nothing. Make it a command." }), "{ name: query }"),
      commands: byName(
        fields({
          effect: oneOf(effectSchema.options),
          forEvents: z.boolean("Give true or false.").optional(),
          ...operation,
        }),
        "{ name: command }",
      ),
    }),
    generate,
    detours: z
      .array(
        fields({ name: text("Say in a few words what it does."), take: syncFunction("({ db, pick, run }) => { … }") }),
        "Give an array: [{ name, take }].",
      )
      .optional(),
    ui: z.union([z.string(), z.instanceof(URL)], UI_MEND).optional(),
    uiDir: z.string().optional(),
    adapter: z.unknown().optional(),
  },
  { queries: "It belongs in api.", commands: "It belongs in api." },
).superRefine(({ ui, uiDir, adapter }, { addIssue }) => {
  if (ui !== undefined || uiDir !== undefined || adapter) return;
  addIssue({ code: "custom", path: ["ui"], message: UI_MEND });
});
