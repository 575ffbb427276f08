import { covers, parseBuildRanges, type Build, type BuildRange } from './build';

const CLASSIC = '1.13.0.28211-';
// Little is on record between 6.0 and 7.3, so tables that came or went in that time get a wide margin.
const FROM_LEGION = '7.0.0.0-';
const UNTIL_LEGION = '-7.2.5.24742';

/**
 * WoWDBDefs gives a column one target for all builds, even those in which only the server had the table.
 * These are the targets that some builds lack, with the builds that have them.
 */
export const LIFETIMES: ReadonlyMap<string, readonly BuildRange[]> = new Map(
  Object.entries({
    AnimationData: '0.7.0.3694-',
    AreaGroup: UNTIL_LEGION,
    Creature: '5.0.1.15464-',
    Difficulty: '5.0.1.15464-',
    GameObjects: '5.0.1.15464-',
    GarrFollItemSet: UNTIL_LEGION,
    GarrMissionSet: '9.0.0.0-',
    HelmetGeosetVisData: `-8.1.5.29981, ${CLASSIC}`,
    Item: '2.4.0.8089-',
    ItemBonusList: '8.0.0.0-',
    ItemBonusListGroup: '9.0.0.0-',
    ItemBonusTree: '9.0.0.0-',
    ItemUpgradePath: UNTIL_LEGION,
    ObjectEffectGroup: '-7.3.0.24492',
    ObjectEffectPackage: '-7.3.0.24492',
    Package: UNTIL_LEGION,
    Particulate: '9.0.0.0-',
    PowerType: FROM_LEGION,
    SkillLineCategory: `0.6.0.3592-4.3.4.15595, ${CLASSIC}`,
    SkillTiers: UNTIL_LEGION,
    SoundKitName: `7.0.0.0-8.3.0.32218, ${CLASSIC}`,
    SpellCategory: '0.5.5.3494-',
    SpellIcon: UNTIL_LEGION,
    TactKey: FROM_LEGION,
    TrophyType: UNTIL_LEGION,
    UiWidgetSet: '9.0.0.0-',
    WorldSafeLocs: `-8.2.5.31337, ${CLASSIC}`,
    WorldState: '5.0.1.15464-8.1.0.27826',
    ZoneIntroMusicTable: '0.9.0.3807-',
  }).map(([table, builds]) => [table, parseBuildRanges(builds)]),
);

/** False only where the build is known to lack the table. */
export function clientHas(table: string, build: Build): boolean {
  const builds = LIFETIMES.get(table);
  return !builds || covers(builds, build);
}
