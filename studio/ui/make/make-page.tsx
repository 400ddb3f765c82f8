import { Link } from "react-router";
import type { MadeTasks } from "../../protocol.ts";
import { useCall, useStartRecording } from "../api.ts";
import { Choice, Field, numberIn, submitting } from "../forms.tsx";
import { Badge, Pending, Problem } from "../parts.tsx";

const slugOf = (name: string) =>
  name
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-");

export function MakePage() {
  const { data, error } = useCall<MadeTasks>("/tasks");
  const start = useStartRecording();
  if (!data) return <Pending error={error} />;
  const begin = submitting(({ name = "", seed, first }, form) =>
    start.mutate([
      "/tasks/begin",
      { name: slugOf(name) ?? "", seed: numberIn(seed), apps: [first, ...form.getAll("also")] },
    ]),
  );

  return (
    <main className="page">
      <h1>Make a task</h1>
      <p className="lead">Do a piece of work first. Then say what you were asked, and which of your changes count.</p>
      <form className="card stack" onSubmit={begin}>
        <div className="filters">
          <Field
            label="A short name"
            className="grow"
            name="name"
            maxLength={60}
            placeholder="star the quote"
            required
          />
          <Choice
            label="Start in"
            name="first"
            options={Object.fromEntries(data.apps.map(({ id, name }) => [id, `${name} (${id})`]))}
          />
          <Field label="Seed" name="seed" inputMode="numeric" size={10} defaultValue="1" required />
        </div>
        <fieldset className="ticks">
          <legend>Other apps that it needs</legend>
          {data.apps.map(({ id, name }) => (
            <label key={id} className="tick">
              <input type="checkbox" name="also" value={id} /> {name}
            </label>
          ))}
        </fieldset>
        <Problem error={start.error} />
        <footer>
          <button type="submit" className="primary" disabled={start.isPending}>
            Start working
          </button>
        </footer>
      </form>
      {data.tasks.length > 0 && (
        <ul className="rows" aria-label="Your tasks">
          {data.tasks.map(({ name, instruction, standing }) => (
            <li key={name}>
              <div>
                <Link to={`/make/${name}`}>own/{name}</Link>
                <small>{instruction || "No instruction yet."}</small>
              </div>
              <Badge>{standing}</Badge>
            </li>
          ))}
        </ul>
      )}
    </main>
  );
}
