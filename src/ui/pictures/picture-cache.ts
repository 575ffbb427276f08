import { LRUCache } from 'lru-cache';
import type { Params } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { useWorkspace } from '../work/workspace-store';

type PictureRef = Params<'pictures.read'>['of'];

const CACHE_BYTES = 48 * 2 ** 20;
/** Icons and map tiles are no larger, and a larger picture is shrunk to it. */
const MAX_SIDE = 256;

const cache = new LRUCache<string, { readonly bitmap?: ImageBitmap }, { readonly of: PictureRef }>({
  max: 4096,
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ bitmap }) => (bitmap ? bitmap.width * bitmap.height * 4 : 1),
  async fetchMethod(_key, _stale, { context }) {
    const picture = await worker.call('pictures.read', context);
    if (!picture) return {};
    const { pixels, width, height } = picture;
    const size = { resizeWidth: Math.min(width, MAX_SIDE), resizeHeight: Math.min(height, MAX_SIDE) };
    return { bitmap: await createImageBitmap(new ImageData(pixels, width, height), size) };
  },
});

function keyOf(of: PictureRef): string {
  const { revision, drops, choices } = useWorkspace.getState();
  // An edit can give a row another icon, but cannot change the picture at a path.
  const files = [drops.map(({ id, side }) => id + side), choices.archiveOrder, choices.localeFolder];
  return JSON.stringify([of, 'path' in of ? files : revision]);
}

/** Undefined where there is none, or it cannot be read: a picture is never all that a view says. */
export async function loadPicture(of: PictureRef): Promise<ImageBitmap | undefined> {
  return (await cache.fetch(keyOf(of), { context: { of } }).catch(() => undefined))?.bitmap;
}

/** For a painter, which cannot wait: it gives what is loaded, and calls back when more is. */
export function cachedPicture(of: PictureRef, onLoad: () => void): ImageBitmap | undefined {
  const known = cache.get(keyOf(of));
  if (!known) void loadPicture(of).then((bitmap) => bitmap && onLoad());
  return known?.bitmap;
}
