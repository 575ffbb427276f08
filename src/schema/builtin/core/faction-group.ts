import type { TableDefinition } from '../../table-definition';
import { EARLY_LEGION } from '../eras';
import { defineTable } from '../notation/define-table';

const MASK_AND_ICONS = 'MaskID:u8 HonorCurrencyTextureFileID ConquestCurrencyTextureFileID';

export const FACTION_GROUP: TableDefinition = defineTable({
  name: 'FactionGroup',
  about: 'The broad sides, such as Alliance and Monster, that the masks of FactionTemplate are made of.',
  label: ['{Name_lang}', '{InternalName}'],
  layouts: [
    { builds: '0.5.3.3368-6.2.4.21742', columns: 'ID MaskID InternalName:string Name_lang' },
    { builds: EARLY_LEGION, columns: '(ID) InternalName:string Name_lang MaskID:u8' },
    {
      hashes: '66A05B13 57C52A03 E0653543 5CCF4BE3 8BC1F2F3 81589733',
      builds: '7.3.0.24473-7.3.2.25549, 9.1.0.38549-12.1.0.69404',
      columns: `(ID) InternalName:string Name_lang ${MASK_AND_ICONS}`,
    },
    {
      hashes: '7A7F9A51 B9B4369B 23EDF09E 059DA8DE 4A40A16E 62684017 1587C7D7',
      builds: '7.3.5.25928-9.1.0.38524, 1.13.0.28211-5.5.4.69383',
      columns: `InternalName:string Name_lang ID ${MASK_AND_ICONS}`,
    },
  ],
  columns: {
    MaskID: "A bit number: in FactionTemplate's masks this group is 1 << MaskID.",
    InternalName: 'The name that is the same in every language.',
    Name_lang: 'The name that players see. Empty for groups that they never do.',
  },
});
