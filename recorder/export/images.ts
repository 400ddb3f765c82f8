import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import sharp from "sharp";
import type { Point } from "../../core/contracts/action.ts";
import type { Screenshot, Size } from "../../core/contracts/observation.ts";
import { BlobStore } from "../blob-store.ts";
import { writeWhole } from "../files.ts";
import type { Trajectory } from "../trajectory.ts";

export interface ExportedImage extends Omit<Screenshot, "data"> {
  /** Relative to the export's folder. */
  readonly path: string;
  /** From the saved screenshot's pixels to this image's. */
  readonly scale: Point;
}

/** An export's screenshots. One that several steps share is written once. */
export class ImageFolder {
  readonly #out: string;
  readonly #width: number | undefined;
  readonly #fit: (size: Size) => Size;

  /** `fit` has the last word on the size. */
  constructor(out: string, width?: number, fit = (size: Size) => size) {
    this.#fit = fit;
    this.#out = out;
    this.#width = width;
  }

  async add({ dir, manifest }: Trajectory, saved: Omit<Screenshot, "data"> & { file: string }): Promise<ExportedImage> {
    const asked = this.#width ?? saved.width;
    const { width, height } = this.#fit({ width: asked, height: Math.round((saved.height * asked) / saved.width) });
    const path = `images/${saved.file}`;
    const file = join(this.#out, path);
    if (!existsSync(file)) {
      const data = await new BlobStore(resolve(dir, manifest.blobs)).get(saved.file);
      const resized =
        width === saved.width && height === saved.height
          ? data
          : await sharp(data).resize(width, height, { fit: "fill" }).toBuffer();
      await mkdir(dirname(file), { recursive: true });
      await writeWhole(file, resized);
    }
    const scale = { x: width / saved.width, y: height / saved.height };
    return { path, format: saved.format, width, height, scale };
  }
}
