import { createRequire } from "node:module";
import { FAULTS, type FaultCode, fail, type Value } from "../values.ts";

type Library = typeof import("@formulajs/formulajs");
let library: Library | undefined;

/**
 * Calls Formula.js, which is loaded on first use because it is large. Only functions of plain numbers and text go
 * through here: its dates follow the host's time zone, and its conditions and lookups differ from a spreadsheet's.
 */
export function fromLibrary(name: keyof Library, args: readonly unknown[]): Value {
  library ??= createRequire(import.meta.url)("@formulajs/formulajs") as Library;
  const result = (library[name] as (...args: readonly unknown[]) => unknown)(...args);
  if (result instanceof Error) fail(result.message in FAULTS ? (result.message as FaultCode) : "#VALUE!");
  if (typeof result === "number") return Number.isFinite(result) ? result : fail("#NUM!");
  return typeof result === "string" ? result : fail("#NUM!");
}
