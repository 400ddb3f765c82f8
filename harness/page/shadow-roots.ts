import { wrap } from "./hooks.ts";

// On the host itself, since a frame can hold elements that another frame's script made.
const ROOT = Symbol.for("workgym.shadowRoot");
type Host = Element & { [ROOT]?: ShadowRoot };

const known = new Set<WeakRef<ShadowRoot>>();
const watchers: ((root: ShadowRoot) => void)[] = [];

function note(root: ShadowRoot): ShadowRoot {
  Object.defineProperty(root.host, ROOT, { value: root, configurable: true });
  known.add(new WeakRef(root));
  for (const watcher of watchers) watcher(root);
  return root;
}

wrap(Element.prototype, ["attachShadow"], (_self, call) => note(call() as ShadowRoot));

/** An element's shadow root, even a closed one, which a person sees and operates like any other. */
export function shadowOf(host: Host): ShadowRoot | undefined {
  // A root that the markup declares is found only by looking.
  return host[ROOT] ?? (host.shadowRoot ? note(host.shadowRoot) : undefined);
}

export function watchShadowRoots(watcher: (root: ShadowRoot) => void): void {
  watchers.push(watcher);
}

/** The document, and each shadow root in it. */
export function allRoots(): (Document | ShadowRoot)[] {
  const roots: (Document | ShadowRoot)[] = [document];
  for (const reference of known) {
    const root = reference.deref();
    if (!root) known.delete(reference);
    else if (root.isConnected && root.ownerDocument === document) roots.push(root);
  }
  return roots;
}
