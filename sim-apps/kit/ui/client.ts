import { keepPreviousData, QueryClient, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { z } from "zod";
import { type ApiError, sendCommand, sendQuery } from "./transport.ts";

interface Operation {
  input: z.ZodType;
  run(...args: never[]): unknown;
}
interface Operations {
  queries: Record<string, Operation>;
  commands: Record<string, Operation>;
}

export type InputOf<O extends Operation> = z.input<O["input"]>;
export type OutputOf<O extends Operation> = ReturnType<O["run"]>;

// Nothing refetches on focus, on a timer or by retry: what a page shows must follow from the agent's actions alone.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Number.POSITIVE_INFINITY,
      gcTime: 0,
      retry: false,
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      networkMode: "always",
    },
  },
});

/** The typed client of an app: `createClient<typeof api>()`. */
export function createClient<A extends Operations>() {
  return {
    /** `keepPrevious` goes on showing the last result while another input loads, as a paged list should. */
    useQuery<Name extends keyof A["queries"] & string>(
      name: Name,
      input: InputOf<A["queries"][Name]>,
      options: { enabled?: boolean; keepPrevious?: boolean } = {},
    ): UseQueryResult<OutputOf<A["queries"][Name]>, ApiError> {
      return useQuery({
        queryKey: [name, input],
        queryFn: () => sendQuery(name, input),
        enabled: options.enabled ?? true,
        placeholderData: options.keepPrevious ? keepPreviousData : undefined,
      }) as UseQueryResult<OutputOf<A["queries"][Name]>, ApiError>;
    },

    /** Runs a query once, for an event handler that needs an answer. Rejects with an ApiError. */
    query<Name extends keyof A["queries"] & string>(name: Name, input: InputOf<A["queries"][Name]>) {
      return sendQuery(name, input) as Promise<OutputOf<A["queries"][Name]>>;
    },

    /** Resolves once the command is applied and every query on screen is fresh. Rejects with an ApiError. */
    async command<Name extends keyof A["commands"] & string>(name: Name, input: InputOf<A["commands"][Name]>) {
      const output = await sendCommand(name, input);
      await queryClient.invalidateQueries();
      return output as OutputOf<A["commands"][Name]>;
    },
  };
}
