import { useSyncExternalStore } from "react";
import { useHome } from "./api.ts";

const KEY = "workgym-name";

export function setName(name: string): void {
  localStorage.setItem(KEY, name);
  window.dispatchEvent(new Event("storage"));
}

function subscribe(listener: () => void): () => void {
  window.addEventListener("storage", listener);
  return () => window.removeEventListener("storage", listener);
}

/** The name that recordings and labels carry: the one typed here, or else the server's user. */
export function useName(): string {
  const { data } = useHome();
  return useSyncExternalStore(subscribe, () => localStorage.getItem(KEY)) ?? data?.user ?? "";
}
