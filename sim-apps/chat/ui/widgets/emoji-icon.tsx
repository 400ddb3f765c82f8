import {
  CircleCheckBig,
  CircleHelp,
  Coffee,
  Eye,
  Flame,
  Heart,
  type LucideIcon,
  PartyPopper,
  Rocket,
  Smile,
  Star,
  ThumbsDown,
  ThumbsUp,
} from "lucide-react";
import type { Emoji } from "../../shared/vocabulary.ts";

const ICONS: Readonly<Record<Emoji, LucideIcon>> = {
  "thumbs up": ThumbsUp,
  check: CircleCheckBig,
  eyes: Eye,
  party: PartyPopper,
  heart: Heart,
  smile: Smile,
  fire: Flame,
  rocket: Rocket,
  star: Star,
  coffee: Coffee,
  question: CircleHelp,
  "thumbs down": ThumbsDown,
};

export function EmojiIcon({ emoji }: { emoji: Emoji }) {
  const Icon = ICONS[emoji];
  return <Icon className="emoji" data-emoji={emoji} size={16} aria-hidden />;
}
