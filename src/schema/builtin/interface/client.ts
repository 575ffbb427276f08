import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { flags, flagsOfValues, key, orAll, prefixed, type Terms } from '../notation/readings';
import { MAP_KEY } from '../shared-readings';

export const CLIENT_LANGUAGES: Terms = prefixed('LOCALE_', {
  0: 'English = enUS',
  1: 'Korean = koKR',
  2: 'French = frFR',
  3: 'German = deDE',
  4: 'Simplified Chinese = zhCN',
  5: 'Traditional Chinese = zhTW',
  6: 'Spanish = esES',
  7: 'Latin American Spanish = esMX',
  8: 'Russian = ruRU',
});

const LOADING_SCREEN = 'ID Name:string FileName:string';
const STATE_TEXTS = 'Icon:string String_lang Tooltip_lang';
const STATE =
  'StateVariable Type DynamicIcon:string DynamicTooltip_lang ExtendedUI:string ExtendedUIStateVariable[3]';
const VIDEO = `ID VendorID DeviceID FarclipIdx TerrainLODDistIdx TerrainShadowLOD DetailDoodadDensityIdx
  DetailDoodadAlpha AnimatingDoodadIdx Trilinear NumLights Specularity WaterLODIdx ParticleDensityIdx
  UnitDrawDistIdx SmallCullDistIdx ResolutionIdx BaseMipLevel OglOverrides:string D3dOverrides:string FixLag
  Multisample`;

export const CLIENT_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'LoadingScreens',
    about: 'The pictures that are shown while a map loads.',
    label: ['{Name}', '{FileName:file}'],
    layouts: [
      { builds: '0.9.0.3807-3.2.2.10505', columns: LOADING_SCREEN },
      since('3.3.0.10958', `${LOADING_SCREEN} HasWideScreen`),
    ],
    columns: { HasWideScreen: '1 if there is a second file, whose name ends in Wide.' },
  },
  {
    name: 'GameTips',
    about: 'The tips on the loading screen.',
    label: ['{Text_lang}'],
    layouts: [since('1.8.0.4714', 'ID Text_lang')],
    columns: {},
  },
  {
    name: 'WorldStateUI',
    about: "The scores, timers and capture bars at the top of the screen, and the scoreboard's columns.",
    label: ['{String_lang}'],
    layouts: [
      { builds: '1.12.0.5595-3.0.1.8471', columns: `ID MapID AreaID ${STATE_TEXTS} FactionID ${STATE}` },
      since('3.2.0.10192', `ID MapID AreaID PhaseShift ${STATE_TEXTS} ${STATE}`),
    ],
    columns: {
      MapID: { about: '−1 is every map.', reading: MAP_KEY },
      AreaID: { about: '0 is the whole map.', reading: key('AreaTable') },
      PhaseShift: { about: 'The phases in which it shows. 0 is all.', reading: orAll(flags()) },
      String_lang: '%3601w stands for the value of world state 3601.',
      StateVariable: 'It shows only while the server has set this world state. 0 is always.',
      Type: "2 is a column of a battleground's scoreboard.",
      DynamicIcon: 'A second icon, which flashes while a flag is carried.',
      ExtendedUI: 'CAPTUREPOINT makes it a capture bar.',
      ExtendedUIStateVariable: "The world states of the bar's position and of the width of its neutral part.",
    },
    serverNames: { AreaID: 'zone', PhaseShift: 'phaseMask', StateVariable: 'worldStateID' },
  },
  {
    name: 'Cfg_Categories',
    about: "The tabs of the realm list. A realm's timezone in the server's realmlist picks one.",
    label: ['{Name_lang}'],
    layouts: [
      { builds: '0.10.0.3892-2.3.3.7799', columns: 'Category Region_ID Name_lang' },
      since('2.4.0.8089', 'ID LocaleMask Create_charsetMask Flags Name_lang'),
    ],
    columns: {
      Category: 'Its number within its region.',
      LocaleMask: {
        about: 'The languages whose clients see it. 0 is all.',
        reading: orAll(flagsOfValues(CLIENT_LANGUAGES)),
      },
      Create_charsetMask: {
        about: "The letters that characters' names may have. 0 is any.",
        reading: orAll(
          flags({ 0x1: 'Latin', 0x2: 'English', 0x4: 'Russian', 0x8: 'Korean', 0x10: 'Chinese' }),
        ),
      },
      Flags: flags({ 0x1: 'Tournament' }),
    },
    dbdNames: { Category: 'Field_0_10_0_3892_000' },
  },
  {
    name: 'Cfg_Configs',
    about: 'Which types of realm are PvP, and which are for roleplaying.',
    label: ['Realm type {RealmType}'],
    layouts: [since('0.12.0.3988', 'ID RealmType PlayerKillingAllowed Roleplaying')],
    columns: { RealmType: "A realm's icon in the server's realmlist." },
  },
  {
    name: 'BannedAddOns',
    about: 'The add-ons that the client refuses to load, by the hashes of their name and version.',
    layouts: [since('3.1.0.9767', 'ID NameMD5[4] VersionMD5[4] LastModified Flags')],
    columns: { LastModified: 'In seconds since 1970.', Flags: flags() },
  },
  {
    name: 'VideoHardware',
    about: 'The graphics settings that each video card starts with.',
    label: ['Vendor {VendorID}, device {DeviceID}'],
    layouts: [
      { builds: '1.3.0.4284-2.0.6.6337', columns: VIDEO },
      since('2.1.0.6692', `${VIDEO} Atlasdisable`),
    ],
    columns: { VendorID: "The maker's PCI ID: 4098 is ATI, 4318 Nvidia and 32902 Intel." },
  },
  {
    name: 'Startup_Strings',
    about: 'The messages that the client can show before its interface has loaded.',
    label: ['{Name}'],
    layouts: [since('0.12.0.3988', 'ID Name:string Message_lang')],
    columns: {},
  },
  {
    name: 'WowError_Strings',
    about: "The crash reporter's texts.",
    label: ['{Name}'],
    layouts: [since('1.1.1.4062', 'ID Name:string Description_lang')],
    columns: {},
  },
  {
    name: 'StringLookups',
    about: "The models that the client's code asks for by number, such as the marks over quest givers.",
    label: ['{String:file}'],
    layouts: [since('0.5.3.3368', 'ID String:string')],
    columns: {},
  },
]);
