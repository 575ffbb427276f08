import { FileDown } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Side } from '../../worker/contract';
import { useRouter } from '../routing/router';
import { droppedFiles } from '../work/dropped-files';
import { openFiles } from '../work/open-files';

function isComparing(): boolean {
  return useRouter.getState().route.path[0] === 'compare';
}

/** The compare view splits the page in two, with the baseline on the right. */
function sideAt({ clientX }: DragEvent): Side {
  return isComparing() && clientX > window.innerWidth / 2 ? 'baseline' : 'main';
}

/** Takes files dropped anywhere on the page. */
export function DropZone(): ReactElement | undefined {
  const [side, setSide] = useState<Side>();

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
      void openFiles(droppedFiles(transfer), sideAt(event));
    });
    return () => controller.abort();
  }, []);

  if (!side) return undefined;
  return (
    <div className="drop-zone">
      <div className={side === 'main' ? 'active' : undefined}>
        <FileDown /> Drop to open
      </div>
      {isComparing() && (
        <div className={side === 'baseline' ? 'active' : undefined}>
          <FileDown /> Drop as the baseline
        </div>
      )}
    </div>
  );
}
