import type { Message } from "../dialects/chat.ts";
import { dataUrlOf, type Image } from "./provider.ts";

/** A message as OpenAI's chat completions take it, and with them vLLM and most trainers. */
export function asChatMessage({ role, text, image }: Message<Image>) {
  if (!image) return { role, content: text };
  return {
    role: "user" as const,
    content: [
      { type: "text" as const, text },
      { type: "image_url" as const, image_url: { url: dataUrlOf(image) } },
    ],
  };
}
