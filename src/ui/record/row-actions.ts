import type { RowLink } from '../../worker/contract';
import { worker } from '../client/worker-client';
import type { MenuItem } from '../controls/popups';
import { copy } from '../controls/download-and-copy';
import { rowHref } from '../routing/route';
import { useQuery } from '../work/use-query';

export function useCopyRowItems(link: RowLink): MenuItem[] {
  const forms = useQuery('export.forms', { table: link.table }).data ?? [];
  const asText = (form: 'JSON' | 'SQL' | 'AzerothCore', how = `as ${form}`): MenuItem => ({
    label: `Copy row ${how}`,
    onSelect: () => void copy(`the row ${how}`, () => worker.call('export.row', { ...link, form })),
  });
  const address = new URL(rowHref(link), location.href).href;
  return [
    asText('JSON'),
    asText('SQL'),
    { label: 'Copy link to row', onSelect: () => void copy('the link', async () => ({ text: address })) },
    // Last, so that nothing moves when it appears in an open menu.
    ...(forms.some(({ id }) => id === 'sql-azerothcore') ? [asText('AzerothCore', 'for AzerothCore')] : []),
  ];
}
