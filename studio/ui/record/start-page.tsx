import { useRef, useState } from "react";
import { Link } from "react-router";
import { countOf } from "../../../sim-apps/kit/format.ts";
import type { Home } from "../../protocol.ts";
import { useHome, useStartRecording } from "../api.ts";
import { DifficultyAndLook, Field, numberIn, submitting } from "../forms.tsx";
import { Badge, Pending, Problem } from "../parts.tsx";

function NextItem({ next: { batch, task, note, waiting } }: { next: NonNullable<Home["next"]> }) {
  const start = useStartRecording();
  return (
    <section className="card next-item" aria-label="Your next item">
      <div className="grow">
        <b>{task}</b>
        <small>
          From the batch {batch}. {countOf(waiting, "item")} waiting for you.
        </small>
        {note && <p className="caution">It came back. {note}</p>}
        <Problem error={start.error} />
      </div>
      <button
        type="button"
        className="primary"
        disabled={start.isPending}
        onClick={() => start.mutate(["/drafts/next"])}
      >
        Take the next item
      </button>
    </section>
  );
}

function OwnPage() {
  const start = useStartRecording();
  const open = submitting(({ allow = "", ...page }) =>
    start.mutate(["/drafts/page", { ...page, allow: allow.split(/[\s,]+/).filter(Boolean) }]),
  );
  return (
    <details className="card">
      <summary>Record a page of your own</summary>
      <form className="stack" onSubmit={open}>
        <p className="hint">What you do there is real. It is saved as you see it, with no undo, replay or grade.</p>
        <div className="columns">
          <Field label="Its address" name="url" type="url" placeholder="http://localhost:3000/" required />
          <Field label="Other origins that it needs" name="allow" placeholder="https://login.example.com" />
        </div>
        <Field label="What you will do, as an instruction" name="instruction" maxLength={10_000} required />
        <Problem error={start.error} />
        <footer>
          <button type="submit" disabled={start.isPending}>
            Open and record
          </button>
        </footer>
      </form>
    </details>
  );
}

function Tasks({ home }: { home: Home }) {
  const start = useStartRecording();
  const form = useRef<HTMLFormElement>(null);
  const [search, setSearch] = useState("");
  const tasks = home.tasks.filter(({ id, summary }) => `${id} ${summary}`.toLowerCase().includes(search.toLowerCase()));
  const record = (task: string) => {
    const { seed, difficulty, look } = Object.fromEntries(new FormData(form.current ?? undefined));
    start.mutate(["/drafts", { task, seed: numberIn(String(seed)), difficulty: Number(difficulty), look }]);
  };
  return (
    <>
      <form className="filters" ref={form} onSubmit={(event) => event.preventDefault()}>
        <Field label="Find a task" className="grow" type="search" onChange={(event) => setSearch(event.target.value)} />
        <Field label="Seed" name="seed" inputMode="numeric" size={10} defaultValue="1" />
        <DifficultyAndLook looks={home.looks} />
      </form>
      <Problem error={start.error} />
      <ul className="rows" aria-label="Tasks">
        {tasks.map(({ id, summary, split, onlySeed }) => (
          <li key={id}>
            <div>
              <b>{id}</b> {split === "test" && <Badge>test</Badge>}
              {onlySeed !== undefined && <Badge>{`seed ${onlySeed} only`}</Badge>}
              <small>{summary}</small>
            </div>
            <button type="button" aria-label={`Record ${id}`} disabled={start.isPending} onClick={() => record(id)}>
              Record
            </button>
          </li>
        ))}
        {tasks.length === 0 && <li>No task matches.</li>}
      </ul>
    </>
  );
}

export function StartPage() {
  const { data: home, error } = useHome();
  if (!home) return <Pending error={error} />;
  return (
    <main className="page">
      <h1>Record</h1>
      <p className="lead">Do the work once, as you would for a colleague. Another seed gives other people and facts.</p>
      {home.problems.map((problem) => (
        <Problem key={problem} error={problem} />
      ))}
      {home.next && <NextItem next={home.next} />}
      {home.drafts.length > 0 && (
        <section>
          <h2>Go on where you stopped</h2>
          <ul className="cards">
            {home.drafts.map(({ id, title, author, steps }) => (
              <li key={id}>
                <Link to={`/record/${id}`}>
                  <b>{title}</b>
                  <small>
                    {countOf(steps, "step")} · {author}
                  </small>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      {home.viewer.role === "lead" && <OwnPage />}
      <Tasks home={home} />
    </main>
  );
}
