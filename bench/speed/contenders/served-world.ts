import type { Gym } from "../../../index.ts";

/** A world that is served with no step loop, to a contender's own browser. */
export class ServedWorld {
  readonly #gym: Gym;
  #id: string | undefined;

  constructor(gym: Gym) {
    this.#gym = gym;
  }

  /** The proxy stays the same from one reset to the next. */
  async reset(task: string, seed: number): Promise<{ startUrl: string; proxy: { server: string } }> {
    const { url, secret } = this.#gym.control ?? {};
    const response = await fetch(`${url}/worlds${this.#id ? `/${this.#id}/reset` : ""}`, {
      method: "POST",
      headers: { authorization: `Bearer ${secret}`, "content-type": "application/json" },
      body: JSON.stringify({ task, seed }),
    });
    if (!response.ok) throw new Error(`The world was not reset: ${await response.text()}`);
    const world = (await response.json()) as { id: string; startUrl: string; proxy: { server: string } };
    this.#id = world.id;
    return world;
  }
}
