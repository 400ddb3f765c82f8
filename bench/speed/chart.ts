const WIDTH = 720;
const LABEL_WIDTH = 170;
const VALUE_WIDTH = 80;
const TOP = 44;
const ROW = 30;

/** An SVG of median step times, fastest first. */
export function drawChart(bars: readonly { name: string; value: number }[]): string {
  const sorted = bars.toSorted((a, b) => a.value - b.value);
  const scale = (WIDTH - LABEL_WIDTH - VALUE_WIDTH) / (sorted.at(-1)?.value ?? 1);
  const height = TOP + sorted.length * ROW + 10;
  const rows = sorted.map(({ name, value }, at) => {
    const [y, width] = [TOP + at * ROW, Math.round(value * scale)];
    const fill = name.startsWith("workgym") ? "#1f6f5c" : "#aab2bd";
    const label = Math.round(value).toLocaleString("en-US");
    return [
      `<text x="${LABEL_WIDTH - 10}" y="${y + 15}" text-anchor="end">${name}</text>`,
      `<rect x="${LABEL_WIDTH}" y="${y}" width="${width}" height="20" rx="2" fill="${fill}"/>`,
      `<text x="${LABEL_WIDTH + width + 8}" y="${y + 15}">${label} ms</text>`,
    ].join("");
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="13" fill="#1d2127">`,
    "<title>Median time of a step</title>",
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    `<text x="${LABEL_WIDTH}" y="26" font-size="15" font-weight="600">Median time of a step</text>`,
    ...rows,
    "</svg>\n",
  ].join("\n");
}
