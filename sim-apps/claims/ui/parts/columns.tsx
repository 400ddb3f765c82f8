/** Columns and links that several screens share. */

import { Link } from "react-router";
import type { Result } from "../client.ts";
import { Badge } from "./layout.tsx";
import { type Column, date, money } from "./table.tsx";

type ClaimRow = Result<"claims">["rows"][number];
type PolicyRow = Result<"policies">["rows"][number];
type PaymentRow = Result<"claim">["payments"][number];

export function claimLink(number: string, tab?: string) {
  return <Link to={`/claims/${number}${tab ? `?tab=${tab}` : ""}`}>{number}</Link>;
}

export function policyLink(number: string) {
  return <Link to={`/policies/${number}`}>{number}</Link>;
}

export function policyholderLink(id: string, name: string) {
  return <Link to={`/policyholders/${id}`}>{name}</Link>;
}

export const CLAIM = {
  number: { label: "Claim", kind: "tight", cell: (row) => claimLink(row.number) },
  customer: { label: "Policyholder", cell: (row) => row.customer },
  equipment: { label: "Equipment", cell: (row) => row.equipment },
  serial: { label: "Serial", kind: "tight", cell: (row) => row.serial },
  lossDate: date<ClaimRow>("Date of loss", (row) => row.lossDate),
  cause: { label: "Cause", cell: (row) => row.cause },
  handler: { label: "Handler", cell: (row) => row.handler },
  stage: { label: "Stage", kind: "tight", cell: (row) => <Badge>{row.stage}</Badge> },
  reserve: money<ClaimRow>("Reserve", (row) => row.reserve),
  paid: money<ClaimRow>("Paid", (row) => row.paid),
  outstanding: money<ClaimRow>("Outstanding", (row) => row.outstanding),
} satisfies Record<string, Column<ClaimRow>>;

export const POLICY_COLUMNS: Column<PolicyRow>[] = [
  { label: "Policy", kind: "tight", cell: (row) => policyLink(row.number) },
  { label: "Plan", cell: (row) => row.plan },
  date("First day", (row) => row.starts),
  date("Last day", (row) => row.ends),
  { label: "Status today", kind: "tight", cell: (row) => <Badge>{row.status}</Badge> },
];

export const PAYMENT_COLUMNS: Column<PaymentRow>[] = [
  date("Date", (row) => row.issuedAt),
  { label: "Invoice", kind: "tight", cell: (row) => row.invoice },
  {
    label: "Payee",
    cell: (row) => (
      <>
        {row.payee} <small>{[`Account ${row.account}`, row.memo, row.voidReason].filter(Boolean).join(" · ")}</small>
      </>
    ),
  },
  { label: "Issued by", cell: (row) => row.by },
  { label: "Status", kind: "tight", cell: (row) => <Badge>{row.voidReason === null ? "Issued" : "Voided"}</Badge> },
  money("Amount", (row) => row.amount),
];

export const MACHINE_COLUMNS: Column<Result<"claim">["machine"]>[] = [
  { label: "Serial", kind: "tight", cell: (row) => row.serial },
  { label: "Equipment", cell: (row) => `${row.model} ${row.noun}` },
  money("Value", (row) => row.value),
];
