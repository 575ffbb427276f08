import { beforeEach, expect, it, vi } from 'vitest';
import { writeCopies, writeList } from './database';
import { saveWork } from './save-work';
import { fileIdsOf, NOTHING_SAVED } from './saved-work';

vi.mock('./database');
vi.mock('../client/worker-client', () => ({
  untilQuiet: async () => {},
  worker: {
    call: async (_method, { ids }) =>
      ids.map((id) => (id.endsWith('Torn.dbc') ? { id, problem: 'Damaged.' } : { id, blob: new Blob([id]) })),
  },
}));

const MIB = 2 ** 20;

/** A drop of one loose file and one archive, whose members have these sizes. */
function save(members) {
  const files = ['Loose.dbc', 'patch.MPQ'].map((path) => ({ path, blob: new Blob([path]) }));
  const used = Object.entries({ 'Loose.dbc': 9, ...members }).map(([path, size]) => ({
    id: `a/${path}`,
    dropId: 'a',
    path,
    size,
    hides: [],
  }));
  const work = { drops: [{ id: 'a', side: 'main', files }], choices: NOTHING_SAVED.choices };
  return saveWork({ work, used, known: NOTHING_SAVED, onWritten() {}, signal: new AbortController().signal });
}

const lastList = () => fileIdsOf(vi.mocked(writeList).mock.lastCall[1]);

beforeEach(() => {
  vi.clearAllMocks();
});

it('stores a patch’s tables with the loose files and the list, in one write', async () => {
  await save({ 'patch.MPQ/Map.dbc': 8 * MIB });
  expect(writeCopies).not.toHaveBeenCalled();
  expect(writeList).toHaveBeenCalledOnce();
  expect(lastList()).toEqual(['a/Loose.dbc', 'a/patch.MPQ/Map.dbc']);
  expect(vi.mocked(writeList).mock.lastCall[2].added.map(({ id }) => id)).toEqual(lastList());
});

it('stores a whole client in batches', async () => {
  await save({ 'patch.MPQ/Map.dbc': 12 * MIB, 'patch.MPQ/Spell.dbc': 12 * MIB });
  expect(writeCopies).toHaveBeenCalledTimes(2);
  expect(lastList()).toHaveLength(3);
});

it('leaves out a member that cannot be read, and names it', async () => {
  expect(await save({ 'patch.MPQ/Torn.dbc': 5 })).toEqual([
    { path: 'patch.MPQ/Torn.dbc', problem: 'Damaged.' },
  ]);
  expect(lastList()).toEqual(['a/Loose.dbc']);
});
