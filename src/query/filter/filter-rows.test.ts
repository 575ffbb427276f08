import { beforeAll, describe, expect, it } from 'vitest';
import { createQueryWorld } from '../../testing/query-world';
import { hasShared } from '../../testing/shared-folder';
import { enumOf, linksOf, openCorpus, tableOf } from '../../testing/tables';
import { NO_LINKS } from '../table';
import { UNWATCHED } from '../../common/task';
import { createTextBlock } from '../text-block';
import { FilterError } from './syntax';
import { compileFilter, filterRows } from './filter-rows';

const { units, links } = createQueryWorld();

async function rowsOf(filter, table = units, open = links) {
  return [...(await filterRows(table, filter, open, UNWATCHED))];
}

async function mistakeIn(filter, open = links) {
  const error = await rowsOf(filter, units, open).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FilterError);
  return error;
}

describe('filterRows', () => {
  it.each([
    ['', [0, 1, 2, 3, 4]],
    ['stand', [0, 1]],
    ['"stand up"', [1]],
    ['storm', [0, 1, 2, 3]],
    ['ёЖИК', [1, 2]],
    ['ÉPÉE', [2]],
    ["d'été", [2]],
    ["kel'zor", [3]],
    ['"""le gris"""', [3]],
    ['frost', [2]],
    ['guard', [0]],
    ['sentry', []],
    ['/^sw/', [2]],
    ['72', [0, 1, 2, 3]],
    ['0x48', [0, 1, 2, 3]],
    ['"72"', []],
    ['-1', [0, 3, 4]],
    ['-(72)', [4]],
    ['-stand', [2, 3, 4]],
    ['0.1', [0]],
    ['9007199254740993', [1]],
  ])('finds %s in any column', async (filter, rows) => {
    expect(await rowsOf(filter)).toEqual(rows);
  });

  it.each([
    ['clan = 72', [0, 2]],
    ['m_clan==72', [0, 2]],
    ['Clan<>72', [1, 3, 4]],
    ['ID=2147483649', [4]],
    ['ID=-2147483647', [4]],
    ['ID=4294967297', []],
    ['ID>4', [4]],
    ['ID=2..3', [1, 2]],
    ['ID=..2,4..', [0, 1, 3, 4]],
    ['ID=1, 3', [0, 2]],
    ['Level=0xFFFFFFFF', [0]],
    ['Level<0', [0]],
    ['Level=-5..-1', [0]],
    ['Level>71.5', [1]],
    ['Level:7', [1]],
    ['Speed=0.1', [0]],
    ['Speed>0.1', []],
    ['Speed<=-2.5', [2]],
    ['Speed=NaN', [4]],
    ['Guid=9007199254740993', [1]],
    ['Guid>9007199254740992', [1, 4]],
    ['Guid=-1', [4]],
    ['Guid&0x20000000000001', [1, 4]],
    ['"Odd name"=255', [3]],
    ['#=1,4', [1, 4]],
    ['Enemies=72', [1]],
    ['Enemies!=72', [0, 2, 3, 4]],
    ['Enemies_0=72', []],
    ['Enemies[1]=72', [1]],
  ])('compares stored values in %s', async (filter, rows) => {
    expect(await rowsOf(filter)).toEqual(rows);
  });

  it.each([
    ['Name=stand', [0]],
    ["Name='Stand up'", [1]],
    ['Name=Stand,Sword', [0, 2]],
    ['Name=""', [4]],
    ['Name!=""', [0, 1, 2, 3]],
    ['Name:/^stand (up|down)$/i', [1]],
    ['Name:épée', []],
    ['Name_lang_frFR:épée', [2]],
    ['Clan:storm', [0, 2]],
    ['Clan:72', [0, 2]],
    ['Clan=Stormhold', [0, 2]],
    ['Effect="Apply aura"', [2]],
    ['Effect>=Truce', [4]],
    ['Flags&0x1001', [0]],
    ['Flags&0x80000000', [4]],
    ['Flags&Guard|0x1', [0]],
    ['Flags&0x1,Hidden', [0, 4]],
    ['Flags:0x1000', [0]],
    ['Flags:sentry', [0]],
    ['Flags:UNIT_FLAG_UNK32', [4]],
    ['Flags=Hidden', [4]],
    ['Flags=Guard', []],
    ['Hates:Peaks -Hates:долина', [0]],
    ['Misc:frost', [2]],
    ['Misc:storm', [3]],
    ['Misc=Frost', [2]],
    ['Misc&Valley', [4]],
  ])('matches text and names in %s', async (filter, rows) => {
    expect(await rowsOf(filter)).toEqual(rows);
  });

  it.each([
    ['Clan.Rank>=0', [0, 2]],
    ['Clan.Rank!=3', [1]],
    ['-Clan.Rank=3', [1, 3, 4]],
    ['Clan.Parent.Name:ёж', [0, 2]],
    ['Enemies.Rank=3', [1]],
    ['Hates.Code=Valley', [1]],
    ['Misc.Rank=3', [3]],
    ['Misc.#=0', [2, 4]],
    ['Misc.Group.#=0', [4]],
  ])('follows keys in %s', async (filter, rows) => {
    expect(await rowsOf(filter)).toEqual(rows);
  });

  it.each([
    ['ID=1 or ID=2', [0, 1]],
    ['ID=4 OR Clan=72 stand', [0, 3]],
    ['(ID=4 or Clan=72) and stand', [0]],
    ['-(ID=1 || ID=2) && Clan=72', [2]],
    ['--stand', [0, 1]],
  ])('combines terms in %s', async (filter, rows) => {
    expect(await rowsOf(filter)).toEqual(rows);
  });

  it('reads offsets inside a string, and passes over those outside the block', async () => {
    const table = tableOf('T', { Text: 'string' }, [{ Text: 'Alliance' }, { Text: 5 }, { Text: 9999 }, {}]);
    expect(await rowsOf('ance', table)).toEqual([0, 1]);
    expect(await rowsOf('alli', table)).toEqual([0]);
    expect(await rowsOf('Text=ance', table)).toEqual([1]);
    expect(await rowsOf('Text=""', table)).toEqual([3]);
  });

  it('finds labels that are made of several cells, also through keys', async () => {
    const into = (table) => ({ reading: { kind: 'key', table } });
    const sounds = tableOf('Sound', { ID: 'id', Name: 'string' }, [{ ID: 1, Name: 'Bell' }]);
    const kitRows = [
      { ID: 1, Name: 'Big', Sound: 1 },
      { ID: 2, Name: 'Bell' },
    ];
    const label = ['{Name} ({Sound})'];
    const kits = tableOf('Kit', { ID: 'id', Name: 'string', Sound: into('Sound') }, kitRows, { label });
    const table = tableOf('T', { Kit: into('Kit') }, [{ Kit: 1 }, { Kit: 2 }, {}]);
    for (const filter of ['bell', '"g (be"', '")"', 'Kit="big (bell)"']) {
      expect(await rowsOf(filter, table, linksOf(sounds, kits))).toEqual([0]);
    }
  });

  it('finds the names that 0 stands for', async () => {
    const maps = tableOf('Map', { ID: 'id', Name: 'string' }, [{ ID: 0, Name: 'East' }]);
    const map = { reading: { kind: 'key', table: 'Map', zeroIsRow: true } };
    const table = tableOf('T', { Map: map, Power: { reading: enumOf({ 0: 'Mana' }) } }, [
      {},
      { Map: 1, Power: 1 },
    ]);
    expect(await rowsOf('east mana', table, linksOf(maps))).toEqual([0]);
  });

  it('finds durations and colours as they are shown', async () => {
    const cases = [{ column: 'Time', values: [-1], reading: enumOf({ [-1]: 'Endless' }) }];
    const table = tableOf(
      'T',
      { Time: { cases, reading: { kind: 'milliseconds' } }, Tint: { reading: { kind: 'color' } } },
      [{ Time: -1, Tint: 0xffd100 }, { Time: 120_000 }, { Time: 1500 }],
    );
    expect(await rowsOf('Time:"2 min" or Time:endless', table)).toEqual([0, 1]);
    expect(await rowsOf('Tint:#FFD100', table)).toEqual([0]);
  });

  it('finds the name that a key has for 0 while its table is closed', async () => {
    const reading = { kind: 'key', table: 'Material', whileClosed: enumOf({ 0: 'Unknown', 1: 'Metal' }) };
    const table = tableOf('T', { Material: { reading } }, [{ Material: 1 }, { Material: 0 }]);
    expect(await rowsOf('unknown', table)).toEqual([1]);
  });

  it('searches text in a legacy code page', async () => {
    const table = tableOf('T', { Text: 'string' }, [{ Text: 'abcd' }, { Text: 'efgh' }]);
    const bytes = Uint8Array.of(0, 97, 98, 99, 100, 0, 0xce, 0xf0, 0xe4, 0xe0, 0);
    expect(await rowsOf('орда', { ...table, text: createTextBlock(bytes, 'windows-1251') })).toEqual([1]);
  });

  it('finds every match in a string block of many chunks', async () => {
    const rows = Array.from({ length: 9000 }, (_, row) => ({
      Text: `İ Ж ${row} ${row % 7 ? 'hay' : 'Needle'}`,
    }));
    const expected = [...rows.keys()].filter((row) => row % 7 === 0);
    expect(await rowsOf('needle', tableOf('T', { Text: 'string' }, rows))).toEqual(expected);
  });

  it('stops when its task is cancelled', async () => {
    const task = { checkpoint: () => Promise.reject(new Error('cancelled')) };
    await expect(filterRows(units, 'stand', links, task)).rejects.toThrow('cancelled');
  });

  it('tests single rows', () => {
    expect([0, 1, 2].map(compileFilter(units, 'Clan=72', NO_LINKS))).toEqual([true, false, true]);
  });
});

