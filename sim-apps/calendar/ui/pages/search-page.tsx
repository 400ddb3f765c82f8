import { SearchX } from "lucide-react";
import { countOf } from "../../../kit/format.ts";
import { client } from "../client.ts";
import { usePlace, useTitle } from "../places.ts";
import { Agenda } from "../views/agenda.tsx";
import { Empty, Pending } from "../widgets/states.tsx";

export function SearchPage() {
  const { params, setParam } = usePlace();
  const [text, isPast] = [params.get("q") ?? "", params.has("past")];
  useTitle("Search");
  const query = client.useQuery("search", { text, isPast });
  const { total = 0, entries } = query.data ?? {};
  return (
    <>
      <div className="toolbar">
        <h1>Results for “{text}”</h1>
        {entries && (
          <small>
            {entries.length < total ? `The nearest ${entries.length} of ` : ""}
            {countOf(total, "event")}
          </small>
        )}
        <div className="segments">
          <button type="button" aria-pressed={!isPast} onClick={() => setParam("past", "")}>
            Upcoming
          </button>
          <button type="button" aria-pressed={isPast} onClick={() => setParam("past", "1")}>
            Past
          </button>
        </div>
      </div>
      {!entries && <Pending query={query} />}
      {entries?.length === 0 && (
        <Empty icon={SearchX} title={`No ${isPast ? "past" : "upcoming"} events match`}>
          <p>Search looks only at events that you organise or are invited to.</p>
        </Empty>
      )}
      {!!entries?.length && <Agenda entries={entries} />}
    </>
  );
}
