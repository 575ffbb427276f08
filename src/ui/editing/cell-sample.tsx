import type { ReactElement, ReactNode } from 'react';
import type { CellValue, SampleCell } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import './editing.css';

function shown(value: CellValue): ReactElement {
  return (
    <div className="preview-value">
      {value.stored === '' ? <i className="dim">empty</i> : cellContent(value)}
    </div>
  );
}

export function Notes({ notes }: { notes: readonly string[] }): ReactNode {
  return notes.map((note) => (
    <p key={note} className="preview-note">
      {note}
    </p>
  ));
}

/** The first cells that a change would touch, old beside new. */
export function CellSample({ sample }: { sample: readonly SampleCell[] }): ReactElement | false {
  return (
    sample.length > 0 && (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
      <section className="preview-rows" aria-label="Preview" tabIndex={0}>
        <table className="list-table">
          <thead>
            <tr>
              <th>Row</th>
              <th>Column</th>
              <th>Old</th>
              <th>New</th>
            </tr>
          </thead>
          <tbody>
            {sample.map(({ row, label, column, before, after }, at) => (
              <tr key={at}>
                <th scope="row">
                  {label} <span className="dim">{row}</span>
                </th>
                <td>{column}</td>
                <td>{shown(before)}</td>
                <td>{shown(after)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    )
  );
}
