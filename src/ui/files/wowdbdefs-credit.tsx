import type { ReactElement } from 'react';

export function WowdbdefsCredit(): ReactElement {
  return (
    <p>
      Names from{' '}
      <a href="https://github.com/wowdev/WoWDBDefs" target="_blank" rel="noreferrer">
        WoWDBDefs
      </a>
      ,{' '}
      <a href="https://creativecommons.org/licenses/by-sa/4.0/" target="_blank" rel="noreferrer">
        CC BY-SA 4.0
      </a>
    </p>
  );
}
