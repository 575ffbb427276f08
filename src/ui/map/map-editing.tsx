import { useState, type FormEvent, type ReactElement } from 'react';
import { countOf } from '../../common/wording';
import type { Changeset, RowLink } from '../../worker/contract';
import { failureOf, worker, type CallOptions } from '../client/worker-client';
import { commitChangeset } from '../editing/edit-store';
import { reportStep } from '../editing/run-edit';
import { usePreferences } from '../work/preferences';
import type { Point, Position } from './camera';
import type { Spot } from './map-panels';

/** A flight that is being laid out. */
export interface FlightDraft {
  readonly from: Spot;
  readonly via: readonly Point[];
  readonly to?: Spot;
}

/** Says what came of it, and gives whether it was done. */
async function commitStep(
  plan: (options: CallOptions) => Promise<Changeset | undefined>,
  note: string,
): Promise<boolean> {
  let label: string | undefined;
  const isApplied = await commitChangeset(async (options) => {
    const changeset = await plan(options).catch((error: unknown) => {
      reportStep(`Nothing was changed. ${failureOf(error).message}`, 'error');
      return undefined;
    });
    label = changeset?.label;
    return changeset;
  });
  if (isApplied && label) reportStep(`${label}: done. ${note}`);
  return isApplied && label !== undefined;
}

export function movePoint(link: RowLink, to: Position): Promise<boolean> {
  const note = to.z === undefined ? 'Its height is as it was, since no table knows the ground.' : '';
  return commitStep((options) => worker.call('map.move', { link, to }, options), note);
}

interface FlightFormProps {
  readonly draft: FlightDraft;
  readonly onChange: (draft: FlightDraft | undefined) => void;
}

export function FlightForm({ draft, onChange }: FlightFormProps): ReactElement {
  const { from, via, to } = draft;
  // A second click must not add the flight twice.
  const [isAdding, setAdding] = useState(false);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (!to || isAdding) return;
    const form = new FormData(event.currentTarget);
    const flight = {
      from: from.link,
      to: to.link,
      via,
      height: Number(form.get('height')),
      cost: Number(form.get('cost')),
      hasWayBack: form.has('back'),
      firstId: usePreferences.getState().firstId,
    };
    const note = 'Check its heights in the game, since no table knows the ground.';
    setAdding(true);
    if (await commitStep((options) => worker.call('map.flight', flight, options), note)) onChange(undefined);
    setAdding(false);
  }

  return (
    <form className="map-section" aria-label="New flight" onSubmit={(event) => void submit(event)}>
      <h2 className="section-title">New flight</h2>
      <p role="status">
        From {from.label}, by {countOf(via.length, 'waypoint')}
        {to ? `, to ${to.label}.` : '. Click each waypoint, and then the flight point where it ends.'}
      </p>
      <label className="map-field">
        Fare in copper <input className="input" name="cost" type="number" min={0} defaultValue={0} required />
      </label>
      <label className="map-field">
        Yards above the ends{' '}
        <input className="input" name="height" type="number" defaultValue={60} required />
      </label>
      <label className="checkbox">
        <input type="checkbox" name="back" defaultChecked /> And the way back
      </label>
      <div className="inline-group">
        <button type="submit" className="button primary" disabled={!to}>
          Add flight
        </button>
        <button
          type="button"
          className="button"
          disabled={!to && via.length === 0}
          onClick={() => onChange({ from, via: to ? via : via.slice(0, -1) })}
        >
          Step back
        </button>
        <button type="button" className="button" onClick={() => onChange(undefined)}>
          Cancel
        </button>
      </div>
    </form>
  );
}
