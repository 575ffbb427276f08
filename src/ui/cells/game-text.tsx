import type { CSSProperties, ReactElement } from 'react';
import { applyEscapeCodes, type TextRun } from '../../common/escape-codes';

/** Text with the game's `|` codes carried out. The stored text is its tip. */
export function GameText({ text }: { text: string }): ReactElement {
  return (
    <span data-tip={text}>
      {applyEscapeCodes<TextRun>([{ text }]).map(({ text: run, rgb }, place) => (
        <span
          key={place}
          className={rgb && 'game-color'}
          style={{ '--color': rgb && `#${rgb}` } as CSSProperties}
        >
          {run}
        </span>
      ))}
    </span>
  );
}
