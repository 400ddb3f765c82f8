import { useEffect } from "react";
import { useLocation } from "react-router";
import { useStore } from "../store.ts";
import { Composer } from "./composer.tsx";
import { closeDock, composeNew, dock, openDraft, useDockedDraftId } from "./dock-store.ts";

function openFromUrl(url: string): void {
  const { hash } = new URL(url);
  const draftId = /^#draft=([\w-]{1,64})$/.exec(hash)?.[1];
  if (draftId) openDraft(draftId);
  else if (hash === "#compose") composeNew();
}

/** The compose window. The URL's fragment follows it, so that a reload brings it back, and adds nothing to history. */
export function Dock() {
  const { session, minimized } = useStore(dock);
  const draftId = useDockedDraftId();
  const { key } = useLocation();
  const fragment = session ? (draftId ? `#draft=${draftId}` : "#compose") : "";
  useEffect(() => {
    const follow = (event: HashChangeEvent) => openFromUrl(event.newURL);
    openFromUrl(location.href);
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    if (key && location.hash !== fragment)
      history.replaceState(history.state, "", location.pathname + location.search + fragment);
  }, [key, fragment]);
  if (!session) return null;
  return (
    <Composer
      key={session.key}
      session={session}
      placement={minimized ? "minimized" : "docked"}
      onClose={() => closeDock(session)}
    />
  );
}
