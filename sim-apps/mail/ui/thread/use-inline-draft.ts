import { useEffect, useState } from "react";
import { toastError } from "../../../kit/ui/toast.tsx";
import type { ReplyMode } from "../../replies.ts";
import { type MessageView, useMailbox } from "../client.ts";
import { openInDock } from "../compose/dock-store.ts";
import { DraftSession } from "../compose/draft-session.ts";

/** The answer being written under a conversation. */
export function useInlineDraft() {
  const { email } = useMailbox();
  const [session, setSession] = useState<DraftSession>();

  // Leaving saves the draft. One that cannot be saved moves to the dock, where its text and the reason stay in sight.
  useEffect(() => {
    if (session) return () => void session.save().then((saved) => saved || openInDock(session));
  }, [session]);

  return {
    session,
    close: () => setSession(undefined),
    resume: (id: string) => void DraftSession.load(id).then(setSession, toastError),
    answer(original: MessageView, mode: ReplyMode) {
      if (session?.get().original?.id === original.id) session.switchTo(mode, email);
      else setSession(DraftSession.answering(original, mode, email));
    },
  };
}
