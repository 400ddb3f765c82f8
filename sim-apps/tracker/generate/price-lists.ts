/** The quoting tool's price lists, which its business owner reviews. */

import type { Random } from "../../../core/random.ts";
import { capitalise } from "../../company/prose.ts";
import type { Company } from "../../company/types.ts";
import { list } from "../../company/vocabulary/list.ts";

export const PRICE_LISTS = ["parts", "freight", "labor", "options"] as const;
export type PriceList = (typeof PRICE_LISTS)[number];

export interface PriceRow {
  readonly code: string;
  readonly item: string;
  readonly price: number;
}

export function priceListPath(name: PriceList | "products"): string {
  return `prices/${name}.csv`;
}

export function writePrices(rows: readonly PriceRow[]): string {
  return ["code,item,price_usd", ...rows.map(({ code, item, price }) => `${code},${item},${price}`), ""].join("\n");
}

export function readPrices(content: string): PriceRow[] {
  return [...content.matchAll(/^(.+),(.+),(\d+)$/gm)].map(([, code = "", item = "", price]) => ({
    code,
    item,
    price: Number(price),
  }));
}

export function generatePrices(random: Random, { business }: Company, name: PriceList): PriceRow[] {
  const items = {
    parts: [...business.parts, ...list("control board, power supply, wiring loom, filter set, seal kit, fuse pack")],
    freight: list("Northeast, Southeast, Midwest, Mountain, Pacific").flatMap((zone) => [
      `${zone} standard`,
      `${zone} express`,
    ]),
    labor: list(`installation day, commissioning, operator training, site survey, weekend call-out, night call-out,
      calibration visit, relocation, decommissioning, remote diagnosis`),
    options: list(`stainless finish, caster set, remote monitoring, second display, seismic anchors, export crating,
      noise hood, battery backup, key-card lock, extended cable`),
  };
  const prefix = { parts: "PT", freight: "FR", labor: "LB", options: "OP" }[name];
  // A business may have a part of its own by one of the common names.
  return [...new Set(items[name])].map((item, index) => ({
    code: `${prefix}-${11 + index}`,
    item: capitalise(item),
    price: random.int(48, 460) * 5,
  }));
}
