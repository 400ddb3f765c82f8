import { Search } from "lucide-react";
import { useState } from "react";
import { Avatar, formatDate, toast, toastError } from "workgym/ui";
import type { Claim } from "../records.ts";
import { client } from "./client.ts";

const dollars = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const DONE = { approved: "Approved", rejected: "Rejected", pending: "Reopened" };

function decide({ id, claimant, status: before }: Claim, status: Claim["status"]): void {
  const undo = { label: "Undo", run: () => client.command("decide", { id, status: before }).catch(toastError) };
  client
    .command("decide", { id, status })
    .then(() => toast({ message: `${DONE[status]} the claim from ${claimant}.`, action: undo }), toastError);
}

function ClaimRow({ claim }: { claim: Claim }) {
  const button = (label: string, status: Claim["status"]) => (
    <button type="button" data-status={status} onClick={() => decide(claim, status)}>
      {label}
    </button>
  );
  return (
    <tr>
      <td>
        <div className="person">
          <Avatar name={claim.claimant} />
          {claim.claimant}
        </div>
      </td>
      <td>{claim.purpose}</td>
      <td>
        <span className="tag" data-category={claim.category}>
          {claim.category}
        </span>
      </td>
      <td className="muted">{formatDate(claim.submittedAt)}</td>
      <td className="amount">{dollars.format(claim.amount)}</td>
      <td className="actions">
        {claim.status === "pending" ? button("Reject", "rejected") : button("Reopen", "pending")}
        {claim.status === "pending" && button("Approve", "approved")}
      </td>
    </tr>
  );
}

export function ClaimsPage({ status, label }: { status: Claim["status"]; label: string }) {
  const [search, setSearch] = useState("");
  const { data: claims, error } = client.useQuery("claims", { status, search }, { keepPrevious: true });
  const total = claims?.reduce((sum, { amount }) => sum + amount, 0) ?? 0;
  return (
    <main>
      <header>
        <div>
          <h1>{label} claims</h1>
          <p className="muted">{dollars.format(total)} in this list, newest first</p>
        </div>
        <label className="search">
          <Search size={16} aria-hidden />
          <input
            type="search"
            aria-label="Search claims"
            placeholder="Search by person or purpose"
            maxLength={200}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        </label>
      </header>
      <div className="card">
        <table aria-label={`${label} claims`}>
          <thead>
            <tr>
              <th>Claimant</th>
              <th>Purpose</th>
              <th>Category</th>
              <th>Submitted</th>
              <th className="amount">Amount</th>
              <th>
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {claims?.map((claim) => (
              <ClaimRow key={claim.id} claim={claim} />
            ))}
          </tbody>
        </table>
        {(error || claims?.length === 0) && <p className="empty muted">{error?.message ?? "No claims match."}</p>}
      </div>
    </main>
  );
}
