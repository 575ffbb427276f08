import { EARLY_LEGION } from '../eras';
import type { LayoutSpec } from '../notation/define-table';

/** The builds whose last three cells wowdev.wiki names one place too early. */
export const SEVEN_CELLS = '0.11.0.3925-3.0.1.8391';

const LEGION = 'Flags Fallback:u16 BehaviorID:u16 BehaviorTier:u8';

export const ANIMATION_DATA_LAYOUTS: readonly LayoutSpec[] = [
  { builds: SEVEN_CELLS, columns: 'ID Name:string WeaponFlags BodyFlags Unknown Flags Fallback' },
  {
    builds: '3.0.1.8471-4.1.0.13875, 4.2.0.14040-4.2.0.14316',
    columns: 'ID Name:string WeaponFlags BodyFlags Flags Fallback BehaviorID BehaviorTier',
  },
  {
    builds: '4.1.0.13914-4.1.0.14007, 4.2.0.14333-7.0.1.21737',
    columns: 'ID Name:string Flags Fallback BehaviorID BehaviorTier',
  },
  { builds: EARLY_LEGION, columns: `ID Name:string ${LEGION}` },
  { hashes: 'E2DBDDDA E78637DA', builds: '7.3.0.24473-7.3.0.24715', columns: `ID Name:string ${LEGION}` },
  { hashes: '03182786', builds: '7.3.0.24727-8.0.1.26231, 1.13.0.28211', columns: `(ID) ${LEGION}` },
  {
    hashes: '5C7AF6BE',
    builds: '8.0.1.26287-8.0.1.26683',
    columns: '(ID) Flags[2] BehaviorID:u16 Fallback:u16 BehaviorTier:u8',
  },
  {
    hashes: '9F18371E',
    builds: '8.0.1.26707-8.0.1.26766',
    columns: '(ID) Flags[2] Fallback:u16 BehaviorID:u16 BehaviorTier:u8',
  },
  {
    hashes: 'FB408E92 00A3FC97 E4D647E7 1071E63C',
    builds: `8.0.1.26788-10.2.7.55664, 1.13.2.30073-1.15.3.56626, 2.5.1.38043-2.5.4.44833,
      3.4.0.43659-3.4.3.58936, 4.4.0.53627-4.4.0.57244`,
    columns: '(ID) Fallback:u16 BehaviorTier:u8 BehaviorID Flags[2]',
  },
  {
    hashes: 'B64450EB 18A959FC',
    builds:
      '11.0.0.53687-11.2.0.61703, 1.15.4.56400-1.15.7.63696, 3.4.4.59817-3.4.5.63623, 4.4.1.56464-5.5.0.62959',
    columns: '(ID) Fallback:u16 BehaviorTier:u8 BehaviorID:i16 Flags[2]',
  },
  {
    hashes: 'BBF66A3C',
    builds: `11.2.0.61787-12.1.0.69404, 1.15.8.63829-1.15.9.69109, 2.5.5.64508-2.5.6.69110,
      3.80.0.64140-3.80.2.69077, 5.5.1.62856-5.5.4.69383`,
    columns: '(ID) Fallback:u16 BehaviorTier:i8 BehaviorID:i16 Flags[2]',
  },
];
