import { FileDown } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Side } from '../../worker/contract';
import { useRouter } from '../routing/router';
import { droppedFiles, type GatheredFiles } from '../work/dropped-files';
import { openFiles } from '../work/open-files';

type Target = Side | 'incoming';

/** Two views split the page, and take something else on the right. */
function rightHalf(): Target | undefined {
  const [view, subject] = useRouter.getState().route.path;
  if (view === 'compare') return 'baseline';
  return view === 'changes' && subject === 'merge' ? 'incoming' : undefined;
}

function sideAt({ clientX }: DragEvent): Target {
  return (clientX > window.innerWidth / 2 && rightHalf()) || 'main';
}

async function take(files: Promise<GatheredFiles>, target: Target): Promise<void> {
  if (target === 'incoming') await (await import('../work/incoming')).bringIn(await files);
  else await openFiles(files, target);
}

/** Takes files dropped anywhere on the page. */
export function DropZone(): ReactElement | undefined {
  const [side, setSide] = useState<Target>();

  useEffect(() => {
    const controller = new AbortController();
    function listen(
      type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent, files: DataTransfer) => void,
    ): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event, event.dataTransfer);
      };
      window.addEventListener(type, listener, { signal: controller.signal });
    }
    // Each element that the pointer crosses sends its own enter and leave.
    let depth = 0;
    listen('dragenter', (event) => {
      depth++;
      setSide(sideAt(event));
    });
    listen('dragover', (event) => setSide(sideAt(event)));
    listen('dragleave', () => {
      depth = Math.max(0, depth - 1);
      if (depth === 0) setSide(undefined);
    });
    listen('drop', (event, transfer) => {
      depth = 0;
      setSide(undefined);
      void take(droppedFiles(transfer), sideAt(event));
    });
    return () => controller.abort();
  }, []);

  if (!side) return undefined;
  return (
    <div className="drop-zone">
      <div className={side === 'main' ? 'active' : undefined}>
        <FileDown /> Drop to open
      </div>
      {rightHalf() && (
        <div className={side === 'main' ? undefined : 'active'}>
          <FileDown /> {rightHalf() === 'baseline' ? 'Drop as the baseline' : 'Drop to merge'}
        </div>
      )}
    </div>
  );
}
