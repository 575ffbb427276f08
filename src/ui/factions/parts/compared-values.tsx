import { Fragment, type ReactElement } from 'react';
import type { ComparedValue } from '../../../worker/contract';

/** The values that a step held against each other, with what they share marked. */
export function ComparedValues({ values }: { values: readonly ComparedValue[] }): ReactElement[] {
  return values.map(({ label, items }) => (
    <div key={label} className="small">
      <span className="dim">{label}:</span>{' '}
      {items.map(({ text, isMatch }, at) => (
        <Fragment key={at}>
          {at > 0 && ', '}
          {isMatch ? <mark className="shared-value">{text}</mark> : text}
        </Fragment>
      ))}
      {items.length === 0 && <span className="dim">none</span>}
    </div>
  ));
}
