export interface GeneratedDump {
  readonly bytes: Uint8Array;
  readonly tableCount: number;
  readonly rowCount: number;
}

interface DumpedTable {
  readonly name: string;
  readonly columns: readonly string[];
  readonly row: (id: number) => string;
}

const TABLE_COUNT = 30;
/** mysqldump begins a new statement after about this many bytes. */
const STATEMENT_BYTES = 1e6;
const WORDS = "the old keep's cellar is full of rats and somebody must go down there with a lantern".split(
  ' ',
);

/** Spread evenly, and the same on every run. */
function scrambled(id: number, column: number): number {
  return (Math.imul(id ^ (column * 0x9e3779b1), 0x85ebca6b) >>> 8) % 100_000;
}

function words(id: number, count: number): string {
  const text = Array.from({ length: count }, (_, at) => WORDS[scrambled(id, at) % WORDS.length]).join(' ');
  return `'${text.replaceAll("'", "\\'")}'`;
}

/** A world database is mostly wide templates of small numbers, spawns with floats, and texts. */
const KINDS: readonly DumpedTable[] = [
  {
    name: 'template',
    columns: [
      'name varchar(200)',
      'subname varchar(100)',
      ...Array.from({ length: 60 }, (_, at) => `value${at} int NOT NULL`),
    ],
    row: (id) =>
      `${words(id, 3)},NULL,${Array.from({ length: 60 }, (_, at) => (at % 4 ? 0 : scrambled(id, at))).join()}`,
  },
  {
    name: 'spawn',
    columns: [
      'template int NOT NULL',
      'map smallint NOT NULL',
      'x float',
      'y float',
      'z float',
      'facing float',
    ],
    row: (id) =>
      `${scrambled(id, 0)},${id % 600},${[1, 2, 3, 4].map((at) => (scrambled(id, at) - 50_000) / 100).join()}`,
  },
  {
    name: 'text',
    columns: ['title text', 'details text'],
    row: (id) => `${words(id, 4)},${words(id + 1, 60)}`,
  },
];

/** A dump of about `size` bytes, in the form that mysqldump writes. */
export function writeDump(size: number): GeneratedDump {
  const pieces = [Buffer.from('/*!40101 SET NAMES utf8mb4 */;\n')];
  let rowCount = 0;
  for (let table = 0; table < TABLE_COUNT; table += KINDS.length) {
    for (const { name, columns, row } of KINDS) {
      const rests = Array.from({ length: 1000 }, (_, id) => row(id));
      const create = `CREATE TABLE ${name}_${table} (id int NOT NULL, ${columns.join(', ')}, PRIMARY KEY (id)) ENGINE=InnoDB;\n`;
      pieces.push(Buffer.from(create));
      for (let id = 1, left = size / TABLE_COUNT; left > 0;) {
        const rows: string[] = [];
        for (const end = Math.max(0, left - STATEMENT_BYTES); left > end; id++, rowCount++) {
          const values = `(${id},${rests[id % rests.length]})`;
          rows.push(values);
          left -= values.length + 1;
        }
        pieces.push(Buffer.from(`INSERT INTO ${name}_${table} VALUES ${rows.join()};\n`));
      }
    }
  }
  return { bytes: Buffer.concat(pieces), tableCount: TABLE_COUNT, rowCount };
}
