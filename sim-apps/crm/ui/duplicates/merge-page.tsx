import { useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { countOf, formatDate } from "../../../kit/format.ts";
import { type Cell, FIELDS, type Field, isRef, type MergeKind } from "../../shared/fields.ts";
import { LIST_OF } from "../../shared/lists.ts";
import { listed } from "../../shared/words.ts";
import { client, type Result } from "../client.ts";
import { FormDialog, finish } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";
import { Button } from "../parts/button.tsx";
import { PageHeader } from "../parts/layout.tsx";
import { Loaded, useTitle } from "../parts/states.tsx";
import { textOf } from "../parts/value.tsx";
import { recordPath } from "../paths.ts";
import { openDialog } from "../shell/dialogs.tsx";

type Sides = Result<"comparison">;
type Side = Sides[number];

function storedOf(cell: Cell | undefined) {
  return isRef(cell) ? cell.id : cell;
}

function ConfirmMerge({
  kind,
  survivor,
  duplicate,
  take,
}: {
  kind: MergeKind;
  survivor: Side;
  duplicate: Side;
  take: Field[];
}) {
  const navigate = useNavigate();
  const form = useForm({
    fields: [],
    async onSubmit() {
      const input = { survivorId: survivor.id, duplicateId: duplicate.id, take: take.map(({ key }) => key) };
      await client.command(kind === "account" ? "mergeAccounts" : "mergeContacts", input);
      finish(`The two ${kind}s were merged.`);
      await navigate(recordPath(kind, survivor.id), { replace: true });
    },
  });
  const named = ({ name, createdAt }: Side) => (
    <>
      <strong dir="auto">{name}</strong> (created {formatDate(createdAt)})
    </>
  );
  return (
    <FormDialog danger title={`Merge these ${kind}s?`} form={form} action="Merge">
      <p>
        {named(survivor)} is kept
        {take.length > 0
          ? `, and takes the other record’s ${listed(take.map(({ label }) => label.toLowerCase()))}.`
          : " as it is."}
      </p>
      <p>
        {named(duplicate)} is deleted.
        {duplicate.related && ` The record that is kept receives its ${duplicate.related}.`}
      </p>
      <p>This can’t be undone.</p>
    </FormDialog>
  );
}

function Comparison({ kind, sides }: { kind: MergeKind; sides: Sides }) {
  const [survivorId, setSurvivorId] = useState(sides[0].id);
  const [picks, setPicks] = useState<Record<string, string>>({});
  const [survivor, duplicate] = survivorId === sides[0].id ? sides : [sides[1], sides[0]];
  const differs = ({ key }: Field) => storedOf(survivor.values[key]) !== storedOf(duplicate.values[key]);
  // Unless someone picks otherwise, the survivor keeps its own values and fills its gaps from the duplicate.
  const sourceOf = ({ key }: Field) => picks[key] ?? (survivor.values[key] === null ? duplicate.id : survivor.id);
  const conflicts = FIELDS[kind].filter(differs);
  const take = conflicts.filter((field) => sourceOf(field) === duplicate.id);
  const place = (side: Side) => (side === sides[0] ? "left" : "right");

  const cell = (field: Field, side: Side) => {
    const text = textOf(field.type, side.values[field.key]);
    const value = (
      <span className={text ? "prose" : "blank"} dir="auto">
        {text || "Empty"}
      </span>
    );
    if (!differs(field)) return <div className="merge-same">{value}</div>;
    return (
      <label className="merge-option">
        <input
          type="radio"
          name={field.key}
          aria-label={`${field.label} from the ${place(side)}: ${text || "Empty"}`}
          checked={sourceOf(field) === side.id}
          onChange={() => {}}
          // On click and not on change, so that confirming a default also holds when the survivor changes.
          onClick={() => setPicks({ ...picks, [field.key]: side.id })}
        />
        {value}
      </label>
    );
  };

  return (
    <div className="wizard">
      <div className="panel wizard-body">
        <table className="merge-table" aria-label="Comparison">
          <thead>
            <tr>
              <th scope="row">Record to keep</th>
              {sides.map((side) => (
                <th key={side.id} scope="col">
                  <label className="merge-option">
                    <input
                      type="radio"
                      name="survivor"
                      aria-label={`Keep the ${place(side)} record: ${side.name}`}
                      checked={side === survivor}
                      onChange={() => setSurvivorId(side.id)}
                    />
                    <span className="grow">
                      <strong dir="auto">{side.name}</strong>
                      <small>{`Created ${formatDate(side.createdAt)} · Last changed ${formatDate(side.updatedAt)}`}</small>
                      <small>{side.related ? `Has ${side.related}` : "Has no related records"}</small>
                    </span>
                    <Link to={recordPath(kind, side.id)} aria-label={`Open the ${place(side)} record`}>
                      Open
                    </Link>
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...conflicts, ...FIELDS[kind].filter((field) => !differs(field))].map((field) => (
              <tr key={field.key}>
                <th scope="row">{field.label}</th>
                {sides.map((side) => (
                  <td key={side.id}>{cell(field, side)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="panel wizard-footer">
        <p className="grow muted">{`The records differ in ${countOf(conflicts.length, "field")}. Everything related to either ends up on the one you keep.`}</p>
        <Link to={`/duplicates/${LIST_OF[kind]}`} className="button">
          Cancel
        </Link>
        <Button
          tone="primary"
          onClick={() => openDialog(<ConfirmMerge kind={kind} survivor={survivor} duplicate={duplicate} take={take} />)}
        >
          {`Merge ${kind}s`}
        </Button>
      </div>
    </div>
  );
}

export function MergePage({ kind }: { kind: MergeKind }) {
  useTitle(`Merge ${kind}s`);
  const { left = "", right = "" } = useParams();
  return (
    <Loaded query={client.useQuery("comparison", { kind, ids: [left, right] })}>
      {(sides) => (
        <div className="page page-fixed">
          <PageHeader
            title={`Merge ${kind}s`}
            subtitle="Choose the record to keep, then the value to keep wherever the two differ."
          />
          <Comparison kind={kind} sides={sides} />
        </div>
      )}
    </Loaded>
  );
}
