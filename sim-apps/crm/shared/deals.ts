import { OPEN_STAGES, type Stage } from "../vocabulary.ts";

/** In percent. */
export const PROBABILITY: Readonly<Record<Stage, number>> = {
  Qualification: 10,
  Discovery: 25,
  Proposal: 50,
  Negotiation: 75,
  "Closed won": 100,
  "Closed lost": 0,
};

export function isOpenStage(stage: string): boolean {
  return OPEN_STAGES.some((open) => open === stage);
}

export function roundToCents(amount: number): number {
  return Math.round(amount * 100) / 100;
}

export function netAmount(deal: { listAmount: number; discountPercent: number }): number {
  return Math.round(deal.listAmount * (100 - deal.discountPercent)) / 100;
}

export function totalAmount(deals: readonly { listAmount: number; discountPercent: number }[]): number {
  return roundToCents(deals.reduce((sum, deal) => sum + netAmount(deal), 0));
}
