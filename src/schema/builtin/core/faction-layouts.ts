import type { LayoutSpec } from '../notation/define-table';

const SLOTS = 'ID ReputationIndex ReputationRaceMask[4] ReputationClassMask[4] ReputationBase[4]';
const TEXTS = 'Name_lang Description_lang';
const WRATH = `${SLOTS} ReputationFlags[4] ParentFactionID ParentFactionMod[2]:float ParentFactionCap[2] ${TEXTS}`;

export const FACTION_LAYOUTS: readonly LayoutSpec[] = [
  { builds: '0.5.3.3368-0.9.1.3810', columns: `${SLOTS} Name_lang` },
  { builds: '1.4.0.4341-3.2.2.10505', columns: `${SLOTS} ReputationFlags[4] ParentFactionID ${TEXTS}` },
  { builds: '3.3.0.10958-4.0.0.11792', columns: WRATH },
  { builds: '4.0.0.11927-5.1.0.16357', columns: `${WRATH} Expansion` },
  { builds: '5.2.0.16516-5.3.0.17116', columns: `${WRATH} Expansion Flags` },
  { builds: '5.4.0.17266-6.2.4.21742', columns: `${WRATH} Expansion Flags FriendshipRepID` },
];
