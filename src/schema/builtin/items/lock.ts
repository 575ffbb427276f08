import type { TableDefinition } from '../../schema';
import { byEra, enumByEra, growing } from '../eras';
import { defineTable } from '../notation/define-table';
import { key, when } from '../notation/readings';

const BY_ITEM = when('Type', [1], key('Item'));
// Unused slots hold 0, so reading them as keys too lets a label pass over them.
const BY_SKILL = when('Type', [0, 2], key('LockType'));
const BY_SPELL = when('Type', [3], key('Spell'));

// 1.x has no Item table to link to.
const INDEX_CASES = {
  vanilla: [BY_SKILL],
  burningCrusade: [BY_ITEM, BY_SKILL],
  wrath: [BY_ITEM, BY_SKILL, BY_SPELL],
};

export const LOCK: TableDefinition = defineTable({
  name: 'Lock',
  about: 'Up to eight ways to open a door, chest, herb or vein. Any one of them will do.',
  label: ['{Index_0}', '{Index_1}', '{Index_2}'],
  layouts: [{ builds: '0.10.0.3892-6.2.4.21742', columns: 'ID Type[8] Index[8] Skill[8] Action[8]' }],
  columns: {
    Type: enumByEra(
      'What opens it.',
      growing(
        { 0: 'None = LOCK_KEY_NONE', 1: 'Item = LOCK_KEY_ITEM', 2: 'Skill = LOCK_KEY_SKILL' },
        {},
        { 3: 'Spell = LOCK_KEY_SPELL' },
      ),
    ),
    Index: byEra('The key item, the kind of opening or the spell, as Type says.', (era) => ({
      cases: INDEX_CASES[era],
    })),
    Skill: 'The skill needed, as in lockpicking or mining.',
  },
});
