import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { enumOf, flags, key, prefixed } from '../notation/readings';
import { LIQUID_KIND } from '../world/readings';

export const TERRAIN_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'TerrainType',
    about: 'What the ground is made of, which decides the sound and spray of footsteps.',
    label: ['{TerrainDesc}'],
    layouts: [
      since('0.5.3.3368', '*TerrainID TerrainDesc:string FootstepSprayRun FootstepSprayWalk SoundID Flags'),
    ],
    columns: { SoundID: key('TerrainTypeSounds'), Flags: flags({ 0x1: 'Shows footprints' }) },
  },
  {
    name: 'GroundEffectTexture',
    about: 'The grass and pebbles that are strewn over a ground texture. Terrain files name these rows.',
    label: ['{DoodadID_0}', '{Sound}'],
    layouts: [
      { builds: '1.11.0.5428-3.0.1.8634', columns: 'ID DoodadID[4] Density Sound' },
      since('3.0.1.8681', 'ID DoodadID[4] DoodadWeight[4] Density Sound'),
    ],
    columns: {
      DoodadID: [
        {
          builds: '-2.4.3.8606',
          reading: key('GroundEffectDoodad', { column: 'DoodadIdTag', zeroIsRow: true }),
        },
        { reading: key('GroundEffectDoodad') },
      ],
      DoodadWeight: 'How often each is picked.',
      Sound: {
        about: 'What the ground is made of.',
        reading: key('TerrainType', { column: 'TerrainID', zeroIsRow: true }),
      },
    },
  },
  {
    name: 'GroundEffectDoodad',
    about: 'The models of grass, flowers and pebbles.',
    label: ['{Doodadpath}'],
    layouts: [
      { builds: '0.5.3.3368-2.4.3.8606', columns: 'ID DoodadIdTag Doodadpath:string' },
      since('3.1.0.9767', 'ID Doodadpath:string Flags'),
    ],
    columns: {
      DoodadIdTag: 'The number by which GroundEffectTexture names it.',
      Doodadpath: 'A file in World\\NoDXT\\Detail.',
      Flags: flags(),
    },
  },
  {
    name: 'LiquidType',
    about: 'The kinds of water, magma and slime: how each looks and sounds, and what it does to a swimmer.',
    label: ['{Name}'],
    layouts: [
      { builds: '1.11.0.5344-3.0.1.8303', columns: 'ID Name:string Flags SpellID' },
      since(
        '3.1.0.9767',
        `ID Name:string Flags SoundBank SoundID SpellID MaxDarkenDepth:float FogDarkenIntensity:float
          AmbDarkenIntensity:float DirDarkenIntensity:float LightID ParticleScale:float ParticleMovement
          ParticleTexSlots MaterialID Texture[6]:string Color[2] Float[18]:float Int[4]`,
      ),
    ],
    columns: {
      Flags: [
        {
          builds: '-3.0.1.8303',
          about: 'Despite the name, what kind of liquid it is.',
          reading: enumOf({ 0: 'Magma', 2: 'Slime', 3: 'Water' }),
        },
        {
          reading: flags({
            0x1: 'Ripples',
            0x2: 'Splashes',
            0x4: 'Water walking works',
            0x8: 'Particles',
            0x10: 'Particle fog',
            0x200: 'Lit as outdoors',
          }),
        },
      ],
      SoundBank: { about: 'What kind of liquid it is, also to the server.', reading: LIQUID_KIND },
      SoundID: key('SoundEntries'),
      SpellID: { about: 'Cast on whoever is in it.', reading: key('Spell') },
      MaxDarkenDepth: 'The depth in yards at which it is darkest.',
      LightID: { about: 'The light under its surface.', reading: key('Light') },
      MaterialID: key('LiquidMaterial'),
      Texture: '%d stands for the number of each frame.',
      Float: "Settings for its material's shader, as are Color and Int.",
    },
    serverNames: { SoundBank: 'Type', MaterialID: 'LiquidMaterialID' },
  },
  {
    name: 'LiquidMaterial',
    about: 'The ways in which liquids are drawn.',
    label: ['{LVF}'],
    layouts: [since('3.0.1.8334', 'ID LVF Flags')],
    columns: {
      LVF: {
        about: 'What a terrain file stores for each vertex of the liquid.',
        reading: enumOf({ 0: 'Height and depth', 1: 'Height and texture position', 2: 'Depth only' }),
      },
      Flags: flags(),
    },
  },
  {
    name: 'EnvironmentalDamage',
    about: 'What is shown when a character is hurt by falling, drowning or fire.',
    label: ['{EnumID}'],
    layouts: [since('0.5.5.3494', 'ID EnumID VisualkitID')],
    columns: {
      EnumID: enumOf(
        prefixed('DAMAGE_', {
          0: 'Fatigue = EXHAUSTED',
          1: 'Drowning = DROWNING',
          2: 'Falling = FALL',
          3: 'Lava = LAVA',
          4: 'Slime = SLIME',
          5: 'Fire = FIRE',
        }),
      ),
      VisualkitID: key('SpellVisualKit'),
    },
  },
]);
