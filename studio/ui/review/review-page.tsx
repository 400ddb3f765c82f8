import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Link, useSearchParams } from "react-router";
import type { Address, Library, Review } from "../../protocol.ts";
import { call, queryClient, reviewPath, useMayActAs, useStartRecording } from "../api.ts";
import { Badge, Checks, NoteFields, Pending, Problem, StepList } from "../parts.tsx";
import { filtersIn, passes } from "./filters.ts";
import { Judgment } from "./judgment.tsx";
import { StepEffects, StepScreen, stopsOf } from "./step-view.tsx";

const STRIDES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

const KINDS = {
  actions: "",
  frames: "A film: the agent drove the browser itself. ",
  calls: "Tool calls and their results: the agent used no browser. ",
};

function useReview(address: Address | undefined) {
  const queryKey = ["review", address?.run, address?.episode];
  return useQuery({ queryKey, queryFn: () => call<Review>("/review", address), enabled: address !== undefined });
}

/** A step's number, moved by the arrow keys, with Shift or without as `shiftKey` says. */
function useScrubbing(count: number, shiftKey: boolean) {
  const [step, setStep] = useState(1);
  useEffect(() => {
    const scrub = (event: KeyboardEvent) => {
      const stride = STRIDES[event.key];
      const isElsewhere =
        (event.target as Element).closest("input, textarea, select, .effects, [role=dialog]") !== null;
      if (!stride || isElsewhere || event.shiftKey !== shiftKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      setStep((at) => Math.max(1, Math.min(count, at + stride)));
    };
    window.addEventListener("keydown", scrub);
    return () => window.removeEventListener("keydown", scrub);
  }, [count, shiftKey]);
  return [step, setStep] as const;
}

function Golden({ address, seed }: { address: Address; seed: number }) {
  const { data: golden, error } = useReview(address);
  const [number] = useScrubbing(golden?.steps.length ?? 1, true);
  const step = golden?.steps[number - 1];
  if (!golden || !step) return <Problem error={error} />;
  return (
    <figure aria-label="The golden">
      <figcaption>
        Golden{golden.seed !== seed && ` of seed ${golden.seed}`}, step {number} of {golden.steps.length}:{" "}
        <b>{step.verb}</b> {step.details}
      </figcaption>
      <StepScreen step={step} number={number} />
    </figure>
  );
}

function flagOf({ steps, grade, notes, labels }: Review, step: number): string | undefined {
  const { error, commands = [] } = steps[step - 1] ?? {};
  if (labels.some(({ firstWrongStep }) => firstWrongStep === step)) return "first wrong";
  if (grade?.harmStep === step) return "harm";
  if (commands.some(({ refusal }) => refusal)) return "refused";
  if (notes.unseen?.some((one) => one.step === step)) return "unseen value";
  return error ? "error" : undefined;
}

/** Leads to the next episode of the list that this one was opened from. That list is not fetched again for each. */
function NextEpisode({ run, episode }: Address) {
  const filters = filtersIn(useSearchParams()[0]);
  const listing = { queryKey: ["/library"], queryFn: () => call<Library>("/library"), refetchOnMount: false };
  const rows = useQuery(listing).data?.rows ?? [];
  const at = rows.findIndex((row) => row.run === run && row.episode === episode);
  const next = at >= 0 && rows.slice(at + 1).find((row) => passes(row, filters));
  return next ? (
    <Link className="button" to={reviewPath(next, filters)}>
      Next episode
    </Link>
  ) : null;
}

function About({ review: { episode, instruction, notes, grade, ending, author } }: { review: Review }) {
  const marks = { derived: notes.derivedFrom, "used undo": notes.usedUndo, "saw the checks": notes.sawChecks };
  return (
    <div className="about">
      <header>
        <h1>{episode}</h1>
        <small className="marks">
          <Badge>{notes.golden ? "golden" : (grade?.status ?? "ungraded")}</Badge>
          {Object.entries(marks).map(([mark, applies]) => applies && <Badge key={mark}>{mark}</Badge>)}
          By {author.name}, a {author.kind}
          {notes.takenOver && `, after step ${notes.takenOver.step} of ${notes.takenOver.author}'s`}
        </small>
      </header>
      <details open>
        <summary>Instruction</summary>
        <p className="instruction">{instruction}</p>
      </details>
      {(ending.answer || ending.infeasible) && (
        <details open>
          <summary>{ending.infeasible ? "Answer: it cannot be done" : "Answer"}</summary>
          <p className="said">{ending.answer}</p>
        </details>
      )}
      {grade && (
        <details open={grade.status !== "passed"}>
          <summary>
            Checks{" "}
            <small>{`${grade.checks.filter(({ passed }) => passed).length} of ${grade.checks.length} passed`}</small>
          </summary>
          <Checks grade={grade} />
        </details>
      )}
    </div>
  );
}

function Episode({ review }: { review: Review }) {
  const { run, episode, steps, notes, grade, kind } = review;
  const stops = stopsOf(review);
  const [number, setNumber] = useScrubbing(stops.length, false);
  const [isComparing, setComparing] = useState(false);
  const change = useMutation({
    scope: { id: "review" },
    mutationFn: ([verb, body]: [string, object]) => call(`/review/${verb}`, { ...body, run, episode }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["review"] }),
  });
  const takeOver = useStartRecording();
  const isReviewer = useMayActAs("reviewer");
  const [step, stop] = [steps[number - 1], stops[number - 1]];

  return (
    <main className="workspace">
      <section className="stage reviewing" aria-label="Step" data-comparing={isComparing}>
        <div className="browser-bar">
          <span className="hint grow">
            {KINDS[kind]}← and → move through the steps
            {isComparing && "; with Shift, the golden's"}.
          </span>
          {review.golden && (
            <button type="button" aria-pressed={isComparing} onClick={() => setComparing(!isComparing)}>
              Compare with the golden
            </button>
          )}
          {isReviewer && grade && kind === "actions" && step && (
            <button
              type="button"
              disabled={takeOver.isPending}
              onClick={() => takeOver.mutate(["/review/take-over", { run, episode, step: number - 1 }])}
            >
              Take over at step {number}
            </button>
          )}
          <NextEpisode run={run} episode={episode} />
        </div>
        <div className="side-by-side screens">
          <figure aria-label="This episode">
            <figcaption>
              {step && `Step ${number} of ${steps.length}: `}
              <b>{stop?.verb}</b> {stop?.details}
            </figcaption>
            {stop && <StepScreen step={stop} number={number} />}
          </figure>
          {isComparing && review.golden && <Golden address={review.golden} seed={review.seed} />}
        </div>
        <StepList steps={stops} selected={number} onSelect={setNumber} flagOf={(one) => flagOf(review, one)} />
        <StepEffects review={review} number={number} />
      </section>
      <div className="stage-notice">
        <Problem error={change.error ?? takeOver.error} />
      </div>
      <aside aria-label="Episode">
        <About review={review} />
        {step && kind === "actions" && (
          <NoteFields
            key={number}
            step={number}
            note={step}
            onChange={(note) => change.mutate(["note", { step: number, note }])}
          />
        )}
        {notes.review && (
          <p className="caution">
            {notes.review.decision === "approved" ? "Approved" : "Rejected"} by {notes.review.by}. {notes.review.note}
          </p>
        )}
        {isReviewer && <Judgment review={review} step={number} save={(verb, body) => change.mutate([verb, body])} />}
      </aside>
    </main>
  );
}

export function ReviewPage() {
  const [params] = useSearchParams();
  const { data, error } = useReview({ run: params.get("run") ?? "", episode: params.get("episode") ?? "" });
  return data ? <Episode key={params.toString()} review={data} /> : <Pending error={error} />;
}
