import { describe, expect, it } from 'vitest';
import { createQueryWorld } from '../../testing/query-world';
import { RACE_MASK } from '../../schema/builtin/shared-readings';
import { asStock, madeTable } from '../../testing/exports/made-tables';
import { completeFilter } from './complete';

const { units, links } = createQueryWorld();

/** Every filter that accepting an option would give. `▏` marks the caret, which is otherwise at the end. */
function completed(marked) {
  const filter = marked.replace('▏', '');
  const caret = marked.includes('▏') ? marked.indexOf('▏') : filter.length;
  const { start, end, options } = completeFilter(units, filter, caret, links);
  return options.map(({ insert }) => filter.slice(0, start) + insert + filter.slice(end));
}

describe('completeFilter', () => {
  it.each([
    ['fl', ['Flags']],
    ['ID=1 -(ha', ['ID=1 -(Hates']],
    ['na', ['Name_lang', '"Odd name"']],
    ['m_c', ['Clan']],
    ['enemies', ['Enemies', 'Enemies_0', 'Enemies_1']],
    ['Fl▏gs&1 ID=2', ['Flags&1 ID=2']],
    ['Clan.Parent.r', ['Clan.Parent.Rank', 'Clan.Parent.Parent']],
    ['Misc.gr', ['Misc.Group']],
    ['Misc.Group.c', ['Misc.Group.Code']],
    ['Flags:', ['Flags:"Calls for help"', 'Flags:Guard', 'Flags:Hidden']],
    ['Flags&Hidden|sentry', ['Flags&Hidden|Guard']],
    ['Effect=6,"apply a', ['Effect=6,"Apply aura"']],
    ['Effect="app▏ly" ID=1', ['Effect="Apply aura" ID=1']],
    ['Hates:peak', ['Hates:Горы']],
    ['Misc=fr', ['Misc=Frost']],
    ['Name:"a fl', []],
    ['Nothing.', []],
  ])('completes %s', (marked, filters) => {
    expect(completed(marked)).toEqual(filters);
  });

  it('offers the groups of a mask, and takes a name without its accents', () => {
    const table = madeTable('Races', [], { ...asStock('T'), meanings: { Races: { reading: RACE_MASK } } });
    expect(completeFilter(table, 'Races:hö', 8, links).options[0]).toEqual({
      label: 'Horde',
      insert: 'Horde',
      detail: '0x2b2 · group',
    });
  });

  it('tells what each option is', () => {
    const detail = (filter) => completeFilter(units, filter, filter.length, links).options[0].detail;
    expect(detail('Ene')).toBe('2 × key into Clan');
    expect(detail('Flags:gu')).toBe('0x1000 · UNIT_FLAG_SENTRY');
  });
});
