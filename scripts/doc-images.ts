// Retakes those screenshots in docs/images that an address alone reaches: npx tsx scripts/doc-images.ts
import sharp from "sharp";
import { createGym } from "../index.ts";

const SCREENS = [
  { name: "mail", task: "mail/find-order-number", url: "http://mail.localhost/inbox" },
  { name: "crm", task: "crm/convert-lead", url: "http://crm.localhost/board?owner=team" },
  { name: "calendar", task: "calendar/answer-invitations", url: "http://calendar.localhost/" },
  { name: "tracker", task: "tracker/roll-cycle-over", url: "http://tracker.localhost/teams/POR/board" },
  { name: "claims", task: "claims/pay-or-escalate", url: "http://claims.localhost/claims/CL-47493?tab=invoices" },
];

const gym = await createGym();
for (const { name, task, url } of SCREENS) {
  const episode = await gym.reset({ task, seed: 1 });
  const { observation } = await episode.step({ type: "navigate", to: url });
  await sharp(observation.screenshot?.data).png({ compressionLevel: 9 }).toFile(`docs/images/${name}.png`);
}
await gym.close();
