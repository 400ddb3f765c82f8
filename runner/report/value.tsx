const MAX_LENGTH = 600;
const MAX_ITEMS = 20;

/** A JSON value from a record or a check, as text for a person to read. */
export function Value({ value }: { value: unknown }) {
  const isEmpty = value === null || value === undefined || value === "" || (Array.isArray(value) && value.length === 0);
  if (isEmpty) return <span className="muted">none</span>;
  if (Array.isArray(value)) {
    return (
      <ul className="values">
        {value.slice(0, MAX_ITEMS).map((item, index) => (
          <li key={index}>
            <Value value={item} />
          </li>
        ))}
        {value.length > MAX_ITEMS && <li className="muted">and {value.length - MAX_ITEMS} more</li>}
      </ul>
    );
  }
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return <span className="value">{text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text}</span>;
}
