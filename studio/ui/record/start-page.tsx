import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { countOf } from "../../../sim-apps/kit/format.ts";
import { call, useHome } from "../api.ts";
import { useName } from "../name.ts";
import { Badge, Pending, Problem } from "../parts.tsx";

export function StartPage() {
  const { data: home, error } = useHome();
  const author = useName();
  const navigate = useNavigate();
  const [search, setSearch] = useState("");
  const [choice, setChoice] = useState({ seed: "1", difficulty: "2", look: "default" });
  const bind = (name: keyof typeof choice) => ({
    value: choice[name],
    onChange: (event: { target: { value: string } }) => setChoice({ ...choice, [name]: event.target.value }),
  });
  const start = useMutation({
    mutationFn(task: string) {
      const settings = { task, seed: Number(choice.seed), difficulty: Number(choice.difficulty), look: choice.look };
      return call<{ id: string }>("/drafts", { author, settings });
    },
    onSuccess: ({ id }) => navigate(`/record/${id}`),
  });
  if (!home) return <Pending error={error} />;
  const tasks = home.tasks.filter(({ id, summary }) => `${id} ${summary}`.toLowerCase().includes(search.toLowerCase()));

  return (
    <main className="page">
      {home.problems.map((problem) => (
        <Problem key={problem} error={problem} />
      ))}
      {home.drafts.length > 0 && (
        <section>
          <h2>Go on where you stopped</h2>
          <ul className="cards">
            {home.drafts.map(({ id, task, seed, author: by, steps }) => (
              <li key={id}>
                <Link to={`/record/${id}`}>
                  <b>{task}</b>
                  <small>
                    Seed {seed} · {countOf(steps, "step")} · {by}
                  </small>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      <h1>Record a task</h1>
      <p className="lead">Do the work once, as you would for a colleague. Another seed gives other people and facts.</p>
      <div className="filters">
        <label className="grow">
          Find a task
          <input type="search" value={search} onChange={(event) => setSearch(event.target.value)} />
        </label>
        <label>
          Seed
          <input inputMode="numeric" size={10} {...bind("seed")} />
        </label>
        <label>
          Difficulty
          <select {...bind("difficulty")}>
            <option value="1">Easier</option>
            <option value="2">Normal</option>
            <option value="3">Harder</option>
          </select>
        </label>
        <label>
          Look
          <select {...bind("look")}>
            {home.looks.map((look) => (
              <option key={look}>{look}</option>
            ))}
          </select>
        </label>
      </div>
      <Problem error={start.error} />
      <ul className="rows" aria-label="Tasks">
        {tasks.map(({ id, summary, split }) => (
          <li key={id}>
            <div>
              <b>{id}</b> {split === "test" && <Badge>test</Badge>}
              <small>{summary}</small>
            </div>
            <button
              type="button"
              aria-label={`Record ${id}`}
              disabled={start.isPending}
              onClick={() => start.mutate(id)}
            >
              {start.isPending && start.variables === id ? "Starting…" : "Record"}
            </button>
          </li>
        ))}
        {tasks.length === 0 && <li>No task matches.</li>}
      </ul>
    </main>
  );
}
