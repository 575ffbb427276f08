import { Blend, Heart, Minus, Swords, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CellReaction } from '../../../worker/contract';

const ICONS: Readonly<Record<CellReaction, LucideIcon>> = {
  hostile: Swords,
  neutral: Minus,
  friendly: Heart,
  mixed: Blend,
};

export function ReactionBadge({ reaction }: { reaction: CellReaction }): ReactElement {
  const Icon = ICONS[reaction];
  return (
    <span className={`badge reaction ${reaction}`}>
      <Icon />
      {reaction}
    </span>
  );
}
