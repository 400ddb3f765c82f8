import { useParams } from "react-router";
import { allows } from "../../shared/vocabulary.ts";
import { client } from "../client.ts";
import { Pending } from "../parts/states.tsx";
import { DocumentHead } from "./document-head.tsx";
import { Workbench } from "./workbench.tsx";

function OpenDocument({ id, ruleBlock }: { id: string; ruleBlock?: number }) {
  const query = client.useQuery("document", { id });
  const document = query.data;
  // A refresh that did not get through must not take the editor, and what is typed in it, away.
  if (!document || (query.error && query.error.rule !== "unavailable")) return <Pending query={query} />;
  const editable = allows(document.role, "editor") && !document.inTrash;
  return (
    <>
      <DocumentHead document={document} />
      <Workbench key={`${id} ${editable}`} {...{ document, editable, ruleBlock }} />
    </>
  );
}

export function DocumentPage() {
  const { id = "" } = useParams();
  return (
    <main className="document">
      <OpenDocument key={id} id={id} />
    </main>
  );
}

/** A chapter of the manual, at one of its rules. */
export function RulePage() {
  const { id = "" } = useParams();
  const rule = client.useQuery("rule", { id });
  return (
    <main className="document">
      {rule.data ? <OpenDocument id={rule.data.documentId} ruleBlock={rule.data.block} /> : <Pending query={rule} />}
    </main>
  );
}
