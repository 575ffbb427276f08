import type { TableDefinition } from '../../schema';
import type { ColumnSpecs } from '../notation/define-table';
import { earlyTables, since } from '../notation/early-tables';
import { enumOf, flags, key } from '../notation/readings';
import { MAP_KEY } from '../shared-readings';

const LIGHT = 'ID ContinentID GameCoords[3]:float GameFalloffStart:float GameFalloffEnd:float';
const BAND: ColumnSpecs = {
  Num: 'How many of the times and values are used. The rest may hold anything.',
  Time: { about: 'The time of day. 0 is midnight.', reading: { kind: 'half-minutes' } },
};

export const LIGHT_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'Light',
    about:
      "Spheres of the world that have their own sky, fog and light. One of no size is its map's default.",
    label: ['{ContinentID}'],
    layouts: [
      { builds: '1.9.0.4937-3.0.1.8471', columns: `${LIGHT} LightParamsID[5]` },
      since('3.0.1.8622', `${LIGHT} LightParamsID[8]`),
    ],
    columns: {
      ContinentID: MAP_KEY,
      GameCoords:
        "Inches from the map's corner, with the height second: the world's x is 17,066.67 less a 36th of the " +
        'third, and its y the same of the first.',
      GameFalloffStart: 'The radius in inches within which it is the only light.',
      GameFalloffEnd: 'The radius in inches at which it has faded out.',
      LightParamsID: {
        about: 'In clear weather, the same under water, in a storm, the same under water, and for a ghost.',
        reading: key('LightParams'),
      },
    },
    serverNames: { ContinentID: 'MapId', GameCoords_0: 'X', GameCoords_1: 'Y', GameCoords_2: 'Z' },
  },
  {
    name: 'LightParams',
    about: 'One kind of lighting. Its colours are in LightIntBand, and its fog and clouds in LightFloatBand.',
    label: ['{LightSkyboxID}'],
    layouts: [
      since(
        '1.9.0.4937',
        `ID HighlightSky LightSkyboxID CloudTypeID Glow:float WaterShallowAlpha:float WaterDeepAlpha:float
          OceanShallowAlpha:float OceanDeepAlpha:float`,
      ),
    ],
    columns: {
      LightSkyboxID: key('LightSkybox'),
      Glow: 'The strength of the full-screen glow, from 0 to 1.',
      WaterShallowAlpha: 'How opaque shallow water is, from 0 to 1.',
    },
    // WoWDBDefs has these a cell early, which makes deep water clearer than shallow, and a float of Flags.
    dbdNames: {
      CloudTypeID: 'Glow',
      Glow: 'WaterShallowAlpha',
      WaterShallowAlpha: 'WaterDeepAlpha',
      WaterDeepAlpha: 'OceanShallowAlpha',
      OceanShallowAlpha: 'OceanDeepAlpha',
      OceanDeepAlpha: 'Flags',
    },
  },
  {
    name: 'LightIntBand',
    about: 'The colours of light, sky, fog and water through the day: 18 rows for each row of LightParams.',
    layouts: [since('1.9.0.4937', 'ID Num Time[16] Data[16]')],
    columns: {
      ID:
        'LightParams n has the rows from 18n − 17: direct light, ambient light, five bands of sky from the top, ' +
        'fog, then those of shadows, the sun, clouds and water.',
      ...BAND,
      Data: { about: 'The colour at each time.', reading: { kind: 'color' } },
    },
  },
  {
    name: 'LightFloatBand',
    about: 'Fog and clouds through the day: six rows for each row of LightParams.',
    layouts: [since('1.9.0.4937', 'ID Num Time[16] Data[16]:float')],
    columns: {
      ID:
        "LightParams n has the rows from 6n − 5: the fog's end in inches, its start as a share of that, " +
        "the sun's glow through clouds, and the clouds' density.",
      ...BAND,
      Data: 'The value at each time.',
    },
  },
  {
    name: 'LightSkybox',
    about: 'The models that replace or add to the plain sky.',
    label: ['{Name:file}'],
    layouts: [
      { builds: '1.9.0.4937-2.0.0.5991', columns: 'ID Name:string' },
      since('2.0.0.6080', 'ID Name:string Flags'),
    ],
    columns: { Flags: flags({ 0x1: 'Animated through the day', 0x2: 'Drawn with the plain sky' }) },
  },
  {
    name: 'Weather',
    about: 'The kinds of weather that a server can send, by this ID.',
    label: ['{AmbienceID}', '{EffectType}'],
    layouts: [
      {
        builds: '2.1.0.6692-3.2.2.10505',
        columns: 'ID AmbienceID EffectType EffectColor[3]:float EffectTexture:string',
      },
      since(
        '3.3.0.10958',
        'ID AmbienceID EffectType TransitionSkyBox:float EffectColor[3]:float EffectTexture:string',
      ),
    ],
    columns: {
      AmbienceID: key('SoundEntries'),
      EffectType: enumOf({
        0: 'Clear = WEATHER_TYPE_FINE',
        1: 'Rain = WEATHER_TYPE_RAIN',
        2: 'Snow = WEATHER_TYPE_SNOW',
        3: 'Sandstorm = WEATHER_TYPE_STORM',
      }),
      EffectColor: 'Red, green and blue, from 0 to 1.',
    },
  },
]);
