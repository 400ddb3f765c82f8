import sharp from "sharp";
import type { Box, PageElement, Screenshot } from "../../core/contracts/observation.ts";
import type { ViewSettings } from "../../core/contracts/settings.ts";
import { Geometry } from "./geometry.ts";
import { drawMarks } from "./marks.ts";

const DEFAULT_JPEG_QUALITY = 80;

/** Turns the browser's PNG into the screenshot that the settings ask for. With no capture, the page is blank. `overlay` is SVG in CSS pixels. */
export async function finishScreenshot(
  capture: Buffer | undefined,
  { viewport, screenshot: { format, quality, marks } }: ViewSettings,
  { width, height }: Geometry,
  { elements, overlay }: { elements: readonly PageElement[]; overlay: string },
): Promise<Screenshot> {
  const resized = width !== viewport.width * viewport.density || height !== viewport.height * viewport.density;
  const scale = `scale(${width / viewport.width} ${height / viewport.height})`;
  const drawing = (overlay && `<g transform="${scale}">${overlay}</g>`) + (marks ? drawMarks(elements, width) : "");
  if (capture && format === "png" && !resized && !drawing) return { data: capture, format, width, height };

  const image = capture ? sharp(capture) : sharp({ create: { width, height, channels: 3, background: "#fff" } });
  if (resized) image.resize(width, height, { fit: "fill" });
  if (drawing) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${drawing}</svg>`;
    image.composite([{ input: Buffer.from(svg) }]).removeAlpha();
  }
  if (format === "png") image.png({ compressionLevel: 2 });
  else if (format === "jpeg") image.jpeg({ quality: quality ?? DEFAULT_JPEG_QUALITY });
  else image.webp(quality === undefined ? { lossless: true, effort: 0 } : { quality, effort: 0 });
  return { data: await image.toBuffer(), format, width, height };
}

/** A region of the screenshot, cut from the capture before any resizing and made as large as the screenshot. */
export async function zoomedPart(
  capture: Buffer | undefined,
  view: ViewSettings,
  shown: Geometry,
  overlay: string,
  region: Box,
): Promise<Screenshot["zoom"]> {
  const unresized = { ...view, screenshot: { format: "png", marks: false } } as const;
  const whole = await finishScreenshot(capture, unresized, new Geometry(unresized), { elements: [], overlay });
  const span = (start: number, length: number, from: number, to: number) => {
    const first = Math.min(to - 1, Math.floor((start * to) / from));
    return [first, Math.min(to - first, Math.ceil((length * to) / from))] as const;
  };
  const [left, width] = span(region.x, region.width, shown.width, whole.width);
  const [top, height] = span(region.y, region.height, shown.height, whole.height);
  const { data, info } = await sharp(whole.data)
    .extract({ left, top, width, height })
    .resize(shown.width, shown.height, { fit: "inside" })
    .toFormat(view.screenshot.format)
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
