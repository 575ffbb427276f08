import { type ReactElement } from 'react';
import { isServerName } from '../../common/names';
import { layerOf, MAP_LAYERS, ZONES } from '../../common/map-layers';
import { formatCount } from '../../common/wording';
import type { Result, RowLink } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { runJob } from '../controls/messages';
import { copy } from '../controls/download-and-copy';
import { Checkbox } from '../controls/inputs';
import { ViewSearch, useViewSearch } from '../controls/view-search';
import { rowHref } from '../routing/route';
import { setParams, unlessLeft } from '../routing/router';
import { useQuery } from '../work/use-query';
import { useTables } from '../work/workspace-store';
import { rounded, type Position, type Scene } from './camera';
import { markParams } from './map-params';

export type Spot = NonNullable<Result<'map.spot'>>;

interface PanelProps {
  readonly hidden: readonly string[];
  readonly onGoTo: (spot: Spot) => void;
}

export const PICTURE_LAYER = 'picture';

function SpotButton({
  spot,
  detail,
  onGoTo,
}: { spot: Spot; detail: string } & Pick<PanelProps, 'onGoTo'>): ReactElement {
  const { color, label = 'Zones' } = layerOf(spot.link.table) ?? {};
  return (
    <li>
      <span
        className="map-dot"
        style={{ background: color }}
        role="img"
        aria-label={label}
        data-tip={label}
      />
      <button type="button" className="link-button truncate" onClick={() => onGoTo(spot)}>
        {spot.label}
      </button>
      <span className="dim">{detail}</span>
    </li>
  );
}

/** The record at `link` stays open when coordinates are marked. */
export function MapSearch({
  map,
  link,
  hidden,
  onGoTo,
}: PanelProps & { map: number; link?: RowLink }): ReactElement {
  const text = useViewSearch();
  const { data } = useQuery('map.find', text ? { text, map, hidden } : undefined);
  const { position, spots = [] } = data ?? {};

  // It asks again, as Enter may follow a paste before the answer has come.
  async function goToFirst(): Promise<void> {
    const found = await unlessLeft(
      runJob('Searching', (options) => worker.call('map.find', { text, map, hidden }, options)),
    );
    if (found?.position)
      setParams({ ...markParams(found.position, link), view: undefined, q: undefined }, 'push');
    else if (found?.spots[0]) onGoTo(found.spots[0]);
  }

  return (
    <div className="map-section">
      <ViewSearch
        label="Find a place"
        placeholder="Name, x y, or .gps output"
        onKeyDown={({ key }) => key === 'Enter' && text && void goToFirst()}
      />
      {position && (
        <button type="button" className="link-button" onClick={() => void goToFirst()}>
          Mark {rounded(position.x)}, {rounded(position.y)} on map {position.map}
        </button>
      )}
      {data && !position && spots.length === 0 && (
        <p className="muted">Nothing has that name, and it is no pair of coordinates.</p>
      )}
      <ul>
        {spots.map((spot) => (
          <SpotButton
            key={rowHref(spot.link)}
            spot={spot}
            detail={`map ${spot.position.map}`}
            onGoTo={onGoTo}
          />
        ))}
      </ul>
    </div>
  );
}

export function PlacePanel({ position, hidden, onGoTo }: PanelProps & { position: Position }): ReactElement {
  const { data: place, failure } = useQuery('map.place', { position, hidden });
  const hasZones = useTables().some(({ name }) => name === ZONES);
  const { map, x, y, z } = position;
  return (
    <section className="map-section" aria-label="Place">
      <h2 className="section-title">Place</h2>
      <p>
        Map {map}: {[x, y, z].flatMap((value) => (value === undefined ? [] : rounded(value))).join(', ')}
      </p>
      {failure && <p className="muted">{failure.message}</p>}
      {place && (
        <>
          <button
            type="button"
            className="button"
            onClick={() => void copy('the command', () => Promise.resolve({ text: place.command }))}
          >
            Copy .go xyz
          </button>
          {z === undefined && (
            <p className="dim small">
              With no height, the command leads to the ground of the map that you are on.
            </p>
          )}
          <h3 className="section-title">Zones that may hold it</h3>
          {place.zones.length === 0 && (
            <p className="muted">{hasZones ? 'None.' : `Drop ${ZONES}.dbc to see them.`}</p>
          )}
          <ul>
            {place.zones.map(({ link, name, u, v }) => (
              <li key={rowHref(link)}>
                <a className="truncate" href={rowHref(link)}>
                  {name}
                </a>
                <span className="dim">
                  {(u * 100).toFixed(1)}, {(v * 100).toFixed(1)}
                </span>
              </li>
            ))}
          </ul>
          {place.nearest.length > 0 && <h3 className="section-title">Nearest</h3>}
          <ul>
            {place.nearest.map((spot) => (
              <SpotButton
                key={spot.link.table}
                spot={spot}
                detail={`${formatCount(Math.round(spot.yards))} yd`}
                onGoTo={onGoTo}
              />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

export function LayerList({
  scene,
  hidden,
  hasPictures,
}: Pick<PanelProps, 'hidden'> & { scene: Scene; hasPictures: boolean }): ReactElement {
  const open = new Set(useTables().map(({ name }) => name));
  const all = [...MAP_LAYERS.toReversed(), { table: ZONES, label: 'Zones', color: undefined }];
  const shown = all.filter(({ table }) => open.has(table));
  if (hasPictures) shown.push({ table: PICTURE_LAYER, label: 'Map picture', color: undefined });
  const missing = all.flatMap(({ table }) => (open.has(table) || isServerName(table) ? [] : table));
  const toggle = (table: string, isOn: boolean): void =>
    setParams({ hide: (isOn ? hidden.filter((other) => other !== table) : [...hidden, table]).join(',') });
  return (
    <section className="map-section" aria-label="Layers">
      <h2 className="section-title">Layers</h2>
      <ul>
        {shown.map(({ table, label, color }) => {
          const count = scene.plots.find((plot) => plot.table === table)?.rows.length;
          return (
            <li key={table}>
              <Checkbox checked={!hidden.includes(table)} onChange={(isOn) => toggle(table, isOn)}>
                <span className="map-dot" style={{ background: color }} /> {label}
              </Checkbox>
              <span className="dim">{count && formatCount(count)}</span>
            </li>
          );
        })}
      </ul>
      {missing.length > 0 && <p className="dim small">Not open: {missing.join(', ')}.</p>}
      {scene.unusable.length > 0 && (
        <p className="dim small">No positions can be read from {scene.unusable.join(', ')}.</p>
      )}
      {!open.has('world.creature') && (
        <p className="dim small">
          A server’s dump can add {open.has('world.game_tele') ? 'spawns' : 'teleports and spawns'}.
        </p>
      )}
    </section>
  );
}
