import { type Records, type WritableDb, z } from "workgym/kit";

const id = z.string();

/** The tables of server/nursery/models.py, under Django's own field names. */
export const collections = {
  growers: { schema: z.object({ id, name: z.string(), town: z.string() }) },
  labels: { schema: z.object({ id, name: z.string() }) },
  plants: {
    schema: z.object({
      id,
      name: z.string(),
      pot: z.string(),
      grower: id,
      /** A decimal with two places, such as "4.50". */
      price: z.string(),
      stock: z.number(),
      /** Sorted. */
      labels: z.array(id),
    }),
  },
  customers: { schema: z.object({ id, name: z.string(), town: z.string(), email: z.string() }) },
  orders: {
    schema: z.object({
      id,
      customer: id,
      status: z.enum(["draft", "confirmed", "delivered", "cancelled"]),
      /** Such as "2026-03-14T09:30:00Z". */
      delivery: z.string(),
    }),
  },
  lines: { schema: z.object({ id, order: id, plant: id, quantity: z.number() }) },
  /** The admin's log of recent actions, which a mended slip also leaves its mark in. */
  history: { schema: z.looseObject({ id }), ungraded: true },
} as const;

export type Db = WritableDb<typeof collections>;
export type Row<Name extends keyof typeof collections> = Records<typeof collections>[Name][number];
