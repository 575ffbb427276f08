import { useEffect, useState, type ReactElement } from 'react';
import { onDemand } from '../controls/on-demand';
import { RowPreview } from '../record/row-preview';
import { addressIn, parseRoute } from '../routing/route';

const DELAY_MS = 350;
const GAP = 6;
const MAX_WIDTH = 400;

const OWNERS = '[data-tip], [data-preview], a[href^="#/table/Spell?"]:is([href*="id="], [href*="row="])';

const SpellPreview = onDemand(async () => (await import('../spells/spell-tooltip')).SpellPreview);

function tipOwner(target: EventTarget | null): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(OWNERS)) || undefined;
}

function placeBeside(owner: HTMLElement): Partial<Record<'left' | 'right' | 'top' | 'bottom', number>> {
  const box = owner.getBoundingClientRect();
  const { innerWidth, innerHeight } = window;
  if (owner.dataset['tipSide'] === 'right')
    return { left: box.right + GAP, top: Math.min(box.top, innerHeight - 80) };
  return {
    ...(box.left + MAX_WIDTH < innerWidth
      ? { left: Math.max(GAP, box.left) }
      : { right: Math.max(GAP, innerWidth - box.right) }),
    ...(box.bottom < innerHeight * 0.6 ? { top: box.bottom + GAP } : { bottom: innerHeight - box.top + GAP }),
  };
}

function useTipOwner(): HTMLElement | undefined {
  const [owner, setOwner] = useState<HTMLElement>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let candidate: HTMLElement | undefined;
    function consider(next: HTMLElement | undefined): void {
      if (next === candidate) return;
      candidate = next;
      clearTimeout(timer);
      setOwner(undefined);
      if (next) timer = setTimeout(() => setOwner(next.isConnected ? tipOwner(next) : undefined), DELAY_MS);
    }
    const controller = new AbortController();
    const options = { capture: true, passive: true, signal: controller.signal };
    window.addEventListener(
      'pointermove',
      ({ target, buttons }) => consider(buttons ? undefined : tipOwner(target)),
      options,
    );
    // A view may move the focus by itself once its rows have come, which must not take the pointer's tooltip.
    window.addEventListener(
      'focusin',
      ({ target }) => {
        if (tipOwner(target)?.matches(':focus-visible')) consider(tipOwner(target));
      },
      options,
    );
    window.addEventListener(
      'blur',
      ({ target }) => {
        if (target === window || tipOwner(target) === candidate) consider(undefined);
      },
      options,
    );
    for (const type of ['pointerdown', 'keydown', 'wheel', 'popstate']) {
      window.addEventListener(type, () => consider(undefined), options);
    }
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, []);
  return owner;
}

/**
 * The one tooltip, for any element with `data-tip`, and the preview of any row link with `data-preview`.
 * What is no link gives the row's address as that attribute. A grid has thousands of these, too many to give each a component.
 */
export function TooltipLayer(): ReactElement | undefined {
  const owner = useTipOwner();
  if (!owner) return undefined;
  const { path, params } = parseRoute(owner.getAttribute('href') ?? owner.dataset['preview'] ?? '');
  const [table, address] = [path[1], addressIn(params)];
  const Preview = table === 'Spell' ? SpellPreview : RowPreview;
  return (
    <div role="tooltip" className="tooltip" style={placeBeside(owner)}>
      {owner.dataset['tip'] ?? (table && address && <Preview link={{ table, address }} />)}
    </div>
  );
}
