import { actionSchema, type Point } from "../../core/contracts/action.ts";
import type { SavedStep } from "../../core/contracts/trajectory.ts";
import type { CheckResult } from "../../core/contracts/verdict.ts";
import { describeAction, type StepKind } from "./describe-action.ts";

type Seen = NonNullable<SavedStep["observation"]>;

function Arrow({ path }: { path: readonly Point[] }) {
  return <polyline className="path" points={path.map(({ x, y }) => `${x},${y}`).join(" ")} markerEnd="url(#arrow)" />;
}

/** The action, drawn in the pixels of the screenshot that the agent chose it from. */
function Drawing({ step, seen }: { step: SavedStep; seen: Seen }) {
  const action = actionSchema.safeParse(step.action).data;
  const [point] = step.points;
  if (!action || !point) return null;
  const target = "target" in action ? action.target : action.type === "drag" ? action.from : undefined;
  const box = target && "ref" in target ? seen.elements?.find(({ ref }) => ref === target.ref)?.box : undefined;
  const reach = (distance = 0) => Math.sign(distance) * Math.min(200, Math.max(90, Math.abs(distance)));
  return (
    <>
      {box && <rect className="target" {...box} rx={6} />}
      {action.type === "drag" && <Arrow path={step.points} />}
      {action.type === "scroll" && (
        <Arrow path={[point, { x: point.x + reach(action.dx), y: point.y + reach(action.dy) }]} />
      )}
      <circle className="point" cx={point.x} cy={point.y} r={16} />
    </>
  );
}

/** The milestones that a step reached, the gates that it broke and its progress reward. */
function Marks({ step: { index, progress }, checks }: { step: SavedStep; checks: readonly CheckResult[] }) {
  const decided = checks.filter(({ step }) => step === index);
  if (decided.length === 0 && !progress) return null;
  return (
    <p className="marks">
      {decided.map(({ name, passed }) => (
        <span key={name} className={`badge ${passed ? "passed" : "failed"}`}>
          {passed ? "reached" : "broke"} {name}
        </span>
      ))}
      {progress ? <span className="muted">{`progress ${progress > 0 ? "+" : "−"}${Math.abs(progress)}`}</span> : null}
    </p>
  );
}

interface Shared {
  readonly checks: readonly CheckResult[];
  readonly blobs: string;
  readonly kind: StepKind;
}

function Frame({ seen, step, checks, blobs, kind }: Shared & { seen: Seen; step: SavedStep | undefined }) {
  const { screenshot } = seen;
  const isFilm = kind === "frames";
  const { verb, details } =
    step && !isFilm
      ? describeAction(step.action, seen.elements, step.hits)
      : { verb: step ? "" : "last screen", details: "" };
  const commands = step?.audit.filter(({ effect, outcome }) => effect !== "incidental" || outcome === "refused") ?? [];
  return (
    <figure className="frame">
      {screenshot ? (
        <button type="button" className="shot">
          <img
            src={`${blobs}/${screenshot.file}`}
            width={screenshot.width}
            height={screenshot.height}
            alt={step ? `The screen before step ${step.index}` : "The last screen"}
            loading="lazy"
          />
          <svg viewBox={`0 0 ${screenshot.width} ${screenshot.height}`} aria-hidden="true">
            {step && <Drawing step={step} seen={seen} />}
          </svg>
          {step && !isFilm && step.points.length === 0 && <span className="keys">{`${verb} ${details}`}</span>}
        </button>
      ) : (
        <pre className="shot text">{seen.text?.slice(0, 1500) ?? seen.url}</pre>
      )}
      <figcaption>
        <p>
          {step && <span className="index">{step.index}</span>} <b>{verb}</b> {details}
        </p>
        {step?.reasoning && <p className="reasoning">{step.reasoning}</p>}
        {step?.observation?.error && <p className="problem">{step.observation.error}</p>}
        {step?.reply && step.observation?.error && step.reply !== step.reasoning && (
          <p className="reasoning">
            <code>{step.reply}</code>
          </p>
        )}
        {commands.map(({ command, refusal, source }, index) => (
          <p key={index} className={refusal ? "problem" : "command"}>
            <code>{command}</code>
            {source === "world" && " by someone else"}
            {refusal && ` refused under ${refusal.rule}: ${refusal.message}`}
          </p>
        ))}
        {step && <Marks step={step} checks={checks} />}
      </figcaption>
    </figure>
  );
}

/** Each action on the screen from before it, and then the last screen. A tool call goes with its own result. */
export function Filmstrip({ steps, ...shared }: Shared & { steps: readonly SavedStep[] }) {
  const isCalls = shared.kind === "calls";
  const finished = actionSchema.safeParse(steps.at(-1)?.action).data?.type === "finish";
  return (
    <div className="filmstrip">
      {(finished || isCalls ? steps.slice(0, -1) : steps).map(({ index, observation }) => {
        const step = steps[index + 1];
        const seen = isCalls ? step?.observation : observation;
        return seen && <Frame key={index} seen={seen} step={step} {...shared} />;
      })}
    </div>
  );
}
