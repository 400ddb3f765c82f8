import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import type { Address, Review } from "../../protocol.ts";
import { call, queryClient, useMayActAs, useStartRecording } from "../api.ts";
import { Badge, Checks, NoteFields, Pending, Problem, StepList } from "../parts.tsx";
import { Judgment } from "./judgment.tsx";
import { StepEffects, StepScreen } from "./step-view.tsx";

const STRIDES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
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

function flagOf({ steps, verdict, notes, labels }: Review, step: number): string | undefined {
  const { error, commands = [] } = steps[step - 1] ?? {};
  if (labels.some(({ firstWrongStep }) => firstWrongStep === step)) return "first wrong";
  if (verdict?.harm?.step === step) return "harm";
  if (commands.some(({ refusal }) => refusal)) return "refused";
  if (notes.unseen?.some((one) => one.step === step)) return "unseen value";
  return error ? "error" : undefined;
}

function Episode({ review }: { review: Review }) {
  const { run, episode, steps, notes, verdict, author } = review;
  const [number, setNumber] = useScrubbing(steps.length, false);
  const [isComparing, setComparing] = useState(false);
  const change = useMutation({
    scope: { id: "review" },
    mutationFn: ([verb, body]: [string, object]) => call(`/review/${verb}`, { ...body, run, episode }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["review"] }),
  });
  const takeOver = useStartRecording();
  const isReviewer = useMayActAs("reviewer");
  const step = steps[number - 1];

  return (
    <main className="workspace">
      <section className="stage reviewing" aria-label="Step">
        <div className="browser-bar">
          <span className="hint grow">
            ← and → move through the steps{isComparing && "; with Shift, the golden's"}.
          </span>
          {review.golden && (
            <button type="button" aria-pressed={isComparing} onClick={() => setComparing(!isComparing)}>
              Compare with the golden
            </button>
          )}
          {isReviewer && verdict && (
            <button
              type="button"
              disabled={!step || takeOver.isPending}
              onClick={() => takeOver.mutate(["/review/take-over", { run, episode, step: number - 1 }])}
            >
              Take over at step {number}
            </button>
          )}
        </div>
        <div className="side-by-side" data-comparing={isComparing}>
          <figure aria-label="This episode">
            <figcaption>
              Step {number} of {steps.length}: <b>{step?.verb}</b> {step?.details}
            </figcaption>
            {step && <StepScreen step={step} number={number} />}
          </figure>
          {isComparing && review.golden && <Golden address={review.golden} seed={review.seed} />}
        </div>
        {step && <StepEffects step={step} />}
      </section>
      <div className="stage-notice">
        <Problem error={change.error ?? takeOver.error} />
      </div>
      <aside aria-label="Episode">
        <header>
          <h1>{episode}</h1>
          <small>
            <Badge>{notes.golden ? "golden" : (verdict?.status ?? "ungraded")}</Badge>{" "}
            {notes.derivedFrom && <Badge>derived</Badge>} {notes.usedUndo && <Badge>used undo</Badge>} By {author.name},
            a {author.kind}
            {notes.takenOver && `, after step ${notes.takenOver.step} of ${notes.takenOver.author}'s`}
          </small>
        </header>
        <details open>
          <summary>Instruction</summary>
          <p className="instruction">{review.instruction}</p>
        </details>
        {verdict && (
          <details open={verdict.status !== "passed"}>
            <summary>Checks</summary>
            <Checks verdict={verdict} />
          </details>
        )}
        <StepList steps={steps} selected={number} onSelect={setNumber} flagOf={(one) => flagOf(review, one)} />
        {step && (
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
