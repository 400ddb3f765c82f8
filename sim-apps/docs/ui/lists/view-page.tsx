import { Empty } from "../parts/states.tsx";
import { ItemTable } from "./item-table.tsx";

const VIEWS = {
  recent: ["Home", "Everything that you can open, the latest first.", "Documents that you can open will show here."],
  shared: ["Shared with me", "What you were added to by name.", "Nobody has added you to anything yet."],
  starred: ["Starred", "Your shortcuts. Nobody else sees them.", "Star a document to find it again quickly."],
  trash: ["Trash", "What you deleted stays here until you delete it forever.", "The trash is empty."],
} as const;

export function ViewPage({ view }: { view: keyof typeof VIEWS }) {
  const [title, about, whenEmpty] = VIEWS[view];
  return (
    <>
      <title>{`${title} - Foliary`}</title>
      <header className="listing-head">
        <div>
          <h1>{title}</h1>
          <p>{about}</p>
        </div>
      </header>
      <ItemTable source={{ view }} usualSort="updated" empty={<Empty title="Nothing here">{whenEmpty}</Empty>} />
    </>
  );
}
