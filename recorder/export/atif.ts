import { describeObservation } from "../../agents/dialects/chat.ts";
import type { Sight } from "../../agents/dialects/dialect.ts";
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
export function atifOf({ source, instruction, sight, dialect, turns, last }: Demonstration, id: string): object {
  const first = turns[0]?.before ?? last;
  const steps = [
    { source: "system", message: dialect.prompt(sight) },
    { source: "user", message: [{ type: "text", text: instruction }, ...(first ? partsOf(first, sight) : [])] },
    ...turns.map(({ step, calls, reasoning, phase, isSound }, index) => {
      const tool_calls = (calls.length > 0 ? calls : [{ name: "invalid", args: {} }]).map(({ name, args }, at) => ({
        tool_call_id: `step-${step}${at > 0 ? `-${at + 1}` : ""}`,
        function_name: name,
        arguments: args,
      }));
      const call = tool_calls.at(-1)?.tool_call_id;
      const after = turns[index + 1]?.before ?? last;
      return {
        source: "agent",
        message: "",
        ...(reasoning && { reasoning_content: reasoning }),
        extra: { phase, learn: isSound },
        tool_calls,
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
