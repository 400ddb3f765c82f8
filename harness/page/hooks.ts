/** The runtime's hold on the page: wrapped methods, and listeners that last. */

type Method = (...args: unknown[]) => unknown;

/** Replaces methods with `wrapper`, which calls the original through `call`, with other arguments if it likes. */
export function wrap(
  owner: object | undefined,
  names: readonly string[],
  wrapper: (self: never, call: Method, args: unknown[]) => unknown,
): void {
  const methods = owner as Record<string, Method | undefined> | undefined;
  for (const name of names) {
    const original = methods?.[name];
    if (!methods || !original) continue;
    methods[name] = function (this: never, ...args: unknown[]) {
      return wrapper(this, (...given) => original.apply(this, given.length > 0 ? given : args), args);
    };
  }
}

const { addEventListener } = EventTarget.prototype;
const lasting: [type: string, listener: EventListener][] = [];

function attach(type: string, listener: EventListener): void {
  addEventListener.call(window, type, listener, { capture: true, passive: type === "wheel" });
}

/** Listens on the window ahead of the page's own handlers. */
export function listen<Type extends keyof WindowEventMap>(
  types: Type | readonly Type[],
  listener: (event: WindowEventMap[Type]) => unknown,
): void {
  for (const type of [types].flat() as string[]) {
    lasting.push([type, listener as EventListener]);
    attach(type, listener as EventListener);
  }
}

/** Runs after every handler of the page's own for the event that is being dispatched. */
export function afterHandlers<Type extends Event>(event: Type, listener: (event: Type) => void): void {
  addEventListener.call(window, event.type, (bubbled) => bubbled === event && listener(event), { once: true });
}

// Opening a document erases its window's listeners. Editors and popups do that to write their content.
wrap(Document.prototype, ["open", "write", "writeln"], (_self, call) => {
  const result = call();
  for (const [type, listener] of lasting) attach(type, listener);
  return result;
});

let heardListener = false;

/**
 * False in a sandboxed frame that allows no scripts, where no listener or timer ever runs. It is asked anew until it
 * holds, since a popup keeps the window of its first, empty document, where listeners do not run yet.
 */
export function runsScripts(): boolean {
  if (heardListener) return true;
  const target = new EventTarget();
  target.addEventListener("probe", () => {
    heardListener = true;
  });
  target.dispatchEvent(new Event("probe"));
  return heardListener;
}
