export function Reasons({ reasons }: { reasons: readonly string[] }) {
  return (
    <span className="reasons">
      {reasons.map((reason) => (
        <span key={reason} className="badge" data-tone="warn">
          {`${reason} `}
        </span>
      ))}
    </span>
  );
}
