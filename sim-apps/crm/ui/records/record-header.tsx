import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Kind } from "../../shared/fields.ts";
import { LIST_OF, LISTS } from "../../shared/lists.ts";
import { KindIcon } from "../parts/kind-icon.tsx";
import { type Fact, Facts } from "../parts/layout.tsx";
import { useTitle } from "../parts/states.tsx";
import { listPath } from "../paths.ts";

interface RecordHeaderProps {
  kind: Kind;
  name: string;
  facts: readonly Fact[];
  actions: ReactNode;
  children?: ReactNode;
}

export function RecordHeader({ kind, name, facts, actions, children }: RecordHeaderProps) {
  useTitle(name);
  return (
    <section className="panel record-header" aria-label="Summary">
      <div className="record-title">
        <KindIcon kind={kind} large />
        <div className="grow">
          <nav className="eyebrow" aria-label="Breadcrumb">
            <Link to={listPath(kind)}>{LISTS[LIST_OF[kind]].title}</Link>
          </nav>
          <h1>
            <bdi>{name}</bdi>
          </h1>
        </div>
        <div className="actions">{actions}</div>
      </div>
      <Facts facts={facts} />
      {children}
    </section>
  );
}
