import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { toast } from "../../../kit/ui/toast.tsx";
import { FIELDS, type Field, OWNER } from "../../shared/fields.ts";
import { client, type Result, submit } from "../client.ts";
import { Reasons } from "../duplicates/reasons.tsx";
import { FormFields } from "../forms/form-field.tsx";
import { useForm } from "../forms/use-form.ts";
import { Button } from "../parts/button.tsx";
import { Notice, PageHeader, Panel } from "../parts/layout.tsx";
import { Loaded, useTitle } from "../parts/states.tsx";
import { recordPath } from "../paths.ts";
import { DEFAULTS } from "../records/record-form.tsx";
import { useRecordId } from "../records/record-page.tsx";
import { useWorkspace } from "../shell/workspace.ts";

type Conversion = Result<"conversion">;

// A choice is one of these, or the id of a suggested record.
const NEW = "new";
const OTHER = "other";

const ACCOUNT_NAME: Field = { key: "accountName", label: "Account name", type: "line", required: true };
const ACCOUNT: Field = { key: "accountId", label: "Existing account", type: "account", required: true };
const CONTACT: Field = { key: "contactId", label: "Existing contact", type: "contact", required: true };
const NEW_OWNER: Field = { ...OWNER, label: "Owner of new records" };
const DEAL_FIELDS = FIELDS.deal.filter(({ key }) => ["name", "type", "stage", "listAmount", "closeDate"].includes(key));

interface ChoicesProps {
  noun: "account" | "contact";
  newDetail: string;
  matches: Conversion["accounts" | "contacts"];
  chosen: string;
  onChoose(choice: string): void;
  children: ReactNode;
}

function Choices({ noun, newDetail, matches, chosen, onChoose, children }: ChoicesProps) {
  const option = (value: string, title: string, detail: string, reasons?: string[]) => (
    <label key={value} className="choice">
      <input type="radio" name={noun} checked={chosen === value} onChange={() => onChoose(value)} />
      <span className="grow">
        <strong dir="auto">{title}</strong> <small>{detail}</small>
        {reasons && <Reasons reasons={reasons} />}
      </span>
    </label>
  );
  return (
    <div className="panel-body choices" role="radiogroup" aria-label={`Which ${noun}`}>
      {option(NEW, `Create a new ${noun}`, newDetail)}
      {chosen === NEW && children}
      <h3 className="eyebrow">{matches.length > 0 ? "Likely matches" : "No likely matches"}</h3>
      {matches.map(({ id, name, detail, reasons }) => option(id, name, detail, reasons))}
      {option(OTHER, `Use another existing ${noun}`, `Search for the ${noun}`)}
      {chosen === OTHER && children}
    </div>
  );
}

function ConvertForm({ lead }: { lead: Conversion }) {
  const { me } = useWorkspace();
  const navigate = useNavigate();
  const [account, setAccount] = useState(NEW);
  const [contact, setContact] = useState(NEW);
  const [withDeal, setWithDeal] = useState(false);
  const accountFields = { [NEW]: [ACCOUNT_NAME], [OTHER]: [ACCOUNT] }[account] ?? [];
  const contactFields = contact === OTHER ? [CONTACT] : [];
  const form = useForm({
    fields: [...accountFields, ...contactFields, ...(withDeal ? DEAL_FIELDS : []), NEW_OWNER],
    initial: { ...DEFAULTS.deal, accountName: lead.company, ownerId: lead.owner ?? me.id },
    async onSubmit({ accountName = null, accountId, contactId, ownerId, ...deal }) {
      await submit("convertLead", {
        id: lead.id,
        accountName,
        accountId: account === NEW ? null : (accountId ?? account),
        contactId: contact === NEW ? null : (contactId ?? contact),
        ownerId,
        deal: withDeal ? deal : null,
      });
      toast({ message: `${lead.name} was converted.` });
      await navigate(recordPath("lead", lead.id), { replace: true });
    },
  });
  const chooseAccount = (choice: string) => {
    setAccount(choice);
    // The contact lookup searches within the account that the form holds.
    form.set(ACCOUNT.key, lead.accounts.find(({ id }) => id === choice) ?? "");
  };
  const person = [lead.name, lead.title, lead.email].filter(Boolean).join(" · ");
  return (
    <form className="wizard" {...form.props}>
      <div className="wizard-body convert-steps">
        <Panel title="Account">
          <Choices
            noun="account"
            newDetail="From the lead’s company details"
            matches={lead.accounts}
            chosen={account}
            onChoose={chooseAccount}
          >
            <FormFields form={form} fields={accountFields} />
          </Choices>
        </Panel>
        <Panel title="Contact">
          <Choices noun="contact" newDetail={person} matches={lead.contacts} chosen={contact} onChoose={setContact}>
            {contact === OTHER && <FormFields form={form} fields={contactFields} />}
          </Choices>
        </Panel>
        <Panel title="Deal and owner">
          <div className="panel-body choices">
            <FormFields form={form} fields={[NEW_OWNER]} />
            <label className="choice">
              <input type="checkbox" checked={withDeal} onChange={({ target }) => setWithDeal(target.checked)} />
              <strong>Also create a deal</strong>
            </label>
            {withDeal && <FormFields form={form} fields={DEAL_FIELDS} />}
          </div>
        </Panel>
      </div>
      {form.failure && <Notice tone="bad">{form.failure}</Notice>}
      <div className="panel wizard-footer">
        <p className="grow muted">
          The lead’s activities move to the contact. Existing records keep their details. Converting can’t be undone.
        </p>
        <Link to={recordPath("lead", lead.id)} className="button">
          Cancel
        </Link>
        <Button type="submit" tone="primary">
          Convert lead
        </Button>
      </div>
    </form>
  );
}

export function ConvertPage() {
  useTitle("Convert lead");
  return (
    <Loaded query={client.useQuery("conversion", useRecordId())}>
      {(lead) => (
        <div className="page page-fixed">
          <PageHeader title={`Convert ${lead.name}`} subtitle={`Lead at ${lead.company}`} />
          {lead.status === "Converted" || lead.status === "Disqualified" ? (
            <Notice tone="info" action={<Link to={recordPath("lead", lead.id)}>Back to the lead</Link>}>
              {`This lead has been ${lead.status.toLowerCase()}, so it can’t be converted.`}
            </Notice>
          ) : (
            <ConvertForm lead={lead} />
          )}
        </div>
      )}
    </Loaded>
  );
}
