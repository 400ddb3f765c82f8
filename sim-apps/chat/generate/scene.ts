export interface Line {
  readonly from: string;
  /** The exchange sometimes ends before this line. */
  readonly optional: boolean;
  readonly text: string;
}

export interface Scene {
  /** A channel's name, `team` for the user's own team, or `dm` for a direct conversation of those who speak. */
  readonly place: string;
  readonly lines: readonly Line[];
}

/**
 * The script of an exchange. A line reads `role: text`, with a `Writer` template for the text, in which `{atRep}`
 * mentions whoever plays `rep`. A leading `?` makes a line optional. In a channel, later lines reply to the first.
 */
export function scene(place: string, ...lines: string[]): Scene {
  const parse = (line: string): Line => {
    const [, optional, from, text] = /^(\?)?(\w+): (.+)$/s.exec(line) ?? [];
    if (!from || !text) throw new Error(`Not a line of a scene: ${line}`);
    return { from, optional: optional !== undefined, text };
  };
  return { place, lines: lines.map(parse) };
}
