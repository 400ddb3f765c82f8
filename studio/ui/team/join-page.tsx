import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { useLocation, useNavigate } from "react-router";
import { call, queryClient } from "../api.ts";
import { Pending } from "../parts.tsx";

/** A link's token is in its fragment, which no server or proxy logs. */
export function JoinPage() {
  const navigate = useNavigate();
  const { hash } = useLocation();
  const { mutate, error } = useMutation({
    mutationFn: (token: string) => call("/join", { token }),
    async onSuccess() {
      await queryClient.resetQueries();
      await navigate("/", { replace: true });
    },
  });
  useEffect(() => mutate(hash.slice(1)), [mutate, hash]);
  return <Pending error={error}>Joining…</Pending>;
}
