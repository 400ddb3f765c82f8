import type { Detour, DetourContext } from "../../core/checking.ts";
import { paidOnClaim, pendingEscalation } from "./model/standing.ts";
import type { Claim, collections, Note } from "./records.ts";

type Context = DetourContext<typeof collections>;

/** Writes a note on a claim and deletes it. Its author is who the agent is, which a detour is not told. */
function scribble({ db, pick, run }: Context): string {
  const note = run<Note>("addNote", { claimId: pick(db.claims.all()).id, text: "On the wrong claim." });
  run("deleteNote", { noteId: note.id });
  return note.authorId;
}

function ownOpenClaims(context: Context): Claim[] {
  return context.db.claims.where("handlerId", scribble(context)).filter(({ status }) => status === "Open");
}

export const detours: readonly Detour<typeof collections>[] = [
  { name: "writes a note and deletes it", take: (context) => void scribble(context) },
  {
    name: "mistypes a reserve and mends it",
    take(context) {
      const { id: claimId, reserve } = context.pick(ownOpenClaims(context));
      context.run("setReserve", { claimId, amount: reserve + 1000 });
      context.run("setReserve", { claimId, amount: reserve, reason: "Typed in error" });
    },
  },
  {
    name: "denies a claim by mistake and puts its decision back",
    take(context) {
      const { db, pick, run } = context;
      const free = ownOpenClaims(context).filter(({ id }) => !paidOnClaim(db, id) && !pendingEscalation(db, id));
      const { id: claimId, coverage, policyId, denialReason } = pick(free);
      run("decideCoverage", { claimId, coverage: "Denied", policyId: null, denialReason: "Reported late" });
      run("decideCoverage", { claimId, coverage, policyId, denialReason });
    },
  },
];
