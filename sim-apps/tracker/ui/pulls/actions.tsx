import { Ellipsis, GitMerge } from "lucide-react";
import { useState } from "react";
import { Menu, MenuItem } from "../../../kit/ui/menu.tsx";
import { toast } from "../../../kit/ui/toast.tsx";
import { isPending, VERDICTS, type Verdict } from "../../vocabulary.ts";
import { announce, client, type Result } from "../client.ts";
import { FormDialog, TextField } from "../parts/forms.tsx";
import { Glyph } from "../parts/marks.tsx";
import { useWorkspace } from "../shell/workspace.ts";

type Pull = Result<"pull">;

const VERDICT_CHOICES = {
  Commented: ["Comment", "Give feedback without a verdict."],
  Approved: ["Approve", "Let these changes be merged."],
  "Changes requested": ["Request changes", "Hold up the merge until you approve."],
};

function ReviewDialog({ pull, onClose }: { pull: Pull; onClose(): void }) {
  const [verdict, setVerdict] = useState<Verdict>("Commented");
  const [body, setBody] = useState("");
  const submit = async () => {
    await client.command("reviewPull", { pullId: pull.id, verdict, body });
    toast({ message: `Review of #${pull.number} submitted: ${verdict.toLowerCase()}.` });
  };
  return (
    <FormDialog title={`Review #${pull.number}`} action="Submit review" onSubmit={submit} onClose={onClose}>
      <TextField label="Summary" rows={4} value={body} onChange={setBody} />
      <div className="form" role="radiogroup" aria-label="Verdict">
        {VERDICTS.map((one) => (
          <label key={one} className="line">
            <input type="radio" name="verdict" checked={one === verdict} onChange={() => setVerdict(one)} />
            <strong>{VERDICT_CHOICES[one][0]}</strong> <span className="muted">{VERDICT_CHOICES[one][1]}</span>
          </label>
        ))}
      </div>
      <p className="muted">A submitted review can’t be withdrawn.</p>
    </FormDialog>
  );
}

const STATE_CHANGES = { Open: "Open for review", Draft: "Convert to draft", Closed: "Close without merging" };

export function PullActions({ pull }: { pull: Pull }) {
  const { me } = useWorkspace();
  const [reviewing, setReviewing] = useState(false);
  const { id, number, state: was } = pull;
  if (was === "Merged") return null;
  const setState = (state: typeof was) => client.command("setPullState", { id, state });
  const trigger = (
    <button type="button" className="icon-button" aria-label="More actions">
      <Ellipsis size={16} aria-hidden />
    </button>
  );
  return (
    <>
      {isPending(was) && pull.possibleReviewerIds.includes(me.id) && (
        <button type="button" className="button primary" onClick={() => setReviewing(true)}>
          Review changes
        </button>
      )}
      {pull.mayManage && (
        <Menu trigger={trigger} align="end">
          {(["Open", "Draft", "Closed"] as const)
            .filter((state) => state !== was)
            .map((state) => (
              <MenuItem
                key={state}
                onSelect={() =>
                  announce(setState(state), `#${number} is now ${state.toLowerCase()}.`, () => setState(was))
                }
              >
                {STATE_CHANGES[state]}
              </MenuItem>
            ))}
        </Menu>
      )}
      {reviewing && <ReviewDialog pull={pull} onClose={() => setReviewing(false)} />}
    </>
  );
}

export function MergeBox({ pull: { id, number, requirements, issues } }: { pull: Pull }) {
  const [confirming, setConfirming] = useState(false);
  const isReady = requirements.every(({ met }) => met);
  const merge = async () => {
    await client.command("mergePull", { id });
    toast({ message: `#${number} merged into main.` });
  };
  return (
    <section className="card merge-box" aria-label="Merging" data-ready={isReady}>
      <div className="grow">
        <h3>{isReady ? "Ready to merge" : "Merging is blocked"}</h3>
        <ul>
          {requirements.map(({ rule, met, text }) => (
            <li key={rule} className="line">
              <Glyph of={met ? "Passed" : "Failed"} />
              <span className="visually-hidden">{met ? "Met: " : "Not met: "}</span>
              {text}
            </li>
          ))}
        </ul>
      </div>
      <button type="button" className="button primary" disabled={!isReady} onClick={() => setConfirming(true)}>
        <GitMerge size={14} aria-hidden /> Merge
      </button>
      {confirming && (
        <FormDialog
          title={`Merge #${number} into main?`}
          action="Confirm merge"
          onSubmit={merge}
          onClose={() => setConfirming(false)}
        >
          <p>
            It is released today, and a merge can’t be undone here.
            {issues.length > 0 && ` ${issues.map(({ key }) => key).join(" and ")} will be marked Done.`}
          </p>
        </FormDialog>
      )}
    </section>
  );
}
