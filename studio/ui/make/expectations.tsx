import type { Expectation, FieldRule } from "../../../core/contracts/expectation.ts";
import { commandWords, fieldWords, isEmpty, nounOf, valueWords } from "../../../runner/report/plain-words.ts";
import type { MadeView } from "../../protocol.ts";

function titleOf(one: Expectation): string {
  if (one.kind === "command") return `“${commandWords(one.command)}” is used once`;
  const noun = nounOf(one.collection);
  if (one.kind === "create") return `There is a new ${noun} ${one.name}`;
  return `The ${noun} ${one.name} is ${one.kind === "remove" ? "removed" : "changed"}`;
}

interface RuleProps {
  field: string;
  rule: FieldRule;
  /** What the demonstration left there. */
  shown: FieldRule | undefined;
  names: MadeView["names"];
  onChange(rule: FieldRule): void;
}

const valueIn = (rule: FieldRule | undefined) => (typeof rule === "object" && "is" in rule ? rule.is : undefined);

function Rule({ field, rule, shown, names, onChange }: RuleProps) {
  const value = valueIn(shown);
  const isProse = typeof value === "string" && value !== "" && valueWords(value, names) === value;
  const rules = {
    ...(value !== undefined && { is: shown }),
    ...(isProse && { contains: { contains: value } }),
    "may be anything": "anything",
  };
  const words = fieldWords(field);
  return (
    <div className="rule">
      <span>{words}</span>
      <select
        aria-label={`Rule for ${words}`}
        value={typeof rule === "string" ? "may be anything" : Object.keys(rule)[0]}
        onChange={(event) => onChange(rules[event.target.value as keyof typeof rules] as FieldRule)}
      >
        {Object.keys(rules).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {typeof rule === "object" && "contains" in rule ? (
        <input
          aria-label={`Words that ${words} contains`}
          value={rule.contains}
          onChange={(event) => onChange({ contains: event.target.value })}
        />
      ) : (
        <span className={rule === "anything" ? "hint" : ""}>
          {value !== undefined && valueWords(value, names, field)}
        </span>
      )}
    </div>
  );
}

interface CardProps extends Pick<MadeView, "names"> {
  expectation: Expectation;
  drafted: Expectation | undefined;
  onChange(expectation: Expectation): void;
}

/** One change that the demonstration made, to tick or loosen. */
export function ExpectationCard({ expectation: one, drafted, names, onChange }: CardProps) {
  const title = titleOf(one);
  if (one.kind === "command") return <li className="hint">{title}, and changes nothing but what is listed here.</li>;
  const shown = drafted && "fields" in drafted ? drafted.fields : {};
  const isFree = one.kind === "remove" || (one.kind === "update" && one.optional);
  const rulesWhere = (wantsEmpty: boolean) =>
    Object.entries(isFree ? {} : one.fields)
      .filter(([field]) => (one.kind === "create" && isEmpty(valueIn(shown[field]))) === wantsEmpty)
      .map(([field, rule]) => (
        <Rule
          key={field}
          {...{ field, rule, names }}
          shown={shown[field]}
          onChange={(next) => isFree || onChange({ ...one, fields: { ...one.fields, [field]: next } })}
        />
      ));
  const empty = rulesWhere(true);
  return (
    <li>
      <fieldset className="stack grow" aria-label={title}>
        <label className="tick">
          <input
            type="checkbox"
            checked={!one.optional}
            onChange={(event) => onChange({ ...one, optional: !event.target.checked })}
          />
          <b className="grow">{title}</b>
          <small>{one.optional ? "Allowed" : "Required"}</small>
        </label>
        {rulesWhere(false)}
        {empty.length > 0 && (
          <details>
            <summary className="hint">What you left empty</summary>
            {empty}
          </details>
        )}
      </fieldset>
    </li>
  );
}
