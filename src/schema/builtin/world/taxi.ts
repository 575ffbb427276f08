import type { TableDefinition } from '../../schema';
import { defineTable } from '../notation/define-table';
import { key, MONEY } from '../notation/readings';
import { MAP_KEY } from '../shared-readings';

export const TAXI_NODES: TableDefinition = defineTable({
  name: 'TaxiNodes',
  about: 'Flight points, and the ends of scripted flights and transport routes.',
  label: ['{Name_lang}'],
  layouts: [
    {
      builds: '1.11.0.5344-4.1.0.13875',
      columns: 'ID ContinentID Pos[3]:float Name_lang MountCreatureID[2]',
    },
  ],
  columns: {
    ContinentID: { about: 'The map that it is on.', reading: MAP_KEY },
    Pos: 'Its x, y and z.',
    MountCreatureID:
      "The mount, as a creature in the server's database: for the Horde, then for the Alliance.",
  },
  serverNames: { ContinentID: 'map_id', Pos_0: 'x', Pos_1: 'y', Pos_2: 'z' },
});

export const TAXI_PATH: TableDefinition = defineTable({
  name: 'TaxiPath',
  about: 'One-way flights between two flight points. Their waypoints are in TaxiPathNode.',
  label: ['{FromTaxiNode} → {ToTaxiNode}'],
  layouts: [{ builds: '0.5.3.3368-6.2.4.21742', columns: 'ID FromTaxiNode ToTaxiNode Cost' }],
  columns: {
    FromTaxiNode: key('TaxiNodes'),
    ToTaxiNode: key('TaxiNodes'),
    Cost: { about: 'The fare.', reading: MONEY },
  },
  serverNames: { FromTaxiNode: 'from', ToTaxiNode: 'to', Cost: 'price' },
});
