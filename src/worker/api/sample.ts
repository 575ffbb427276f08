import { sampleIcons } from '../../workspace/sample/pictures';
import { sampleFiles } from '../../workspace/sample/sample-files';
import { SERVER_DUMP } from '../../workspace/sample/server-dump';
import { sampleSpellFiles } from '../../workspace/sample/spells';
import { valleyFiles } from '../../workspace/sample/valley';
import type { Request } from '../protocol';
import type { DroppedFile } from '../../workspace/input';

export function files(_request: Request, _params: object): DroppedFile[] {
  const tables = [...sampleFiles(), ...sampleSpellFiles(), ...valleyFiles(), ...sampleIcons()].map(
    ({ name, bytes }) => ({
      path: `Sample/${name}`,
      blob: new Blob([bytes]),
    }),
  );
  return [...tables, { path: 'Sample/world.sql', blob: new Blob([SERVER_DUMP]) }];
}
