import { useState, type ReactElement } from 'react';
import { FLIGHT_POINTS, layerOf, ZONES } from '../../common/map-layers';
import { countOf, formatCount } from '../../common/wording';
import type { RowLink } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { QueryFallback } from '../controls/empty-state';
import { Select } from '../controls/inputs';
import { runJob } from '../controls/messages';
import { NoticeBar } from '../controls/notice-bar';
import { readOnlyFormat, useEditMode } from '../editing/edit-mode';
import { EditSwitch } from '../editing/edit-switch';
import { HistoryButtons } from '../editing/history';
import { RecordPanel, type RecordExtras } from '../record/record-panel';
import { tableHref } from '../routing/route';
import { setParams, useRoute, unlessLeft } from '../routing/router';
import { MissingTable } from '../work/missing-table';
import { useQuery } from '../work/use-query';
import { useTables, useWorkspace } from '../work/workspace-store';
import type { Point, Scene } from './camera';
import { MapCanvas } from './map-canvas';
import { FlightForm, movePoint, type FlightDraft } from './map-editing';
import { LayerList, MapSearch, PICTURE_LAYER, PlacePanel, type Spot } from './map-panels';
import { markParams, readParams, type MapParams } from './map-params';
import '../record/record.css';
import './map.css';

const NO_EXTRAS: RecordExtras = new Map();

function PlotNotice({ scene, table, filter }: { scene: Scene; table: string; filter: string }): ReactElement {
  const total = scene.maps.reduce((sum, { matchCount }) => sum + matchCount, 0);
  return (
    <NoticeBar severity="info">
      This map has {formatCount(scene.matches?.rows.length ?? 0)} of {countOf(total, 'row')} of{' '}
      <a href={tableHref(table, { q: filter })}>{filter ? `${table} where ${filter}` : table}</a>.{' '}
      <button
        type="button"
        className="link-button"
        onClick={() => setParams({ plot: undefined, filter: undefined }, 'push')}
      >
        Stop plotting
      </button>
    </NoticeBar>
  );
}

function MapPage({
  scene,
  spot,
  params,
}: {
  scene: Scene;
  spot: Spot | undefined;
  params: MapParams;
}): ReactElement {
  const { hidden, link, plotted } = params;
  const { map } = scene;
  const editable = useTables().filter((table) => layerOf(table.name) && !readOnlyFormat(table));
  const isEditing = useEditMode(({ isOn }) => isOn) && editable.length > 0;
  const hasPictures = useWorkspace(({ summary }) => summary?.hasPictures === true);
  const [started, setDraft] = useState<FlightDraft>();
  const draft = isEditing && started?.from.position.map === map ? started : undefined;
  const position = params.position ?? spot?.position;
  const canMove = (table: string): boolean =>
    isEditing && !draft && editable.some(({ name }) => name === table);

  function open(chosen: Spot, keepsView = false): void {
    const { table } = chosen.link;
    if (draft && table === FLIGHT_POINTS) setDraft({ ...draft, to: chosen });
    const mark = markParams(table === ZONES ? chosen.position : undefined, chosen.link);
    setParams(
      { ...mark, map: String(chosen.position.map), q: undefined, ...(!keepsView && { view: undefined }) },
      'push',
    );
  }

  async function openRow(row: RowLink): Promise<void> {
    const found = await unlessLeft(
      runJob('Finding the row', (options) => worker.call('map.spot', row, options)),
    );
    if (found) open(found, true);
  }

  function choose(point: Point, hit: RowLink | undefined): void {
    if (draft && hit?.table !== FLIGHT_POINTS) setDraft({ ...draft, via: [...draft.via, point] });
    else if (hit) void openRow(hit);
    // While editing the record stays open, so that it can be moved to the mark.
    else setParams(markParams({ ...point, map }, isEditing ? link : undefined), 'push');
  }

  async function move(row: RowLink, to: Point): Promise<void> {
    if (await unlessLeft(movePoint(row, { ...to, map }))) await openRow(row);
  }

  const options = scene.maps.map(({ id, name, matchCount }) => ({
    value: id,
    label: `${name} ${id}${matchCount > 0 ? ` (${countOf(matchCount, 'match', 'matches')})` : ''}`,
  }));
  return (
    <div className="view-split">
      <div className="view">
        <div className="toolbar">
          <h1>Map</h1>
          <Select
            label="Continent"
            value={map}
            options={options}
            onChange={(id) =>
              setParams({ ...markParams(undefined), map: String(id), view: undefined }, 'push')
            }
          />
          <span className="spacer" />
          {isEditing && <HistoryButtons />}
          {editable[0] && <EditSwitch table={editable[0]} />}
        </div>
        {plotted && <PlotNotice scene={scene} {...plotted} />}
        <div className="view-split">
          <div className="map-side">
            <MapSearch map={map} link={isEditing ? link : undefined} hidden={hidden} onGoTo={open} />
            {draft && <FlightForm draft={draft} onChange={setDraft} />}
            {spot && canMove(spot.link.table) && (
              <div className="map-section">
                {params.position ? (
                  <button
                    type="button"
                    className="button"
                    onClick={() => void move(spot.link, params.position ?? spot.position)}
                  >
                    Move the record to the mark
                  </button>
                ) : (
                  <p className="muted">Drag a point, or mark the place to move this one to.</p>
                )}
                {spot.link.table === FLIGHT_POINTS && (
                  <button type="button" className="button" onClick={() => setDraft({ from: spot, via: [] })}>
                    Add a flight from here
                  </button>
                )}
              </div>
            )}
            {position && !draft && <PlacePanel position={position} hidden={hidden} onGoTo={open} />}
            <LayerList scene={scene} hidden={hidden} hasPictures={hasPictures} />
          </div>
          <MapCanvas
            key={map}
            scene={scene}
            showsZones={!hidden.includes(ZONES)}
            showsPicture={hasPictures && !hidden.includes(PICTURE_LAYER)}
            mark={position?.map === map ? position : undefined}
            route={draft && [draft.from.position, ...draft.via, ...(draft.to ? [draft.to.position] : [])]}
            canMove={canMove}
            onChoose={choose}
            onMove={(row, to) => void move(row, to)}
          />
        </div>
      </div>
      {link && <RecordPanel link={link} extras={NO_EXTRAS} />}
    </div>
  );
}

export function MapView(): ReactElement {
  const params = readParams(useRoute().params);
  const { link, hidden, plotted } = params;
  const names = useTables().map(({ name }) => name.toLowerCase());
  const hasTables = names.some((name) => layerOf(name) !== undefined || name === ZONES.toLowerCase());
  const spot = useQuery('map.spot', link);
  const map = params.map ?? params.position?.map ?? spot.data?.position.map;
  const isReady = hasTables && !(map === undefined && spot.isPending);
  const query = useQuery('map.scene', isReady ? { map, hidden, plotted } : undefined);
  const missing = [plotted?.table, link?.table].find((name) => name && !names.includes(name.toLowerCase()));
  if (missing || !hasTables) return <MissingTable name={missing ?? ZONES} />;
  if (!query.data || query.failure) return <QueryFallback query={query} subject="the map" />;
  // After a failure, the data is that of the row before.
  return (
    <MapPage scene={query.data} spot={spot.failure ? undefined : (spot.data ?? undefined)} params={params} />
  );
}
