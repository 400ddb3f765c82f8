import { useId, useState } from "react";
import { announce } from "../actions/announce.ts";
import { client, useMailbox } from "../client.ts";
import { Button } from "../widgets/buttons.tsx";
import { FieldError, useSubmit } from "../widgets/fields.tsx";

export function SignatureSection() {
  const id = useId();
  const saved = useMailbox().signature;
  const [signature, setSignature] = useState(saved);
  const { submit, failure } = useSubmit(async () => {
    await client.command("setSignature", { signature });
    announce("Signature saved.");
  });
  return (
    <form className="signature-form" onSubmit={submit}>
      <div className="settings-intro">
        <p>Your signature goes under every message that you send. Leave it empty to send none.</p>
      </div>
      <div className="field">
        <label htmlFor={id}>Signature</label>
        <textarea
          id={id}
          className="input"
          rows={7}
          dir="auto"
          spellCheck={false}
          aria-invalid={failure ? true : undefined}
          value={signature}
          onChange={(event) => setSignature(event.target.value)}
        />
        <FieldError message={failure?.message} />
      </div>
      <div className="check-row">
        <Button type="submit" tone="primary">
          Save signature
        </Button>
        {signature.trim() !== saved && <span className="muted">Not saved yet</span>}
      </div>
    </form>
  );
}
