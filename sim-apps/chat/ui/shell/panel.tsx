import { X } from "lucide-react";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { usePeople } from "../client.ts";
import { Thread } from "../conversation/thread.tsx";
import { useOpenDirect, usePanel } from "../paths.ts";
import { Badges, Button, IconButton } from "../widgets/controls.tsx";
import { Empty } from "../widgets/states.tsx";

function Profile({ id }: { id: string }) {
  const [people, openDirect] = [usePeople(), useOpenDirect()];
  const person = people.get(id);
  if (!person) return <Empty title="Not found">There is no such person.</Empty>;
  const { name, title, status, handle, email, phone, department, managerId, role, active } = person;
  const details = {
    Handle: `@${handle}`,
    Email: email,
    Phone: phone,
    Department: department,
    Manager: managerId && people.nameOf(managerId),
    "Account type": { admin: "Admin", member: "Member", guest: "Guest" }[role],
  };
  return (
    <div className="profile">
      <Avatar name={name} className="huge" />
      <h3>{name}</h3>
      <p>
        {title} <Badges person={person} />
      </p>
      {status && <p className="status">{status}</p>}
      {active && (
        <Button tone="primary" onClick={() => openDirect(id)}>
          Send a message
        </Button>
      )}
      <dl className="details">
        {Object.entries(details)
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}

export function Panel() {
  const { threadId, profileId, close } = usePanel();
  if (!threadId && !profileId) return null;
  const title = profileId ? "Profile" : "Thread";
  return (
    <aside className="panel" aria-label={title}>
      <div className="page-header">
        <h2>{title}</h2>
        <IconButton icon={X} label={`Close ${title.toLowerCase()}`} onClick={close} />
      </div>
      {profileId ? <Profile id={profileId} /> : threadId && <Thread key={threadId} messageId={threadId} />}
    </aside>
  );
}
