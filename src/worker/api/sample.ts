import { sampleFiles } from '../../workspace/sample/sample-files';
import type { Request } from '../protocol';
import type { DroppedFile } from '../../workspace/input';

export function files(_request: Request, _params: object): DroppedFile[] {
  return sampleFiles().map(({ name, bytes }) => ({ path: `Sample/${name}`, blob: new Blob([bytes]) }));
}
