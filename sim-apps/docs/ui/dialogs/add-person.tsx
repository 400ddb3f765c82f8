import { useCombobox } from "downshift";
import { type ChangeEvent, type SubmitEvent, useState } from "react";
import { useDebounced } from "../../../kit/ui/use-debounced.ts";
import { GRANTED_ROLES, type GrantedRole, LIMITS, ROLE_NAMES } from "../../shared/vocabulary.ts";
import { client, useWorkspace } from "../client.ts";
import { Button } from "../parts/buttons.tsx";
import type { useAttempt } from "../parts/use-attempt.ts";

const TYPING_PAUSE_MS = 120;

interface RoleSelectProps {
  label: string;
  value: GrantedRole;
  onChange(role: GrantedRole): void;
}

export function RoleSelect({ label, value, onChange }: RoleSelectProps) {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value as GrantedRole)}>
      {GRANTED_ROLES.map((role) => (
        <option key={role} value={role}>
          {ROLE_NAMES[role]}
        </option>
      ))}
    </select>
  );
}

export function AddPerson({ id, attempt }: { id: string; attempt: ReturnType<typeof useAttempt>["attempt"] }) {
  const { me } = useWorkspace();
  const [text, setText] = useState("");
  const [role, setRole] = useState<GrantedRole>("viewer");
  const searched = useDebounced(text, TYPING_PAUSE_MS);
  const { data } = client.useQuery("people", { text: searched });
  const email = text.trim().toLowerCase();
  // Suggestions for earlier text are never offered, since a quick choice would add the wrong person.
  const people = searched === text ? (data ?? []).filter((person) => person.email !== email) : [];
  const box = useCombobox({
    items: people,
    inputValue: text,
    selectedItem: null,
    itemToString: (person) => person?.email ?? "",
    onSelectedItemChange: ({ selectedItem }) => selectedItem && setText(selectedItem.email),
  });
  const isOpen = box.isOpen && people.length > 0;
  const isGuest = /@.+\../.test(email) && !email.endsWith(me.email.slice(me.email.indexOf("@")));

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    attempt(async () => {
      await client.command(isGuest ? "inviteGuest" : "share", { id, email, role });
      setText("");
    });
  };
  return (
    <form className="add-person" onSubmit={submit}>
      <div className="suggesting">
        <input
          {...box.getInputProps({
            "aria-label": "Add a person",
            "aria-expanded": isOpen,
            placeholder: "Name, job or email address",
            maxLength: LIMITS.address,
            onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setText(target.value),
          })}
        />
        <ul {...box.getMenuProps({ "aria-label": "Suggestions" })} className="menu" hidden={!isOpen}>
          {isOpen &&
            people.map((item, index) => (
              <li key={item.id} {...box.getItemProps({ item, index })} className="menu-item suggestion">
                <strong>{item.name}</strong>
                <span>
                  {item.email} · {item.title}
                </span>
              </li>
            ))}
        </ul>
      </div>
      <RoleSelect label="Role to give" value={role} onChange={setRole} />
      <Button type="submit" tone="primary">
        {isGuest ? "Invite guest" : "Add"}
      </Button>
      {isGuest && (
        <p className="hint">
          This address is outside the company. An invitation is sent at once and can’t be recalled.
        </p>
      )}
    </form>
  );
}
