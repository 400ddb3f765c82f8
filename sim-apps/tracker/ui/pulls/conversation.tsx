import { Plus, Undo2 } from "lucide-react";
import { isPending } from "../../vocabulary.ts";
import { announce, client, type Result } from "../client.ts";
import { userChoices } from "../issues/choices.tsx";
import { CommentCard, Discussion, Prose } from "../parts/discussion.tsx";
import { Mark, Person, Reference, When } from "../parts/marks.tsx";
import { Picker } from "../parts/picker.tsx";
import { byId, useWorkspace } from "../shell/workspace.ts";
import { MergeBox } from "./actions.tsx";

type Pull = Result<"pull">;

function cardsOf({ comments, reviews, head }: Pull) {
  const commentCards = comments.map((comment) => {
    const { anchor } = comment;
    const place = anchor && `${anchor.path}:${anchor.line}${anchor.commitId === head ? "" : " (outdated)"}`;
    return { ...comment, node: <CommentCard comment={comment}>{place && <code>{place}</code>}</CommentCard> };
  });
  const reviewCards = reviews.map(({ id, at, authorId, verdict, body, commitId }) => ({
    ...{ id, at },
    node: (
      <article className="card" aria-label="Review">
        <div className="line card-head">
          <Person id={authorId} />
          <When at={at} />
          <Mark of={verdict === "Approved" && commitId !== head ? "Stale approval" : verdict} />
        </div>
        {body && <Prose text={body} />}
      </article>
    ),
  }));
  return [...commentCards, ...reviewCards];
}

function Sidebar({ pull }: { pull: Pull }) {
  const { users, repositories } = useWorkspace();
  const { id: pullId, reviewerIds, standings, possibleReviewerIds } = pull;
  const toggleReviewer = (userId: string, name: string) => {
    const was = reviewerIds.includes(userId);
    const request = (requested: boolean) => client.command("requestReview", { pullId, userId, requested });
    announce(request(!was), was ? `${name} is no longer asked.` : `Asked ${name} for a review.`, () => request(was));
  };
  return (
    <aside className="properties" aria-label="Properties">
      <section aria-label="Reviewers">
        <h3>Reviewers</h3>
        <ul className="stacked">
          {standings.map(({ userId, standing }) => (
            <li key={userId}>
              <Person id={userId} /> <Mark of={standing} />
            </li>
          ))}
        </ul>
        {standings.length === 0 && <p className="muted">Nobody has been asked.</p>}
        {pull.mayManage && isPending(pull.state) && (
          <Picker
            {...{ label: "Reviewer", chosen: reviewerIds, onPick: toggleReviewer }}
            choices={userChoices(users.filter(({ id }) => possibleReviewerIds.includes(id)))}
          >
            <Plus size={14} aria-hidden /> Reviewer
          </Picker>
        )}
      </section>
      <section aria-label="Checks">
        <h3>Checks</h3>
        <ul>
          {pull.commits.at(-1)?.checks.map(({ name, result, summary }) => (
            <li key={name} className="check">
              <code>{name}</code> <Mark of={result} />
              {result !== "Passed" && <small className="muted">{summary}</small>}
            </li>
          ))}
        </ul>
      </section>
      <section aria-label="Maintainers">
        <h3>Maintainers</h3>
        <ul className="stacked">
          {byId(repositories, pull.repositoryId).maintainerIds.map((id) => (
            <li key={id}>
              <Person id={id} />
            </li>
          ))}
        </ul>
      </section>
    </aside>
  );
}

export function Conversation({ pull }: { pull: Pull }) {
  const { id, description, authorId, createdAt, commits } = pull;
  const activity = [
    ...commits.map(({ id, at, authorId, hash, message }) => ({
      id,
      at,
      actorId: authorId,
      text: `pushed ${hash} “${message}”`,
    })),
    { id, at: createdAt, actorId: authorId, text: "opened this" },
    ...pull.activity,
  ];
  return (
    <div className="scroll detail">
      <div className="detail-main">
        {pull.links["Reverted by"].length > 0 && (
          <p className="note">
            <Undo2 size={14} aria-hidden /> This was reverted, so its changes are no longer on main.
          </p>
        )}
        {description && <Prose text={description} />}
        {Object.entries({ ...pull.links, Issues: pull.issues })
          .filter(([, others]) => others.length > 0)
          .map(([kind, others]) => (
            <section key={kind} aria-label={kind}>
              <h3>{kind}</h3>
              <ul className="references">
                {others.map((other) => (
                  <li key={other.id}>
                    <Reference to={other} />
                  </li>
                ))}
              </ul>
            </section>
          ))}
        {isPending(pull.state) && <MergeBox pull={pull} />}
        <Discussion subjectId={id} activity={activity} cards={cardsOf(pull)} />
      </div>
      <Sidebar pull={pull} />
    </div>
  );
}
