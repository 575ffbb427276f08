import type { ReactElement } from 'react';
import type { Animation } from '../../worker/contract';
import { href } from '../routing/route';
import '../cells/cells.css';

export const ANIMATION_TABLE = 'AnimationData';

export function nameOf({ name, id }: Animation): string {
  return name || `Animation ${id}`;
}

export function treeHref(id: number): string {
  return href(['animations'], { id: String(id) });
}

export const OUR_NAME = 'This name is the viewer’s: the file has none.';

/** `Attack2H 18`, or `Animation 838` where no name is known. */
export function AnimationName({
  animation: { name, id, isOurName },
}: {
  animation: Animation;
}): ReactElement {
  return (
    <span className="named">
      <span>{isOurName ? <i data-tip={OUR_NAME}>{name}</i> : name || 'Animation'}</span> <span>{id}</span>
    </span>
  );
}

export function AnimationLink({ animation }: { animation: Animation }): ReactElement {
  return (
    <a href={treeHref(animation.id)}>
      <AnimationName animation={animation} />
    </a>
  );
}
