import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { ICON_COLUMNS } from '../../common/icon-columns';
import type { Params } from '../../worker/contract';
import { useRevision, useWorkspace } from '../work/workspace-store';
import './icon.css';

type PictureRef = Params<'pictures.read'>['of'];

interface IconProps {
  readonly of: PictureRef;
  readonly size?: number;
  /** It keeps its place as a quiet square where there is no picture, and shows `children` in it. */
  readonly hasFrame?: boolean;
  readonly children?: ReactNode;
}

const PIXELS = 64;
// Rows that are scrolled past within this time ask for nothing.
const WAIT_MS = 20;

/** Not a hook: whatever draws cells draws again when files are dropped. */
export function mayHaveIcon(of: PictureRef): boolean {
  return (
    useWorkspace.getState().summary?.hasPictures === true && ('path' in of || ICON_COLUMNS.has(of.table))
  );
}

/** A canvas, as the page's policy allows no image from a blob. */
export function Icon({ of, size = 18, hasFrame, children }: IconProps): ReactElement | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const revision = useRevision();
  const subject = mayHaveIcon(of) ? JSON.stringify(of) : undefined;

  useEffect(() => {
    const element = canvas.current;
    if (!element || subject === undefined) return undefined;
    let isCurrent = true;
    const draw = async (): Promise<void> => {
      const bitmap = await (await import('./picture-cache')).loadPicture(JSON.parse(subject) as PictureRef);
      if (!isCurrent) return;
      element.width = element.height = PIXELS;
      element.toggleAttribute('data-drawn', bitmap !== undefined);
      if (bitmap) element.getContext('2d')?.drawImage(bitmap, 0, 0, PIXELS, PIXELS);
    };
    const timer = setTimeout(() => void draw(), WAIT_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [subject, revision]);

  if (subject === undefined && !hasFrame) return null;
  return (
    <i className={hasFrame ? 'picture framed' : 'picture'} style={{ width: size, height: size }} aria-hidden>
      {children}
      {subject !== undefined && <canvas key={subject} ref={canvas} className="icon" width={0} height={0} />}
    </i>
  );
}
