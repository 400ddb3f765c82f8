import { readFileSync } from "node:fs";
import { EnvironmentError, messageOf } from "../../core/errors.ts";
import { builtPath } from "../../core/package-root.ts";
import { RUNTIME_GLOBAL } from "../page/protocol.ts";

/** A page may declare its own `Map`, `Event` or `navigation`. The runtime keeps the browser's. */
const KEPT_GLOBALS = `Array, ClipboardEvent, DataTransfer, DragEvent, Element, Error, Event, File, InputEvent, JSON, Map, MessageEvent,
  Node, Promise, Range, Reflect, Set, URL, WeakMap, WeakRef, WeakSet, WheelEvent, getComputedStyle, getSelection, history,
  navigation, reportError`;

let source: string | undefined;

/** The bundled script that every document gets before its own. */
export function pageRuntime(): string {
  try {
    source ??= readFileSync(builtPath("page-runtime.js"), "utf8");
  } catch (error) {
    throw new EnvironmentError(`The page runtime is not built (${messageOf(error)}). Run: npm run build`);
  }
  return `if (!window.${RUNTIME_GLOBAL}) (({ ${KEPT_GLOBALS} }) => {\n${source}\n})(window);`;
}
