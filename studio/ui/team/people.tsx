import { useMutation } from "@tanstack/react-query";
import type { Progress } from "../../protocol.ts";
import { call, queryClient, useMayActAs } from "../api.ts";
import { Choice, Field, type Fields, submitting } from "../forms.tsx";
import { Badge, Problem } from "../parts.tsx";

export const refreshTeam = () => queryClient.invalidateQueries({ queryKey: ["/team"] });

export function People({ progress: { members, items } }: { progress: Progress }) {
  const isLead = useMayActAs("lead");
  const invite = useMutation({
    mutationFn: (person: Fields) => call<{ token: string }>("/team/invite", person),
    onSuccess: refreshTeam,
  });
  const revoke = useMutation({ mutationFn: (name: string) => call("/team/revoke", { name }), onSuccess: refreshTeam });
  const tally = (name: string, state: string) =>
    items.filter((one) => one.expert === name && one.state === state).length;
  if (members.length === 0) {
    return (
      <p className="hint">
        You are working alone. To invite people, start the studio with <code>--team YOUR-NAME</code>.
      </p>
    );
  }
  return (
    <section>
      <h2>People</h2>
      <ul className="rows" aria-label="People">
        {members.map(({ name, role, isRevoked }) => (
          <li key={name}>
            <div>
              <b>{name}</b>
              <small>
                {tally(name, "approved")} approved · {tally(name, "recorded")} to be reviewed
              </small>
            </div>
            <Badge>{isRevoked ? "revoked" : role}</Badge>
            {isLead && role !== "lead" && !isRevoked && (
              <button type="button" aria-label={`Revoke ${name}`} onClick={() => revoke.mutate(name)}>
                Revoke
              </button>
            )}
          </li>
        ))}
      </ul>
      {isLead && (
        <form className="filters" onSubmit={submitting((person) => invite.mutate(person))}>
          <Field label="Person to invite" className="grow" name="name" maxLength={200} required />
          <Choice label="Role" name="role" options={["expert", "reviewer"]} />
          <button type="submit">Make a link</button>
        </form>
      )}
      <Problem error={invite.error ?? revoke.error} />
      {invite.data && (
        <Field
          label={`Send this link to ${invite.variables.name}. It is shown once, and replaces any link that they had.`}
          className="caution"
          readOnly
          value={`${location.origin}/join#${invite.data.token}`}
          onFocus={(event) => event.target.select()}
        />
      )}
    </section>
  );
}
