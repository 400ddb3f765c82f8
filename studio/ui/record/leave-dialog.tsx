import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import { Modal } from "../../../sim-apps/kit/ui/modal.tsx";
import type { LiveView } from "../../protocol.ts";
import { Problem } from "../parts.tsx";
import type { DialogProps } from "./finish-dialog.tsx";

/** Discards a recording. An item of a batch is skipped or flagged with it. */
export function LeaveDialog({ connection, about, onClose }: DialogProps) {
  const navigate = useNavigate();
  const [note, setNote] = useState("");
  const leave = useMutation({
    mutationFn: (how?: "skip" | "flag") => connection.ask("discard", { how, note }),
    onSuccess: () => navigate(homeOf(about)),
  });
  return (
    <Modal title={about.assignment ? "Give this item back?" : "Discard this recording?"} onClose={onClose}>
      <p>Its steps and notes are deleted. To keep them for later, just leave this page.</p>
      {about.assignment && (
        <label>
          To flag it for the lead, say what is wrong with it
          <textarea rows={2} maxLength={10_000} value={note} onChange={(event) => setNote(event.target.value)} />
        </label>
      )}
      <Problem error={leave.error} />
      <footer>
        <button type="button" onClick={onClose}>
          Keep
        </button>
        {about.assignment && (
          <button type="button" disabled={!note.trim()} onClick={() => leave.mutate("flag")}>
            Flag
          </button>
        )}
        <button type="button" className="primary" onClick={() => leave.mutate(about.assignment && "skip")}>
          {about.assignment ? "Skip" : "Discard"}
        </button>
      </footer>
    </Modal>
  );
}

const homeOf = ({ solution, title }: LiveView["about"]) => (solution ? title.replace(/^own/, "/make") : "/");
