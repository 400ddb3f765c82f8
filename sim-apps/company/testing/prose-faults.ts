const STRAY = /[{}[\]|]|undefined|\bNaN\b|\bnull\b| {2}| [,.](?!\.)/;
const WRONG_ARTICLE = /(^|\s)([Aa] (?!one)[aeio][a-z]|[Aa]n [b-df-gj-np-tv-z][a-z]|the the\b|a an?\b)/;

/** The texts that show a template's seams: a stray bracket, a missing value, loose spacing or a wrong article. */
export function proseFaults(texts: readonly (string | null)[]): string[] {
  return texts.filter((text) => text !== null).filter((text) => STRAY.test(text) || WRONG_ARTICLE.test(text));
}
