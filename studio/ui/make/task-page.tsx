import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useParams } from "react-router";
import { countOf } from "../../../sim-apps/kit/format.ts";
import type { MadeView, Wording } from "../../protocol.ts";
import { call, queryClient, useStartRecording } from "../api.ts";
import { Choice, Field, submitting } from "../forms.tsx";
import { Badge, Pending, Problem } from "../parts.tsx";
import { ExpectationCard } from "./expectations.tsx";

function Findings({ made: { checked, seed }, isStale }: { made: MadeView; isStale: boolean }) {
  if (!checked) return null;
  const { faults, cases, mutants, file, solvedBy } = checked;
  const tried = `${countOf(cases, "case")} and ${countOf(mutants, "altered solution")}`;
  return (
    <section className="stack" role="status">
      <p className="outcome" data-good={faults.length === 0 && !isStale}>
        {isStale
          ? "These findings are of an earlier version of the task."
          : faults.length === 0
            ? `No fault was found in ${tried}.`
            : "The check found faults. Mend them, and check again."}
      </p>
      {faults.map((fault) => (
        <p key={fault} className="caution">
          {fault}
        </p>
      ))}
      <p>
        This task holds for seed {seed} alone.{" "}
        {solvedBy
          ? `${solvedBy} solved it from the instruction.`
          : "It is a draft until someone else solves it from the instruction."}{" "}
        Its file is <code>{file}</code>.
      </p>
    </section>
  );
}

function Solutions({ made, forget }: { made: MadeView; forget(name: string): void }) {
  const start = useStartRecording();
  const record = (solution: object) => start.mutate([`/tasks/${made.name}/record`, solution]);
  const hasReference = made.solutions.some(({ role }) => role === "reference");
  return (
    <section>
      <h2>Solutions</h2>
      <p className="hint">Record a likely mistake, which must fail, and any other right way, which must pass.</p>
      <ul className="rows" aria-label="Solutions">
        <li>
          <div>
            {hasReference
              ? "Your demonstration. Recording it again drafts the changes anew."
              : "No demonstration is saved yet."}
          </div>
          <Badge>reference</Badge>
          <button
            type="button"
            disabled={start.isPending}
            onClick={() => record({ role: "reference", name: "reference" })}
          >
            Record again
          </button>
        </li>
        {made.solutions
          .filter(({ role }) => role !== "reference")
          .map(({ role, name, steps }) => (
            <li key={name}>
              <div>
                {name} <small>{countOf(steps, "step")}</small>
              </div>
              <Badge>{role}</Badge>
              <button type="button" aria-label={`Remove ${name}`} onClick={() => forget(name)}>
                Remove
              </button>
            </li>
          ))}
      </ul>
      <form className="filters" onSubmit={submitting((solution) => record(solution))}>
        <Choice label="Kind" name="role" options={{ wrong: "A mistake", alternative: "Another right way" }} />
        <Field
          label="What it does"
          className="grow"
          name="name"
          maxLength={200}
          placeholder="picks the older one"
          required
        />
        <button type="submit" disabled={start.isPending}>
          Record it
        </button>
      </form>
      <Problem error={start.error} />
    </section>
  );
}

function Task({ made }: { made: MadeView }) {
  const { name, drafted, names } = made;
  const [wording, setWording] = useState<Wording>({
    instruction: made.instruction,
    expectations: made.expectations,
    answer: made.answer,
  });
  const [isSaved, setSaved] = useState(true);
  const ask = async (verb: string, body?: object) =>
    queryClient.setQueryData(["made", name], await call<MadeView>(`/tasks/${name}/${verb}`, body));
  // One scope, so that the calls arrive in the order in which they were made.
  const scope = { id: name };
  const change = useMutation({ mutationFn: ([verb, body]: [string, object]) => ask(verb, body), scope });
  const check = useMutation({
    mutationFn: () => ask("word", wording).then(() => ask("check")),
    onSuccess: () => setSaved(true),
    scope,
  });
  const findings = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (check.isSuccess || check.isError) findings.current?.scrollIntoView({ block: "nearest" });
  }, [check.isSuccess, check.isError]);
  const edit = (part: Partial<Wording>) => {
    setWording({ ...wording, ...part });
    setSaved(false);
  };
  const isStale = !isSaved || change.isPending || check.isPending || made.standing === "unchecked";
  const save = () => {
    if (!isSaved) change.mutate(["word", wording]);
    setSaved(true);
  };

  return (
    <main className="page">
      <h1>
        own/{name} <Badge>{isStale ? "unchecked" : made.standing}</Badge>
      </h1>
      <p className="lead">An agent gets only the instruction, so state in it all that you require below.</p>
      <fieldset className="stack" onBlur={save} disabled={check.isPending}>
        <label>
          Instruction
          <textarea
            rows={3}
            maxLength={10_000}
            value={wording.instruction}
            onChange={(event) => edit({ instruction: event.target.value })}
          />
        </label>
        <h2>What counts</h2>
        <p className="hint">
          Untick a change that is only allowed, and loosen any wording that is free. Any other change fails.
        </p>
        <ul className="rows" aria-label="What counts">
          {[...wording.expectations.entries()].map(([index, expectation]) => (
            <ExpectationCard
              key={index}
              {...{ expectation, names }}
              drafted={drafted[index]}
              onChange={(next) =>
                edit({ expectations: wording.expectations.map((one, at) => (at === index ? next : one)) })
              }
            />
          ))}
          {wording.expectations.length === 0 && <li>The demonstration changed nothing that is graded.</li>}
        </ul>
        <Field
          label="The right answer, if you ask for one. A figure, day, address or code passes in any sentence; other text must be the whole answer."
          value={wording.answer}
          maxLength={10_000}
          onChange={(event) => edit({ answer: event.target.value })}
        />
      </fieldset>
      <Solutions made={made} forget={(solution) => change.mutate(["forget", { solution }])} />
      <footer>
        <button type="button" className="primary" disabled={check.isPending} onClick={() => check.mutate()}>
          {check.isPending ? "Trying to fool the checks…" : "Check and write the task"}
        </button>
      </footer>
      <div className="stack" ref={findings}>
        <Problem error={check.error ?? change.error} />
        <Findings made={made} isStale={isStale} />
      </div>
    </main>
  );
}

export function TaskPage() {
  const { name = "" } = useParams();
  const { data, error } = useQuery({
    queryKey: ["made", name],
    queryFn: () => call<MadeView>(`/tasks/${encodeURIComponent(name)}/view`),
    // The form starts from it, and a new demonstration changes it.
    gcTime: 0,
  });
  return data ? <Task key={name} made={data} /> : <Pending error={error} />;
}
