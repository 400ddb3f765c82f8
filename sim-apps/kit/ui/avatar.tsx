const TONES = 8;

/** A person's initials. Apps style `.avatar`, with a colour for each `[data-tone]` from 0 to 7. */
export function Avatar({ name, className = "" }: { name: string; className?: string }) {
  const words = name.match(/\p{L}[\p{L}'’-]*/gu) ?? ["?"];
  const initials = [words[0], ...words.slice(1).slice(-1)].map((word) => [...word][0]).join("");
  const tone = [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % TONES;
  return (
    <span className={`avatar ${className}`} data-tone={tone} aria-hidden>
      {initials.toUpperCase()}
    </span>
  );
}
