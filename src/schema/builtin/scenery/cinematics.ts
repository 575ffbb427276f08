import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { key } from '../notation/readings';
import { POSITION } from '../world/readings';

export const CINEMATIC_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'CameraShakes',
    about: 'The ways in which spells and heavy footsteps shake the camera.',
    label: ['{Amplitude} for {Duration} s'],
    layouts: [
      since(
        '0.5.3.3368',
        'ID ShakeType Direction Amplitude:float Frequency:float Duration:float Phase:float Coefficient:float',
      ),
    ],
    columns: { Direction: 'The axis that it shakes along, from 0 to 2.', Duration: 'In seconds.' },
  },
  {
    name: 'CinematicCamera',
    about: "Flights of the camera through the world, such as each race's introduction.",
    label: ['{Model:file}'],
    layouts: [since('0.5.3.3368', 'ID Model:string SoundID Origin[3]:float OriginFacing:float')],
    columns: {
      Model: "The model that holds the camera's path, which is measured from Origin.",
      SoundID: { about: 'The narration.', reading: key('SoundEntries') },
      Origin: POSITION,
      OriginFacing: 'In radians.',
    },
  },
  {
    name: 'CinematicSequences',
    about: 'The scenes that a server can start, each made of up to eight flights of the camera.',
    label: ['{Camera_0}'],
    layouts: [since('0.5.3.3368', 'ID SoundID Camera[8]')],
    columns: { SoundID: key('SoundEntries'), Camera: key('CinematicCamera') },
    serverNames: { Camera_0: 'cinematicCamera' },
  },
  {
    name: 'Movie',
    about: 'The videos that the client can play.',
    label: ['{Filename:file}'],
    layouts: [since('3.0.1.8303', 'ID Filename:string Volume')],
    columns: {},
  },
  {
    name: 'MovieVariation',
    about: "Each video's files, one for each resolution.",
    label: ['{FileDataID}'],
    layouts: [since('3.0.1.8471', 'ID MovieID FileDataID')],
    columns: { MovieID: key('Movie'), FileDataID: key('FileData') },
  },
  {
    name: 'MovieFileData',
    about: 'The width in pixels of each video file.',
    label: ['{Resolution} pixels'],
    layouts: [since('3.0.1.8471', 'ID Resolution')],
    columns: { ID: 'The ID of its file in FileData.' },
    dbdNames: { ID: 'FileDataID' },
  },
  {
    name: 'FileData',
    about: 'Files by number. In these builds it lists only videos.',
    label: ['{Filename}'],
    layouts: [since('3.0.1.8471', 'ID Filename:string Filepath:string')],
    columns: {},
  },
]);
