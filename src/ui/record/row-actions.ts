import type { RowLink } from '../../worker/contract';
import { worker } from '../client/worker-client';
import type { MenuItem } from '../controls/popups';
import { copy } from '../controls/download-and-copy';
import { rowHref } from '../routing/route';

export function copyRowItems(link: RowLink): MenuItem[] {
  const asText = (form: 'JSON' | 'SQL'): MenuItem => ({
    label: `Copy row as ${form}`,
    onSelect: () => void copy(`the row as ${form}`, () => worker.call('export.row', { ...link, form })),
  });
  const address = new URL(rowHref(link), location.href).href;
  return [
    asText('JSON'),
    asText('SQL'),
    { label: 'Copy link to row', onSelect: () => void copy('the link', async () => ({ text: address })) },
  ];
}
