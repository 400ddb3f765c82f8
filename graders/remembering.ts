/** How long all the kept inputs may be together. Past it they are forgotten, so that a long run does not grow. */
const MOST_CHARACTERS = 200_000;

/** A pure function that keeps its results. Its input must be text or plain JSON, and its output is shared. */
export function remembering<Input, Output>(work: (input: Input) => Output): (input: Input) => Output {
  const known = new Map<string, Output>();
  let keptLength = 0;
  return (input) => {
    const key = typeof input === "string" ? input : JSON.stringify(input);
    if (known.has(key)) return known.get(key) as Output;
    if (keptLength > MOST_CHARACTERS) {
      known.clear();
      keptLength = 0;
    }
    const output = work(input);
    known.set(key, output);
    keptLength += key.length;
    return output;
  };
}
