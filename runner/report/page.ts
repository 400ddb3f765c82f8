import { createHash } from "node:crypto";
import { escapeMarkup } from "../../core/markup.ts";
import { STYLES } from "./styles.ts";

/** Opens the episode that a link leads to, and enlarges a frame. The page reads whole without it. */
const SCRIPT = `
const viewer = document.getElementById("viewer");
let shown;
const show = (frame) => {
  if (!frame) return;
  shown = frame;
  viewer.firstElementChild.replaceChildren(frame.cloneNode(true));
  if (!viewer.open) viewer.showModal();
};
addEventListener("click", ({ target }) => {
  if (viewer.open) viewer.close();
  else show(target.closest("button.shot")?.parentElement);
});
addEventListener("keydown", ({ key }) => {
  if (viewer.open) show({ ArrowLeft: shown.previousElementSibling, ArrowRight: shown.nextElementSibling }[key]);
});
const reveal = () => document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
addEventListener("hashchange", reveal);
reveal();
`;

const ARROWHEAD = `<svg width="0" height="0" aria-hidden="true"><marker id="arrow" viewBox="0 0 10 10" refX="7" refY="5"
markerWidth="44" markerHeight="44" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0 10 5 0 10z" fill="#ff2d6f"/></marker></svg>`;

/** A page of episodes, part by part. */
export async function* pageOf(title: string, sections: AsyncIterable<string>): AsyncGenerator<string> {
  const policy = `script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;
  yield `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escapeMarkup(title)}</title><style>${STYLES}</style><main>`;
  yield* sections;
  yield `</main>${ARROWHEAD}<dialog id="viewer" aria-label="Step"><div></div>
<p class="muted">Arrow keys go from step to step. Escape closes.</p></dialog><script>${SCRIPT}</script></html>\n`;
}
