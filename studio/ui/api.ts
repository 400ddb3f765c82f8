import { QueryClient, useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { type Address, type Home, mayActAs, NAME_HEADER, type Role } from "../protocol.ts";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, refetchOnWindowFocus: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});

/** Where the name of someone who works alone is kept. */
export const NAME_KEY = "workgym-name";

/** The request may or may not have arrived. */
export class Unreachable extends Error {}

export async function call<T>(path: string, body: unknown = {}): Promise<T> {
  const name = localStorage.getItem(NAME_KEY);
  const headers = {
    "content-type": "application/json",
    [NAME_HEADER]: name === null ? "" : `${new URLSearchParams({ name })}`,
  };
  const [response, result] = await fetch(`/api${path}`, { method: "POST", headers, body: JSON.stringify(body) })
    .then(async (answer) => [answer, await answer.json()] as const)
    .catch(() => {
      throw new Unreachable("The studio's server does not answer. Start it again; your work so far is kept.");
    });
  if (!response.ok) throw new Error(result.error);
  return result;
}

export const useCall = <T>(path: string) => useQuery({ queryKey: [path], queryFn: () => call<T>(path) });
export const useHome = () => useCall<Home>("/home");

export function useMayActAs(role: Role): boolean {
  const { data } = useHome();
  return data !== undefined && mayActAs(data.viewer, role);
}

/** A call that starts a recording, and then goes to it. */
export function useStartRecording() {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: ([path, body]: [string, object?]) => call<{ id: string }>(path, body),
    onSuccess: ({ id }) => navigate(`/record/${id}`),
  });
}

export const reviewPath = ({ run, episode }: Address, filters: Record<string, string> = {}) =>
  `/review/episode?${new URLSearchParams({ run, episode, ...filters })}`;
