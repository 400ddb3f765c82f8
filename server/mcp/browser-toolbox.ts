import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { actionTools } from "../../agents/dialects/action-tools.ts";
import { describeObservation } from "../../agents/dialects/chat.ts";
import { sightOf } from "../../agents/model/sight.ts";
import type { Observation } from "../../core/contracts/observation.ts";
import type { ResetOptions } from "../../core/contracts/settings.ts";
import type { Catalog } from "../../core/task.ts";
import { Harness } from "../../harness/harness.ts";
import { type Toolbox, textBlock } from "./toolbox.ts";

export function browserActionTools(): Tool[] {
  return actionTools().map(({ name, description, parameters }) => ({
    name,
    description,
    inputSchema: { ...parameters, type: "object" },
  }));
}

function contentOf(observation: Observation): CallToolResult["content"] {
  const { screenshot } = observation;
  const images = [screenshot, screenshot?.zoom].flatMap((image) => image?.data.toString("base64") ?? []);
  return [
    textBlock(describeObservation(observation, sightOf(observation))),
    ...images.map((data) => ({ type: "image" as const, data, mimeType: `image/${screenshot?.format}` })),
  ];
}

function howToAim({ screenshot, text }: Observation): string {
  const targets = [
    ...(screenshot ? [`{"x": 0, "y": 0} in pixels of the ${screenshot.width}x${screenshot.height} screenshot`] : []),
    ...(text === undefined ? [] : ['{"ref": "e12"} from the latest page text']),
  ];
  return `You operate a web browser, and each tool shows you the page afterwards. A target is ${targets.join(", or ")}.`;
}

/** The browser's actions as tools. */
export async function openBrowserToolbox(catalog: Catalog, options: ResetOptions): Promise<Toolbox> {
  const harness = await Harness.launch(catalog);
  try {
    const episode = await harness.reset(options);
    const { browser, settings } = episode;
    return {
      episode,
      browserVersion: await harness.browserVersion(),
      tools: browserActionTools().filter(({ name }) => name !== "zoom" || settings.observe.screenshot),
      get hasEnded() {
        return browser.hasEnded;
      },
      orientation: () => [textBlock(howToAim(browser.observation)), ...contentOf(browser.observation)],
      async step(tool, args) {
        const { observation } = await episode.step({ ...args, type: tool });
        const isSilent = browser.ending.stopReason === "finished";
        return { content: isSilent ? [] : contentOf(observation), isError: observation.error !== undefined };
      },
      cutOff: (stopReason, error) => browser.cutOff(stopReason, error),
      grade: () => episode.judgeAndGrade(),
      close: () => harness.close(),
    };
  } catch (error) {
    await harness.close();
    throw error;
  }
}
