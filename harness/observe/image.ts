import sharp from "sharp";
import type { PageElement, Screenshot } from "../../core/contracts/observation.ts";
import type { ViewSettings } from "../../core/contracts/settings.ts";
import type { Geometry } from "./geometry.ts";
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
