import type { TableDefinition } from '../../table-definition';
import { EARLY_LEGION } from '../eras';
import { defineTable } from '../notation/define-table';

export const FACTION_GROUP: TableDefinition = defineTable({
  name: 'FactionGroup',
  about: 'The broad sides, such as Alliance and Monster, that the masks of FactionTemplate are made of.',
  label: ['{Name_lang}', '{InternalName}'],
  layouts: [
    { builds: '0.5.3.3368-6.2.4.21742', columns: 'ID MaskID InternalName:string Name_lang' },
    { builds: EARLY_LEGION, columns: '(ID) InternalName:string Name_lang MaskID:u8' },
  ],
  columns: {
    MaskID: "A bit number: in FactionTemplate's masks this group is 1 << MaskID.",
    InternalName: 'The name that is the same in every language.',
    Name_lang: 'The name that players see. Empty for groups that they never do.',
  },
});
