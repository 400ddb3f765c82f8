import { QueryClient, useQuery } from "@tanstack/react-query";
import type { Address, Home } from "../protocol.ts";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, refetchOnWindowFocus: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});

/** The request may or may not have arrived. */
export class Unreachable extends Error {}

export async function call<T>(path: string, body: unknown = {}): Promise<T> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const [response, result] = await fetch(`/api${path}`, request)
    .then(async (answer) => [answer, await answer.json()] as const)
    .catch(() => {
      throw new Unreachable("The studio's server does not answer. Start it again; your work so far is kept.");
    });
  if (!response.ok) throw new Error(result.error);
  return result;
}

export const useHome = () => useQuery({ queryKey: ["home"], queryFn: () => call<Home>("/home") });

export const reviewPath = ({ run, episode }: Address) => `/review/episode?${new URLSearchParams({ run, episode })}`;