describe('mistakes', () => {
  it.each([
    ['ID=1 Falgs&1', 'Falgs', 'Did you mean Flags?', 'ID=1 Flags&1'],
    ['Enem=1', 'Enem', 'no column named Enem', 'Enemies=1'],
    ['Clan.Rnk=1', 'Rnk', 'Clan has no column', 'Clan.Rank=1'],
    ['Oddname=1', 'Oddname', 'Odd name', '"Odd name"=1'],
    ['Effect=Aply', 'Aply', 'nothing named "Aply"', expect.stringMatching(/^Effect=/)],
    ['Flags&Gaurd', 'Gaurd', 'Did you mean "Guard"?', 'Flags&Guard'],
    ['ID=9..2', '9..2', 'lower number', 'ID=2..9'],
    ['Name="sta', '"sta', 'no closing quote', 'Name="sta"'],
    ['(a or b', '(', 'never closed', '(a or b)'],
    ['a)', ')', 'closes nothing', 'a'],
    ['a or', 'or', 'each side', 'a "or"'],
    ['=5', '=5', 'before the operator', '"=5"'],
    ['Clan= ID=1', 'Clan=', 'A value must follow', undefined],
    ['a -', '-', 'right after', undefined],
    ['Level=high', 'high', 'holds numbers', undefined],
    ['Speed>0,5', 'Speed>0,5', 'with a point', undefined],
    ['Speed&1', '1', 'floats', undefined],
    ['Name>5', 'Name>5', 'holds text', undefined],
    ['Flags&0x100000000', '0x100000000', '32 bits', undefined],
    ['Name:/(/', '/(/', 'unterminated group', undefined],
    ['Name:/^sta', '/^sta', 'not finished', undefined],
    ['Level.ID=1', 'Level', 'not a foreign key', undefined],
  ])('points at the fault in %s', async (filter, part, message, fixed) => {
    const error = await mistakeIn(filter);
    expect(filter.slice(error.start, error.end)).toBe(part);
    expect(error.message).toContain(message);
    expect(error.fix?.filter).toEqual(fixed);
  });

  it.each(['Clan:storm', 'Clan=Stormhold', 'Clan.Rank=1'])('says which file %s needs', async (filter) => {
    expect((await mistakeIn(filter, linksOf(units))).message).toContain('Drop Clan.dbc');
  });

  it('names its limits', async () => {
    const nested = (levels) => `${'('.repeat(levels)}stand${')'.repeat(levels)}`;
    expect(await rowsOf(nested(32))).toEqual([0, 1]);
    expect(await rowsOf('stand'.padEnd(4096))).toEqual([0, 1]);
    expect((await mistakeIn('stand'.padEnd(4097))).message).toContain('at most 4,096 characters');
    for (const filter of [nested(33), `${'-'.repeat(99)}a`, `Clan${'.Parent'.repeat(32)}=1`]) {
      expect((await mistakeIn(filter)).message).toContain('at most 32 levels');
    }
  });
});

describe.runIf(hasShared)('FactionTemplate of 3.3.5', () => {
  let corpus;
  beforeAll(async () => {
    corpus = await openCorpus('3.3.5');
  });

  it.each([
    ['Faction=72', 5],
    ['ID=100..200', 45],
    ['ID=1,2,3', 3],
    ['Faction:storm', 10],
    ['Flags&0x1000', 38],
    ['Flags:guard', 38],
    ['Flags&FACTION_TEMPLATE_FLAG_CONTESTED_GUARD', 38],
    ['EnemyGroup:Horde -EnemyGroup:Alliance', 120],
    ['Enemies=72', 2],
    ['Enemies_1=72', 2],
    ['Faction.ReputationIndex>=0', 283],
  ])('has the known count for %s', async (filter, count) => {
    const table = corpus.table('FactionTemplate');
    expect(await rowsOf(filter, table, corpus.links)).toHaveLength(count);
    expect(await rowsOf(filter, table, linksOf(corpus.table('Faction')))).toHaveLength(count);
  });
});
