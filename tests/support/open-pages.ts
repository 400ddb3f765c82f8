import { afterAll, afterEach, beforeAll } from "vitest";
import { type Action, createGym, type Episode, type Gym, type GymOptions, type OpenOptions } from "../../index.ts";
import { serveSite } from "./site.ts";

/** Gives a test file one gym and one site, and `open(html)` for an episode on a page of its own. */
export function usePages(options?: GymOptions) {
  const shared = {} as { gym: Gym; site: Awaited<ReturnType<typeof serveSite>> };
  const episodes: Episode[] = [];
  let pages = 0;
  beforeAll(async () => {
    shared.gym = await createGym(options);
    shared.site = await serveSite({});
  });
  afterEach(() => Promise.all(episodes.splice(0).map((episode) => episode.close())));
  afterAll(() => Promise.all([shared.gym.close(), shared.site.close()]));

  async function open(html: string, settings: Partial<OpenOptions> = {}) {
    const path = `/page-${pages++}`;
    shared.site.routes[path] = html;
    const episode = await shared.gym.open({ url: shared.site.url + path, ...settings });
    episodes.push(episode);
    const act = async (action: Action) => (await episode.step(action)).observation;
    return { episode, first: episode.observation, act };
  }
  return { shared, open };
}
