import { atifOf } from "./atif.ts";
import { conversationsOf, type Window } from "./conversations.ts";
import type { Demonstration } from "./demonstration.ts";

export interface Format {
  /** The JSONL file that holds the rows. Without it, each row is a JSON file of its own. */
  readonly file?: string;
  /** Further files, by name. */
  extras?(hasImages: boolean): Record<string, object>;
  rowsOf(demonstration: Demonstration, options: Window & { id: string }): object[];
}

/** The loader of the `datasets` library turns the `file_name` or `file_names` of this file's rows into images. */
const IMAGE_FOLDER_INDEX = "metadata.jsonl";
const LLAMA_FACTORY_FILE = "workgym.jsonl";
const AIMED_AT_A_CONTROL = ["click", "hover", "fill", "select"];

export const FORMATS = {
  trl: {
    file: IMAGE_FOLDER_INDEX,
    rowsOf: (demonstration, window) =>
      conversationsOf(demonstration, window).map(({ step, messages, images }) => ({
        messages: messages.map(({ role, text, image }) => ({
          role,
          content: demonstration.sight.screenshot
            ? [{ type: "text", text }, ...(image ? [{ type: "image", text: null }] : [])]
            : text,
        })),
        ...(demonstration.sight.screenshot && { file_names: images }),
        ...demonstration.source,
        step,
      })),
  },

  llamafactory: {
    file: LLAMA_FACTORY_FILE,
    extras: (hasImages) => ({
      "dataset_info.json": {
        workgym: {
          file_name: LLAMA_FACTORY_FILE,
          formatting: "sharegpt",
          columns: { messages: "messages", ...(hasImages && { images: "images" }) },
          tags: {
            role_tag: "role",
            content_tag: "content",
            user_tag: "user",
            assistant_tag: "assistant",
            system_tag: "system",
          },
        },
      },
    }),
    rowsOf: (demonstration, window) =>
      conversationsOf(demonstration, window).map(({ step, messages, images }) => ({
        messages: messages.map(({ role, text, image }) => ({
          role,
          // A page's text must not count as a placeholder.
          content: text.replace(/<(image|video|audio)>/g, "‹$1›") + (image ? "\n<image>" : ""),
        })),
        ...(demonstration.sight.screenshot && { images }),
        ...demonstration.source,
        step,
      })),
  },

  atif: { rowsOf: (demonstration, { id }) => [atifOf(demonstration, id)] },

  grounding: {
    file: IMAGE_FOLDER_INDEX,
    rowsOf: ({ source, turns }) =>
      turns.flatMap(({ step, before: { image, elements = [] }, action, isSound, hit }) => {
        if (!isSound || !image || !hit?.element.name || !AIMED_AT_A_CONTROL.includes(action?.type ?? "")) return [];
        const { role, name, box } = hit.element;
        // Words that fit two controls teach nothing.
        if (elements.filter((other) => other.role === role && other.name === name).length > 1) return [];
        const { path: file_name, width, height } = image;
        const bbox = [box.x, box.y, Math.min(width, box.x + box.width), Math.min(height, box.y + box.height)];
        return [{ file_name, width, height, role, name, bbox, point: [hit.point.x, hit.point.y], ...source, step }];
      }),
  },
} as const satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
