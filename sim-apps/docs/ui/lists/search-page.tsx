import { BookOpen } from "lucide-react";
import { Link } from "react-router";
import { LABELS } from "../../shared/vocabulary.ts";
import { client, type Result, useWorkspace } from "../client.ts";
import { ItemMenu } from "../dialogs/item-menu.tsx";
import { ItemLink, LabelChip, locationOf, When } from "../parts/items.tsx";
import { Empty, Pending } from "../parts/states.tsx";
import { Pager, useListParams } from "./paging.tsx";

const OWNERS = new Map([
  ["me", true],
  ["others", false],
]);

function Snippet({ text, terms }: { text: string; terms: readonly string[] }) {
  const pattern = terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const parts = pattern ? text.split(new RegExp(`(${pattern})`, "i")) : [text];
  return <p className="snippet">{parts.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}</p>;
}

function Results({ rule, rows, terms, page, total }: Result<"search">) {
  if (total === 0 && !rule) {
    return (
      <Empty title="No results">
        Try fewer words. Put a phrase in quotes, and a minus before a word to leave it out.
      </Empty>
    );
  }
  return (
    <>
      <div className="rows">
        {rule && (
          <section className="rule-card" aria-label={`Rule ${rule.id}`}>
            <Link className="item-link" to={`/manual/${rule.id}`}>
              <BookOpen size={18} aria-hidden /> {rule.heading}
            </Link>
            <p>{rule.wording}</p>
          </section>
        )}
        <ul className="results" aria-label="Results">
          {rows.map((item) => (
            <li key={item.id}>
              <div className="item-name">
                <ItemLink item={item} />
                <LabelChip item={item} />
                <ItemMenu item={item} />
              </div>
              <p className="item-location">
                {locationOf(item)} · {item.owner} · {item.document ? <When at={item.document.updatedAt} /> : "Folder"}
              </p>
              {item.snippet && <Snippet text={item.snippet} terms={terms} />}
            </li>
          ))}
        </ul>
      </div>
      <Pager page={page} total={total} noun="result" />
    </>
  );
}

export function SearchPage() {
  const { params, change, page } = useListParams();
  const text = params.get("q") ?? "";
  const top = useWorkspace().folders.filter(({ folderId }) => folderId === null);
  const results = client.useQuery("search", {
    ...{ text, page },
    folderId: params.get("in") || undefined,
    label: LABELS.find((label) => label === params.get("label")),
    isMine: OWNERS.get(params.get("owner") ?? ""),
  });
  const filter = (key: string, label: string, all: string, choices: readonly { id: string; name: string }[]) => (
    <select aria-label={label} value={params.get(key) ?? ""} onChange={({ target }) => change({ [key]: target.value })}>
      {[{ id: "", name: all }, ...choices].map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
  return (
    <>
      <title>Search - Foliary</title>
      <header className="listing-head">
        <div>
          <h1>Search</h1>
          <p>{text ? `Titles and text that match ${text}` : "Everything that you can open."}</p>
        </div>
        {filter("in", "Location", "Anywhere", top)}
        {filter("owner", "Owner", "Any owner", [
          { id: "me", name: "Owned by me" },
          { id: "others", name: "Owned by others" },
        ])}
        {filter(
          "label",
          "Label",
          "Any label",
          LABELS.map((name) => ({ id: name, name })),
        )}
      </header>
      {results.data ? <Results {...results.data} /> : <Pending query={results} />}
    </>
  );
}
