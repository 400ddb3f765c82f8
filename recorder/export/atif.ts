import { describeObservation, type Sight, systemPrompt } from "../../agents/dialects/native.ts";
import { KIT_VERSION } from "../../core/package-root.ts";
import type { Demonstration, View } from "./demonstration.ts";

function partsOf(view: View, sight: Sight): object[] {
  const { image } = view;
  return [
    { type: "text", text: describeObservation(view, sight) },
    ...(image ? [{ type: "image", source: { media_type: `image/${image.format}`, path: image.path } }] : []),
  ];
}

/** The whole episode in the Agent Trajectory Interchange Format, failed actions included. */
export function atifOf({ source, instruction, sight, turns, last }: Demonstration, id: string): object {
  const first = turns[0]?.before ?? last;
  const steps = [
    { source: "system", message: systemPrompt(sight) },
    { source: "user", message: [{ type: "text", text: instruction }, ...(first ? partsOf(first, sight) : [])] },
    ...turns.map(({ step, action, reasoning, phase, isSound }, index) => {
      const { type = "invalid", ...fields } = action ?? {};
      const call = `step-${step}`;
      const after = turns[index + 1]?.before ?? last;
      return {
        source: "agent",
        message: "",
        ...(reasoning && { reasoning_content: reasoning }),
        extra: { phase, learn: isSound },
        tool_calls: [{ tool_call_id: call, function_name: type, arguments: fields }],
        ...(after && { observation: { results: [{ source_call_id: call, content: partsOf(after, sight) }] } }),
      };
    }),
  ];
  return {
    schema_version: "ATIF-v1.8",
    session_id: id,
    agent: { name: source.author, version: KIT_VERSION },
    steps: steps.map((step, index) => ({ step_id: index + 1, ...step })),
    extra: source,
  };
}
