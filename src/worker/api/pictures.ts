import type { Picture } from '../../formats/blp';
import { readPicture, type PictureRef } from '../../workspace/pictures';
import type { Request } from '../protocol';

/** Null where there is none. */
export async function read(
  { session, handedOver }: Request,
  params: { of: PictureRef },
): Promise<Picture | null> {
  const picture = await readPicture(session, params.of);
  if (picture) handedOver.push(picture.pixels.buffer);
  return picture ?? null;
}
