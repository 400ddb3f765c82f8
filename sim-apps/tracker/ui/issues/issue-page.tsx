import { ChevronDown, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { Menu, MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import { toast } from "../../../kit/ui/toast.tsx";
import { client, type Result } from "../client.ts";
import { CommentCard, Discussion, Prose } from "../parts/discussion.tsx";
import { FormDialog, TextField } from "../parts/forms.tsx";
import { PageHeader } from "../parts/layout.tsx";
import { Reference } from "../parts/marks.tsx";
import { Loaded } from "../parts/states.tsx";
import { byId, useWorkspace } from "../shell/workspace.ts";
import { LinkDialog, Links } from "./links.tsx";
import { NewIssue } from "./new-issue.tsx";
import { Properties } from "./properties.tsx";

type Issue = Result<"issue">;

const LINKS = ["Blocked by", "Blocks", "Related to", "Sub-issue of", "Duplicate of"] as const;

function EditDialog({ issue, onClose }: { issue: Issue; onClose(): void }) {
  const [title, setTitle] = useState(issue.title);
  const [description, setDescription] = useState(issue.description ?? "");
  const save = () => client.command("rewordIssue", { id: issue.id, title, description });
  return (
    <FormDialog title={`Edit ${issue.key}`} action="Save" onSubmit={save} onClose={onClose}>
      <TextField label="Title" value={title} onChange={setTitle} />
      <TextField label="Description" rows={9} value={description} onChange={setDescription} />
    </FormDialog>
  );
}

function Actions({ issue }: { issue: Issue }) {
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = () => setDialog(undefined);
  const remove = async () => {
    await client.command("deleteIssue", { id: issue.id });
    toast({ message: `${issue.key} deleted.` });
    await navigate("/", { replace: true });
  };
  const deletion = (
    <FormDialog title={`Delete ${issue.key}?`} action="Delete" danger onSubmit={remove} onClose={onClose}>
      <p>The issue and your comments on it can’t be brought back.</p>
    </FormDialog>
  );
  const trigger = (
    <button type="button" className="button">
      Mark as <ChevronDown size={13} aria-hidden />
    </button>
  );
  return (
    <>
      <button type="button" className="button" onClick={() => setDialog(<EditDialog {...{ issue, onClose }} />)}>
        <Pencil size={13} aria-hidden /> Edit
      </button>
      <Menu trigger={trigger} align="end">
        {LINKS.map((kind) => (
          <MenuItem key={kind} onSelect={() => setDialog(<LinkDialog {...{ issue, kind, onClose }} />)}>
            {kind}…
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem onSelect={() => setDialog(<NewIssue parent={issue} onClose={onClose} />)}>
          Parent of a new sub-issue…
        </MenuItem>
      </Menu>
      {issue.mayDelete && (
        <button type="button" className="icon-button" aria-label="Delete issue" onClick={() => setDialog(deletion)}>
          <Trash2 size={15} aria-hidden />
        </button>
      )}
      {dialog}
    </>
  );
}

function IssueView({ issue }: { issue: Issue }) {
  const { id, key, title, description, creatorId, createdAt, pulls, comments } = issue;
  const team = byId(useWorkspace().teams, issue.teamId);
  const filing = { id, actorId: creatorId, at: createdAt, text: "filed this" };
  return (
    <>
      <PageHeader
        title={key}
        tabTitle={`${key} ${title}`}
        parent={{ label: team.name, to: `/teams/${team.key}/issues` }}
      >
        {issue.mayCorrect && <Actions issue={issue} />}
      </PageHeader>
      <div className="scroll detail">
        <div className="detail-main">
          <section aria-label="Description">
            <h2 dir="auto">{title}</h2>
            {description ? <Prose text={description} /> : <p className="muted">No description.</p>}
          </section>
          <Links issue={issue} />
          {pulls.length > 0 && (
            <section aria-label="Pull requests">
              <h3>Pull requests</h3>
              <ul className="references">
                {pulls.map((pull) => (
                  <li key={pull.id}>
                    <Reference to={pull} />
                  </li>
                ))}
              </ul>
            </section>
          )}
          <Discussion
            subjectId={id}
            activity={[filing, ...issue.activity]}
            cards={comments.map((comment) => ({ ...comment, node: <CommentCard comment={comment} /> }))}
          />
        </div>
        <Properties issue={issue} />
      </div>
    </>
  );
}

export function IssuePage() {
  const { key = "" } = useParams();
  return <Loaded query={client.useQuery("issue", { key })}>{(issue) => <IssueView issue={issue} />}</Loaded>;
}
