import { useMutation, useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { countOf } from "../../../sim-apps/kit/format.ts";
import { ITEM_STATES, type Progress } from "../../protocol.ts";
import { call, reviewPath, useHome, useMayActAs } from "../api.ts";
import { DifficultyAndLook, Field, submitting } from "../forms.tsx";
import { Badge, Pending, Problem } from "../parts.tsx";
import { People, refreshTeam } from "./people.tsx";

const REFRESH_MS = 10_000;
const MAX_SHOWN = 50;

type Item = Progress["items"][number] & { index: number };

function Batch({ name, items, reopen }: { name: string; items: Item[]; reopen?(index: number): void }) {
  const counts = ITEM_STATES.map((state) => ({ state, count: items.filter((one) => one.state === state).length }));
  const present = counts.filter(({ count }) => count > 0);
  const inHand = items.filter(({ state, skippedBy }) =>
    state === "open" ? skippedBy.length > 0 : state !== "approved",
  );
  return (
    <section className="rows" aria-label={`Batch ${name}`}>
      <header>
        <h2>
          {name} <small>{countOf(items.length, "item")}</small>
        </h2>
        <div className="meter" aria-hidden>
          {present.map(({ state, count }) => (
            <span key={state} data-state={state} style={{ flex: count }} />
          ))}
        </div>
        <small>{present.map(({ state, count }) => `${count} ${state}`).join(" · ")}</small>
      </header>
      <ul>
        {inHand.slice(0, MAX_SHOWN).map(({ index, task, seed, state, expert, note, recording, skippedBy }) => (
          <li key={index}>
            <div>
              {recording ? <Link to={reviewPath(recording)}>{task}</Link> : <b>{task}</b>}
              <small>
                {[`Seed ${seed}`, expert, note, skippedBy.length > 0 && `skipped by ${skippedBy.join(", ")}`]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </div>
            <Badge>{state}</Badge>
            {reopen && state !== "recorded" && (
              <button type="button" onClick={() => reopen(index)}>
                Offer to all
              </button>
            )}
          </li>
        ))}
        {inHand.length > MAX_SHOWN && <li className="hint">And {inHand.length - MAX_SHOWN} more.</li>}
      </ul>
    </section>
  );
}

export function TeamPage() {
  const { data: progress, error } = useQuery({
    queryKey: ["/team"],
    queryFn: () => call<Progress>("/team"),
    refetchInterval: REFRESH_MS,
  });
  const looks = useHome().data?.looks;
  const isLead = useMayActAs("lead");
  const change = useMutation({
    mutationFn: ([verb, body]: [string, object]) => call(`/team/${verb}`, body),
    onSuccess: refreshTeam,
  });
  if (!progress || !looks) return <Pending error={error} />;
  const items = progress.items.map((item, index) => ({ ...item, index }));
  const reopen = isLead ? (item: number) => change.mutate(["reopen", { item }]) : undefined;
  const addBatch = submitting((batch) => change.mutate(["batch", { ...batch, difficulty: Number(batch.difficulty) }]));

  return (
    <main className="page">
      <h1>Team</h1>
      <p className="lead">A batch has an item for each task and seed. Each item goes to one expert at a time.</p>
      {isLead && (
        <form className="filters" onSubmit={addBatch}>
          <Field label="Batch name" name="name" size={14} maxLength={100} required />
          <Field label="Tasks" className="grow" name="tasks" placeholder="mail, crm/convert-lead" required />
          <Field label="Seeds" name="seeds" size={8} defaultValue="1-5" required />
          <DifficultyAndLook looks={looks} />
          <button type="submit" className="primary">
            Add batch
          </button>
        </form>
      )}
      <Problem error={change.error} />
      {[...new Set(items.map(({ batch }) => batch))].map((name) => (
        <Batch key={name} name={name} items={items.filter(({ batch }) => batch === name)} reopen={reopen} />
      ))}
      <People progress={progress} />
    </main>
  );
}
