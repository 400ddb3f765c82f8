import { Globe, Lock, UserPlus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { countOf } from "../../../kit/format.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Modal } from "../../../kit/ui/modal.tsx";
import { allows, LINK_NAMES, LINKS, type Link, ROLE_NAMES } from "../../shared/vocabulary.ts";
import { client, type Result } from "../client.ts";
import { Button, IconButton } from "../parts/buttons.tsx";
import { LabelChip } from "../parts/items.tsx";
import { Pending, Problem } from "../parts/states.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { AddPerson, RoleSelect } from "./add-person.tsx";

type Sharing = Result<"sharing">;

const STATUS_NAMES = { guest: "Guest", left: "Left the company" };

function PersonRow({
  person: { name, email, title, status },
  children,
}: {
  person: Sharing["owner"];
  children: ReactNode;
}) {
  return (
    <li className="person">
      <Avatar name={name} />
      <div>
        <strong>{name}</strong> {status !== "staff" && <span className="chip">{STATUS_NAMES[status]}</span>}
        <p>{[email, title].filter(Boolean).join(" · ")}</p>
      </div>
      {children}
    </li>
  );
}

function Inherited({ name, link, people }: Sharing["inherited"][number]) {
  const parts = [
    people.length > 0 && `${countOf(people.length, "more name")}`,
    link !== "restricted" && LINK_NAMES[link],
  ];
  return (
    <details className="inherited">
      <summary>
        Through {name}: {parts.filter(Boolean).join(". ")}
      </summary>
      <ul>
        {people.map((person) => (
          <PersonRow key={person.email} person={person}>
            {ROLE_NAMES[person.role]}
          </PersonRow>
        ))}
      </ul>
      <p className="hint">This is changed on the folder itself.</p>
    </details>
  );
}

function Access({ item, owner, people, inherited }: Sharing) {
  const { id, link, role } = item;
  const { attempt, problem } = useAttempt();
  const canShare = allows(role, "editor");
  const LinkIcon = link === "restricted" ? Lock : Globe;
  return (
    <>
      <p className="hint">
        <LabelChip item={item} /> Your role: {ROLE_NAMES[role ?? "viewer"]}.
        {!canShare && ` Only editors and the owner, ${owner.name}, can share this.`}
      </p>
      {canShare && <AddPerson id={id} attempt={attempt} />}
      <Problem message={problem} />
      <div className="access">
        <ul aria-label="People with access">
          <PersonRow person={owner}>Owner</PersonRow>
          {people.map(({ role: given, ...person }) => (
            <PersonRow key={person.email} person={person}>
              {canShare ? (
                <>
                  <RoleSelect
                    label={`Role of ${person.name}`}
                    value={given}
                    onChange={(role) => attempt(() => client.command("share", { id, email: person.email, role }))}
                  />
                  <IconButton
                    icon={X}
                    label={`Remove ${person.name}`}
                    onClick={() => attempt(() => client.command("unshare", { id, email: person.email }))}
                  />
                </>
              ) : (
                ROLE_NAMES[given]
              )}
            </PersonRow>
          ))}
        </ul>
        {inherited.map((folder) => (
          <Inherited key={folder.id} {...folder} />
        ))}
      </div>
      <label className="general-access">
        <LinkIcon size={18} aria-hidden /> General access
        <select
          value={link}
          disabled={!canShare}
          onChange={({ target: { value } }) => attempt(() => client.command("setLink", { id, link: value as Link }))}
        >
          {LINKS.map((one) => (
            <option key={one} value={one}>
              {LINK_NAMES[one]}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

export function ShareDialog({ id, onClose }: { id: string; onClose(): void }) {
  const query = client.useQuery("sharing", { id });
  const sharing = query.error ? undefined : query.data;
  return (
    <Modal title={sharing ? `Share “${sharing.item.name}”` : "Share"} className="share" onClose={onClose}>
      {sharing ? <Access {...sharing} /> : <Pending query={query} />}
      <div className="form-actions">
        <p className="hint">Changes take effect as you make them.</p>
        <Button onClick={onClose}>Done</Button>
      </div>
    </Modal>
  );
}

export function ShareButton({ id }: { id: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="primary" onClick={() => setOpen(true)}>
        <UserPlus size={16} aria-hidden /> Share
      </Button>
      {isOpen && <ShareDialog id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
