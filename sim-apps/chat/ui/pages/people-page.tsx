import { useState } from "react";
import { type Person, usePeople } from "../client.ts";
import { usePanel } from "../paths.ts";
import { Button, Filter, PageHeader, PersonLine } from "../widgets/controls.tsx";
import { Empty } from "../widgets/states.tsx";
import { fits } from "../wording.ts";

export function Roster({ people, onRemove }: { people: readonly Person[]; onRemove?(person: Person): void }) {
  const [{ me }, panel] = [usePeople(), usePanel()];
  const [typed, setTyped] = useState("");
  const shown = people.filter(({ name, handle, title, department }) => fits(typed, name, handle, title, department));
  return (
    <>
      <div className="results-bar">
        <Filter label="Find by name, job or department" text={typed} onChange={setTyped} />
      </div>
      {shown.length === 0 ? (
        <Empty title="Nobody matches">Try a part of the name.</Empty>
      ) : (
        <ul className="rows" aria-label="People">
          {shown.map((person) => (
            <li key={person.id}>
              <button type="button" className="person" onClick={() => panel.openProfile(person.id)}>
                <PersonLine person={person} />
              </button>
              <span className="quiet row-note">{person.status}</span>
              {onRemove && person !== me && (
                <Button aria-label={`Remove ${person.name}`} onClick={() => onRemove(person)}>
                  Remove
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function PeoplePage() {
  return (
    <>
      <PageHeader title="People" />
      <Roster people={usePeople().all} />
    </>
  );
}
