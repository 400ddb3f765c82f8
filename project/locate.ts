import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { ESTree } from "vite";
import type { ProjectModules } from "./modules.ts";

export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** The frames of a stack trace, innermost first. */
export function placesIn(stack: string | undefined): Required<Place>[] {
  const frames = (stack ?? "").matchAll(/^ +at (?:async )?(?:[^/\\\n]*? \()?((?:file:|\/|[A-Z]:).*):(\d+):\d+\)?$/gm);
  return [...frames].map(([, path = "", line]) => ({
    file: path.startsWith("file:") ? fileURLToPath(path) : path,
    line: Number(line),
  }));
}

/** How to follow an import, and whether its file is one to look into. */
export type Imports = Pick<ProjectModules, "resolve" | "isAuthored">;

interface Source {
  readonly file: string;
  readonly program: ESTree.Program;
  lineOf(node: ESTree.Node): number;
}
type Found = { readonly source: Source; readonly node: ESTree.Node };

const MAX_HOPS = 20;

function* nodesIn(value: unknown): Generator<ESTree.Node> {
  if (typeof value !== "object" || value === null) return;
  if ("type" in value) yield value as ESTree.Node;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

function nameOf(node: ESTree.Node): string | undefined {
  if (node.type === "Literal") return String(node.value);
  return node.type === "Identifier" ? node.name : undefined;
}

/** The line of a field in a `define…` call, followed through constants and imports as far as it is written out. */
export async function locateField(call: Place, path: readonly PropertyKey[], modules: Imports): Promise<Place> {
  // Imported here, so that a sound project never pays for the parser.
  const { parseSync } = await import("vite");
  const open = (file: string): Source => {
    const text = readFileSync(file, "utf8");
    const lineOf = ({ start }: ESTree.Node) => text.slice(0, start).split("\n").length;
    return { file, program: parseSync(file, text).program, lineOf };
  };

  const declared = (source: Source, name: string): Found | undefined => {
    for (const node of nodesIn(source.program)) {
      if (node.type === "VariableDeclarator" && nameOf(node.id) === name && node.init)
        return { source, node: node.init };
      if (node.type !== "ImportDeclaration") continue;
      const specifier = node.specifiers.find(({ local }) => local.name === name);
      if (specifier?.type !== "ImportSpecifier") continue;
      const file = modules.resolve(node.source.value, source.file);
      const isOther = file && file !== source.file && modules.isAuthored(file);
      return isOther ? declared(open(file), nameOf(specifier.imported) ?? "") : undefined;
    }
    return undefined;
  };

  /** The object or array that an expression stands for. */
  const literalOf = (found: Found | undefined, hops = 0): Found | undefined => {
    if (!found || hops > MAX_HOPS) return undefined;
    const { source, node } = found;
    if (node.type === "ObjectExpression" || node.type === "ArrayExpression") return found;
    if (node.type === "Identifier") return literalOf(declared(source, node.name), hops + 1);
    const inner = node.type === "CallExpression" ? node.arguments[0] : "expression" in node && node.expression;
    return typeof inner === "object" && inner ? literalOf({ source, node: inner }, hops + 1) : undefined;
  };

  const memberOf = ({ node }: Found, key: PropertyKey): ESTree.Node | null | undefined => {
    if (node.type === "ObjectExpression") {
      return node.properties.find((one) => one.type === "Property" && nameOf(one.key) === key);
    }
    if (node.type !== "ArrayExpression" || typeof key !== "number") return undefined;
    return node.elements.slice(0, key).some((one) => one?.type === "SpreadElement") ? undefined : node.elements[key];
  };

  const source = open(call.file);
  const start = [...nodesIn(source.program)].find(
    (node) => node.type === "CallExpression" && source.lineOf(node) === call.line,
  );
  let place = call;
  let literal = literalOf(start && { source, node: start });
  for (const key of path) {
    if (!literal) break;
    const member = memberOf(literal, key);
    // A missing field is blamed on the object that lacks it.
    place = { file: literal.source.file, line: literal.source.lineOf(member ?? literal.node) };
    if (!member) break;
    literal = literalOf({ source: literal.source, node: member.type === "Property" ? member.value : member });
  }
  return place;
}
