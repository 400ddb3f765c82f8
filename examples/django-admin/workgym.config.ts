import { defineConfig } from "workgym/kit";
import { deleteOrders } from "./tasks/delete-orders.ts";
import { enterOrder } from "./tasks/enter-order.ts";
import { putOnOffer } from "./tasks/put-on-offer.ts";

export default defineConfig({ tasks: [deleteOrders, enterOrder, putOnOffer], builtInTasks: false });
