import type { Random } from "../../core/random.ts";
import { type Namer, placeName } from "./naming.ts";
import type { Product, Vendor, VendorTrade } from "./types.ts";
import type { LineOfBusiness } from "./vocabulary/lines-of-business.ts";

const VENDOR_TRADES: readonly (readonly [VendorTrade, name: string, contactTitle: string])[] = [
  ["freight", "Freight Lines", "Dispatch Supervisor"],
  ["print", "Print & Sign", "Production Manager"],
  ["events", "Exhibits", "Project Manager"],
  ["software", "Data", "Customer Success Manager"],
  ["recruiting", "Search Partners", "Principal Recruiter"],
  ["training", "Sales Academy", "Program Director"],
  ["travel", "Travel", "Corporate Travel Agent"],
  ["catering", "Kitchen", "Catering Manager"],
];

export function generateProducts(random: Random, business: LineOfBusiness): Product[] {
  const series = random.sample(["AX", "DR", "HV", "KT", "LN", "MX", "PR", "RV", "TS", "VK"], business.equipment.length);
  const plan = placeName(random);
  const product = (kind: Product["kind"], model: string, noun: string, price: number): Product => {
    const listPrice = Math.round((price * random.int(90, 112)) / 1000) * 10;
    return { id: random.id(), kind, model, noun, listPrice };
  };
  return [
    ...business.equipment.map(([noun, price], index) =>
      product("equipment", `${series[index]}-${random.int(12, 95) * 10}`, noun, price),
    ),
    product("service", `${plan} Basic`, "service plan", 1400),
    product("service", `${plan} Plus`, "service plan", 2600),
    product("service", `${plan} Complete`, "service plan", 4300),
    product("parts", `SK-${random.int(10, 40)}`, "spares kit", 1150),
  ];
}

export function generateVendors(random: Random, namer: Namer): Vendor[] {
  return VENDOR_TRADES.map(([trade, tradeName, title]) => {
    const { name, domain } = namer.organisationName(random, tradeName);
    return { id: random.id(), name, domain, trade, contact: namer.person(random, { domain }, title) };
  });
}
