import { Fragment, useState } from "react";
import { client, type Result } from "../client.ts";
import { CommentCard, Composer } from "../parts/discussion.tsx";
import { Empty, Loaded } from "../parts/states.tsx";

type Pull = Result<"pull">;
type File = Result<"diff">[number];
type Line = File["hunks"][number]["lines"][number];

function DiffLine({ pull, path, line, isWhole }: { pull: Pull; path: string; line: Line; isWhole: boolean }) {
  const [writing, setWriting] = useState(false);
  const place =
    line.new === null ? ({ side: "old", line: line.old ?? 0 } as const) : ({ side: "new", line: line.new } as const);
  const sign = (line.old === null && "+") || (line.new === null && "-") || " ";
  const comments = pull.comments.filter(
    ({ anchor }) =>
      isWhole &&
      anchor?.commitId === pull.head &&
      anchor.path === path &&
      anchor.side === place.side &&
      anchor.line === place.line,
  );
  const name = `${place.side === "old" ? "removed " : ""}line ${place.line}`;
  return (
    <>
      <tr data-sign={sign}>
        <td className="number">{line.old}</td>
        <td className="number">{line.new}</td>
        <td className="gutter">
          {isWhole && <button type="button" aria-label={`Comment on ${name}`} onClick={() => setWriting(true)} />}
        </td>
        <td className="code">{`${sign} ${line.text}`}</td>
      </tr>
      {(writing || comments.length > 0) && (
        <tr>
          <td colSpan={4} className="thread">
            {comments.map((comment) => (
              <CommentCard key={comment.id} comment={comment} />
            ))}
            {writing && (
              <Composer
                {...{ label: `Your comment on ${name}`, action: "Add comment", onClose: () => setWriting(false) }}
                onSubmit={(body) => client.command("commentOnLine", { pullId: pull.id, path, ...place, body })}
              />
            )}
          </td>
        </tr>
      )}
    </>
  );
}

/** Lines take comments only in the whole pull request's diff, since one commit's numbers them otherwise. */
export function DiffView({ pull, hash }: { pull: Pull; hash: string }) {
  return (
    <Loaded query={client.useQuery("diff", { pullId: pull.id, hash })}>
      {(files) => (
        <>
          {hash && <p className="muted">{`Showing only commit ${hash}.`}</p>}
          {files.length === 0 && <Empty title="These commits cancel each other out" />}
          {files.map(({ path, hunks, added, removed }) => (
            <section key={path} className="file" aria-label={path}>
              <div className="line file-head">
                <h3 className="grow">{path}</h3>
                <span className="good">{`+${added}`}</span>
                <span className="bad">{`−${removed}`}</span>
              </div>
              <table className="source">
                <tbody>
                  {hunks.map(({ heading, lines }) => (
                    <Fragment key={heading}>
                      <tr className="hunk">
                        <td colSpan={4}>{heading}</td>
                      </tr>
                      {lines.map((line) => (
                        <DiffLine key={`${line.old} ${line.new}`} {...{ pull, path, line }} isWhole={hash === ""} />
                      ))}
                    </Fragment>
                  ))}
                </tbody>
              </table>
            </section>
          ))}
        </>
      )}
    </Loaded>
  );
}
