import { useId, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { MergeKind } from "../../shared/fields.ts";
import { client } from "../client.ts";
import { Lookup } from "../forms/lookup.tsx";
import { Loaded } from "../parts/states.tsx";
import { mergePath } from "../paths.ts";
import { Dialog, DialogFooter } from "../shell/dialogs.tsx";
import { Reasons } from "./reasons.tsx";

export function FindDuplicates({ kind, id, name }: { kind: MergeKind; id: string; name: string }) {
  const navigate = useNavigate();
  const [text, setText] = useState("");
  const inputId = useId();
  const label = `Compare with any ${kind}`;
  return (
    <Dialog wide title="Find duplicates">
      <div className="modal-body">
        <div className="field">
          <label htmlFor={inputId}>{label}</label>
          <Lookup
            label={label}
            scope={{ kinds: [kind], exceptId: id }}
            draft={text}
            input={{ id: inputId }}
            onChange={(draft) =>
              typeof draft === "string" ? setText(draft) : void navigate(mergePath(kind, [id, draft.id]))
            }
          />
        </div>
        <Loaded query={client.useQuery("duplicatesOf", { kind, id })}>
          {(matches) => (
            <>
              <p className="muted">
                {matches.length > 0 ? `These ${kind}s resemble ` : `No other ${kind} resembles `}
                <bdi>{name}</bdi>.
              </p>
              <ul className="choices">
                {matches.map((match) => (
                  <li key={match.id} className="choice">
                    <span className="grow">
                      <strong dir="auto">{match.name}</strong> <small>{match.detail}</small>
                      <Reasons reasons={match.reasons} />
                    </span>
                    <Link
                      to={mergePath(kind, [id, match.id])}
                      className="button button-small"
                      aria-label={`Compare with ${match.name}, ${match.detail}`}
                    >
                      Compare
                    </Link>
                  </li>
                ))}
              </ul>
            </>
          )}
        </Loaded>
      </div>
      <DialogFooter />
    </Dialog>
  );
}
