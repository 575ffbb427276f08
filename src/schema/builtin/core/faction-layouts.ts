import { EARLY_LEGION } from '../eras';
import type { LayoutSpec } from '../notation/define-table';

const SLOTS = 'ID ReputationIndex ReputationRaceMask[4] ReputationClassMask[4] ReputationBase[4]';
const TEXTS = 'Name_lang Description_lang';
const WRATH = `${SLOTS} ReputationFlags[4] ParentFactionID ParentFactionMod[2]:float ParentFactionCap[2] ${TEXTS}`;

export const FACTION_LAYOUTS: readonly LayoutSpec[] = [
  { builds: '0.5.3.3368-0.9.1.3810', columns: `${SLOTS} Name_lang` },
  { builds: '1.4.0.4341-3.2.2.10505', columns: `${SLOTS} ReputationFlags[4] ParentFactionID ${TEXTS}` },
  { builds: '3.3.0.10958-4.0.0.11792', columns: WRATH },
  { builds: '4.0.0.11927-5.1.0.16357', columns: `${WRATH} Expansion` },
  { builds: '5.4.0.17266-6.2.4.21742', columns: `${WRATH} Expansion Flags FriendshipRepID` },
  {
    builds: EARLY_LEGION,
    columns: `ID ReputationRaceMask[4] ReputationBase[4] ParentFactionMod[2]:float ${TEXTS} ReputationMax[4]
      ReputationIndex:i16 ReputationClassMask[4]:u16 ReputationFlags[4]:u16 ParentFactionID:u16
      ParentFactionCap[2]:u8 Expansion:u8 Flags:u8 FriendshipRepID:u8`,
  },
];
