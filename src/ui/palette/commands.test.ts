import { describe, expect, it } from 'vitest';
import { idQuestion, namedCommands } from './commands';

const SOURCES = {
  views: [{ path: ['factions'], label: 'Factions' }],
  tables: ['CreatureDisplayInfo', 'FactionTemplate', 'Faction', 'Spell'],
  columns: [
    { table: 'Faction', name: 'Flags' },
    { table: 'FactionTemplate', name: 'Flags' },
    { table: 'Spell', name: 'ManaCost' },
  ],
  current: 'FactionTemplate',
};

describe('the command palette', () => {
  it.each([
    ['faction', '#/table/Faction'],
    ['cdi', '#/table/CreatureDisplayInfo'],
    ['flags', '#/table/FactionTemplate?column=Flags'],
    ['spell.mana', '#/table/Spell?column=ManaCost'],
    ['Stormwind', '#/search?q=Stormwind'],
  ])('puts for "%s" %s first', (typed, target) => {
    expect(namedCommands(typed, SOURCES)[0].target).toBe(target);
  });

  it('looks for an ID in the named tables, or else in the table on screen first', () => {
    expect(idQuestion('faction 0x48', SOURCES)).toEqual({ id: 72, tables: ['Faction', 'FactionTemplate'] });
    expect(idQuestion('72', SOURCES).tables[0]).toBe('FactionTemplate');
    expect(idQuestion('faction', SOURCES)).toBeUndefined();
  });
});
