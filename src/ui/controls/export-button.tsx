import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { MenuButton } from './popup-button';
import type { MenuItem } from './popups';

export function ExportButton({ groups }: { groups: readonly (readonly MenuItem[])[] }): ReactElement {
  return (
    <MenuButton
      label="Export"
      face={
        <>
          <Download /> Export
        </>
      }
      groups={groups}
    />
  );
}
