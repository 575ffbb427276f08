import { parseBuildRanges } from '../build';
import type { GameLimit, HighestLimit, UniqueLimit } from '../game-limit';

// Limits grew from patch to patch, and are known for the last of each expansion.
const IN_VANILLA = parseBuildRanges('1.12.0.5595-1.12.3.6141');
const IN_BURNING_CRUSADE = parseBuildRanges('2.4.0.8089-2.4.3.8606');
const IN_WRATH = parseBuildRanges('3.3.0.10958-3.3.5.12340');
const ALL = [...IN_VANILLA, ...IN_BURNING_CRUSADE, ...IN_WRATH];
const AZEROTHCORE = parseBuildRanges('3.3.5.12340');

function unique(columns: string, breaks: string, more: Partial<UniqueLimit> = {}): GameLimit {
  return { kind: 'unique', columns: columns.split(' '), breaks, builds: ALL, ...more };
}

function highest(
  column: string,
  value: number,
  breaks: string,
  builds = IN_WRATH,
  more: Partial<HighestLimit> = {},
): GameLimit {
  return { kind: 'highest', column, value, breaks, builds, ...more };
}

function neededOrder(columns: string, builds = ALL): GameLimit {
  return { kind: 'order', columns: columns.split(' '), isNeeded: true, builds };
}

function stockOrder(columns: string): GameLimit {
  return { kind: 'order', columns: columns.split(' '), isNeeded: false, builds: ALL };
}

function requiredRow(id: number): GameLimit {
  return { kind: 'required-row', id, builds: AZEROTHCORE };
}

const BY_POSITION: GameLimit = { kind: 'position', builds: ALL };

const NO_REPUTATION = "A character's list of reputations ends there, so none can be kept with this faction.";
const NO_EXPLORING = "A character's explored areas end there, so it cannot be discovered.";
const NO_FLIGHT = "A character's known flight points end there, so it cannot be learned or flown to.";
const FIVE_RANKS = 'A talent has five ranks at most, and further ones are never taught.';

/** The highest values are the sizes of lists in the network protocol, as server cores declare them. */
const GAME_LIMITS: Readonly<Record<string, readonly GameLimit[] | undefined>> = {
  Achievement: [neededOrder('Ui_order')],
  Achievement_Category: [stockOrder('Ui_order')],
  Achievement_Criteria: [stockOrder('Ui_order')],
  AreaPOI: [stockOrder('ContinentID')],
  AreaTable: [
    unique('AreaBit', 'Discovering one of these areas marks the other as explored.'),
    highest('AreaBit', 2047, NO_EXPLORING, IN_VANILLA),
    highest('AreaBit', 4095, NO_EXPLORING, [...IN_BURNING_CRUSADE, ...IN_WRATH]),
    requiredRow(4987),
  ],
  AreaTrigger: [neededOrder('ContinentID')],
  CharSections: [neededOrder('RaceID SexID BaseSection VariationIndex ColorIndex', IN_WRATH)],
  CharTitles: [
    unique('Mask_ID', 'A character who earns one of these titles has the other too.'),
    highest('Mask_ID', 191, "A character's known titles end there, so it cannot be earned."),
    requiredRow(177),
  ],
  ChrClasses: [highest('ID', 11, 'The class cannot be played without changes to the server core.')],
  ChrRaces: [
    highest('ID', 11, 'The race cannot be played without changes to the server core.', IN_WRATH, {
      unlessFlag: { column: 'Flags', flag: 0x1 },
    }),
  ],
  CurrencyTypes: [
    unique('ItemID', 'AzerothCore finds a currency by its item, and sees only the last of these.'),
    stockOrder('CategoryID'),
  ],
  DungeonEncounter: [stockOrder('MapID OrderIndex')],
  DungeonMap: [stockOrder('MapID FloorIndex')],
  DungeonMapChunk: [stockOrder('MapID WMOGroupID MinZ')],
  EmotesTextSound: [stockOrder('EmotesTextID')],
  Faction: [
    unique('ReputationIndex', 'These factions share one reputation, and only one of them is listed.', {
      none: -1,
    }),
    highest('ReputationIndex', 63, NO_REPUTATION, IN_VANILLA),
    highest('ReputationIndex', 127, NO_REPUTATION, [...IN_BURNING_CRUSADE, ...IN_WRATH]),
  ],
  GemProperties: [requiredRow(1629)],
  GMSurveyAnswers: [stockOrder('GMSurveyQuestionID Sort_Index')],
  Item: [requiredRow(56806)],
  ItemExtendedCost: [requiredRow(2997)],
  LFGDungeonExpansion: [stockOrder('Lfg_ID Expansion_level')],
  LFGDungeons: [stockOrder('TypeID')],
  Map: [requiredRow(724)],
  MapDifficulty: [
    unique('MapID Difficulty', 'The server keeps one row for each map and difficulty.'),
    stockOrder('MapID'),
  ],
  NameGen: [stockOrder('RaceID Sex')],
  PvpDifficulty: [neededOrder('MapID MinLevel MaxLevel')],
  ScalingStatValues: [
    unique('Charlevel', 'AzerothCore finds these values by level, and sees only the last row.'),
    stockOrder('Charlevel'),
  ],
  SkillLineAbility: [neededOrder('SkillLine MinSkillLineRank')],
  SkillRaceClassInfo: [stockOrder('SkillID')],
  Spell: [requiredRow(80864)],
  Talent: [
    // Pets' talents share a cell where they are for different families.
    unique('TabID TierID ColumnIndex', 'The tree shows only one talent in a cell.', {
      unlessDisjoint: 'CategoryMask',
    }),
    ...[5, 6, 7, 8].map((rank) => highest(`SpellRank_${rank}`, 0, FIVE_RANKS, ALL)),
    neededOrder('TabID TierID ColumnIndex'),
  ],
  TalentTab: [neededOrder('OrderIndex')],
  TaxiNodes: [
    highest('ID', 256, NO_FLIGHT, IN_VANILLA),
    highest('ID', 512, NO_FLIGHT, IN_BURNING_CRUSADE),
    highest('ID', 448, NO_FLIGHT),
  ],
  TaxiPathNode: [
    unique('PathID NodeIndex', 'The server keeps only one of these waypoints.'),
    neededOrder('PathID NodeIndex'),
  ],
  TransportAnimation: [stockOrder('TransportID TimeIndex')],
  TransportRotation: [stockOrder('GameObjectsID TimeIndex')],
  WMOAreaTable: [neededOrder('WMOID NameSetID WMOGroupID')],
  WorldMapArea: [
    unique('AreaID', 'The server finds a map by its area, and sees only the last of these.', { none: 0 }),
  ],
  WorldStateUI: [stockOrder('MapID AreaID')],
};

export function gameLimitsOf(table: string): readonly GameLimit[] {
  return table.startsWith('gt') ? [BY_POSITION] : (GAME_LIMITS[table] ?? []);
}
