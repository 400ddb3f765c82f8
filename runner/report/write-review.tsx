import { join, posix, relative, sep } from "node:path";
import { renderToStaticMarkup } from "react-dom/server";
import type { Task } from "../../core/task.ts";
import { writeWhole } from "../../recorder/files.ts";
import { EvidenceReader, readTrajectory, type Trajectory } from "../../recorder/trajectory.ts";
import { stepKindOf } from "./describe-action.ts";
import { Filmstrip } from "./filmstrip.tsx";
import { pageOf } from "./page.ts";
import { RecordWords } from "./record-words.ts";
import { StateDiff } from "./state-diff.tsx";
import { Value } from "./value.tsx";

export const REVIEW_FILE = "review.html";

export interface Reviewed {
  readonly id: string;
  readonly anchor: string;
  /** Its trajectory's folder. */
  readonly dir: string;
}

interface Shown {
  readonly episode: Reviewed;
  readonly trajectory: Trajectory;
  readonly blobs: string;
  readonly apps: Task["apps"];
  readonly words: RecordWords;
}

/** What the agent was asked, saw and did. Checks, progress rewards and the seed's obstacle would each tell the verdict. */
function BlindSection({ episode, trajectory: { manifest, steps, result }, blobs, apps, words }: Shown) {
  const { answer, infeasible } = result.ending;
  return (
    <details className="episode blind" id={episode.anchor}>
      <summary>
        <b>{episode.id}</b>
      </summary>
      <div className="body">
        <blockquote>{manifest.instruction}</blockquote>
        {infeasible && <p>The agent says that it cannot be done.</p>}
        {answer !== null && (
          <p>
            <b>Answer:</b> <Value value={answer} />
          </p>
        )}
        <h3>Steps</h3>
        <Filmstrip
          steps={steps.map((step) => ({ ...step, progress: undefined }))}
          checks={[]}
          blobs={blobs}
          kind={stepKindOf(manifest)}
        />
        <h3>State diff</h3>
        <StateDiff audit={steps.flatMap(({ audit }) => audit)} apps={apps} words={words} />
      </div>
    </details>
  );
}

async function* sections(runDir: string, episodes: readonly Reviewed[], tasks: readonly Task[]) {
  yield `<header><h1>Episodes to review</h1><p class="muted">No verdict is shown. Would the person who asked accept the work?</p></header>`;
  const reader = new EvidenceReader();
  for (const episode of episodes) {
    const trajectory = await readTrajectory(episode.dir);
    const apps = tasks.find(({ id }) => episode.id.startsWith(`${id}/`))?.apps ?? [];
    const blobs = posix.join(...relative(runDir, episode.dir).split(sep), trajectory.manifest.blobs);
    const words = await RecordWords.of(apps, trajectory, reader);
    yield renderToStaticMarkup(<BlindSection {...{ episode, trajectory, blobs, apps, words }} />);
  }
}

/** Writes a run's page for reviewers, which holds no verdict. Of a task that is not among `tasks`, it names records less well. */
export function writeReview(runDir: string, episodes: readonly Reviewed[], tasks: readonly Task[]): Promise<void> {
  return writeWhole(join(runDir, REVIEW_FILE), pageOf("workgym review", sections(runDir, episodes, tasks)));
}
