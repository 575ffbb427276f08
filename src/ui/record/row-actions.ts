import type { FormChoice, RowLink } from '../../worker/contract';
import { worker } from '../client/worker-client';
import type { MenuItem } from '../controls/popups';
import { copy } from '../controls/download-and-copy';
import { rowHref } from '../routing/route';

export function copyRowItems(link: RowLink, forms: readonly FormChoice[]): MenuItem[] {
  const asText = (form: 'JSON' | 'SQL' | 'AzerothCore', how = `as ${form}`): MenuItem => ({
    label: `Copy row ${how}`,
    onSelect: () => void copy(`the row ${how}`, () => worker.call('export.row', { ...link, form })),
  });
  const address = new URL(rowHref(link), location.href).href;
  return [
    asText('JSON'),
    asText('SQL'),
    ...(forms.some(({ id }) => id === 'sql-azerothcore') ? [asText('AzerothCore', 'for AzerothCore')] : []),
    { label: 'Copy link to row', onSelect: () => void copy('the link', async () => ({ text: address })) },
  ];
}
