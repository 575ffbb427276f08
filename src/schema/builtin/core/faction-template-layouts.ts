import { EARLY_LEGION } from '../eras';
import type { LayoutSpec } from '../notation/define-table';

const GROUPS = 'FactionGroup:u8 FriendGroup:u8 EnemyGroup:u8';
const LEGION = `(ID) Faction:u16 Flags:u16 Enemies[4]:u16 Friend[4]:u16 ${GROUPS}`;

export const FACTION_TEMPLATE_LAYOUTS: readonly LayoutSpec[] = [
  {
    builds: '0.5.3.3368-0.11.0.3925',
    columns: 'ID Faction FactionGroup FriendGroup EnemyGroup Enemies[4] Friend[4]',
  },
  {
    builds: '0.12.0.3988-6.2.4.21742',
    columns: 'ID Faction Flags FactionGroup FriendGroup EnemyGroup Enemies[4] Friend[4]',
  },
  { builds: EARLY_LEGION, columns: LEGION },
  { hashes: '6F1D2135 AE060039', builds: '7.3.0.24473-8.0.1.26766, 1.13.0.28211', columns: LEGION },
  {
    hashes: 'D7143473 DB7D5E30 0DCC3090',
    builds:
      '8.0.1.26788-10.0.0.44167, 1.13.2.30073-1.14.3.49821, 2.5.1.38043-2.5.4.44833, 3.4.0.43659-3.4.0.47659',
    columns: `(ID) Faction:u16 Flags:u16 ${GROUPS} Enemies[4]:u16 Friend[4]:u16`,
  },
  {
    hashes: '207C5E80 B6FC1C72',
    builds:
      '10.0.0.44351-10.2.7.55664, 1.14.4.50252-1.15.3.56626, 3.4.1.46722-3.4.3.58936, 4.4.0.53627-4.4.0.57244',
    columns: `(ID) Faction:u16 Flags:u16 ${GROUPS} Enemies[8]:u16 Friend[8]:u16`,
  },
  {
    hashes: 'D6FAFA3F 47624A42 22B6DC22',
    builds: `11.0.0.53687-12.1.0.69404, 1.15.4.56400-1.15.9.69109, 2.5.5.64508-2.5.6.69110,
      3.4.4.59817-3.80.2.69077, 4.4.1.56464-5.5.4.69383`,
    columns: `(ID) Faction:u16 Flags ${GROUPS} Enemies[8]:u16 Friend[8]:u16`,
  },
];
