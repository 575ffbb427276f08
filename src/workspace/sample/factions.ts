import { ALLIANCE, HORDE, maskOf, racesOf, type Words } from './peoples';

/** One of a faction's four reputation slots. */
interface Standing {
  readonly races: number;
  readonly classes?: number;
  readonly base: number;
  readonly flags: number;
}

export interface SampleFaction {
  readonly id: number;
  readonly name: Words;
  readonly about?: Words;
  readonly parent?: number;
  /** Only a faction with standings has a reputation. */
  readonly standings?: readonly Standing[];
}

const VISIBLE = 0x01;
const AT_WAR = 0x02;
const HIDDEN = 0x04;
const FORCED_INVISIBLE = 0x08;
const FORCED_PEACE = 0x10;
const INACTIVE = 0x20;
const RIVAL = 0x40;

const EVERYONE = racesOf(ALLIANCE) | racesOf(HORDE);

function sideStandings(side: number): Standing[] {
  return [
    { races: racesOf(side), base: 3000, flags: VISIBLE | FORCED_PEACE },
    { races: EVERYONE & ~racesOf(side), base: -42_000, flags: AT_WAR | HIDDEN },
  ];
}

/** The first slot that fits wins, so the town's own race comes before its side. */
function townStandings(race: number, side: number): Standing[] {
  return [{ races: maskOf(race), base: 9000, flags: VISIBLE | FORCED_PEACE }, ...sideStandings(side)];
}

function forEveryone(base: number, flags: number): Standing[] {
  return [{ races: EVERYONE, base, flags }];
}

export const FACTIONS = {
  hedgefolk: { id: 1, name: ['Hedgefolk Wayfarers', 'Voyageurs des haies'] },
  cinderkin: { id: 2, name: ['Cinderkin Wayfarers', 'Voyageurs cendrelins'] },
  otterlings: { id: 3, name: ['Otterling Wayfarers', 'Voyageurs loutrins'] },
  mothlings: { id: 4, name: ['Mothling Wayfarers', 'Voyageurs phalénins'] },
  toadkin: { id: 5, name: ['Toadkin Wayfarers', 'Voyageurs crapoussins'] },
  ramhorns: { id: 6, name: ['Ramhorn Wayfarers', 'Voyageurs cornebéliers'] },

  alliance: { id: 10, name: ['Alliance', 'Alliance'], standings: sideStandings(ALLIANCE) },
  horde: { id: 11, name: ['Horde', 'Horde'], standings: sideStandings(HORDE) },
  league: {
    id: 12,
    name: ['River League', 'Ligue du fleuve'],
    standings: forEveryone(0, HIDDEN | FORCED_INVISIBLE),
  },

  bramblewick: {
    id: 21,
    name: ['Bramblewick', 'Roncebourg'],
    about: ['A walled town, if you count the hedge.', 'Une ville fortifiée, si l’on compte la haie.'],
    parent: 10,
    standings: townStandings(1, ALLIANCE),
  },
  willowWeir: {
    id: 22,
    name: ['Willow Weir', 'Barrage-aux-Saules'],
    about: ['Half the streets are under water, by design.', 'La moitié des rues sont sous l’eau, exprès.'],
    parent: 10,
    standings: townStandings(3, ALLIANCE),
  },
  lanternloft: {
    id: 23,
    name: ['Lanternloft', 'Hautelanterne'],
    about: ['Opens at dusk. Please do not touch the lamp.', 'Ouvre au crépuscule. Ne touchez pas la lampe.'],
    parent: 10,
    standings: townStandings(4, ALLIANCE),
  },
  nightWatch: { id: 24, name: ['Nightcap Watch', 'Guet des bonnets de nuit'], parent: 21 },

  kettlehold: {
    id: 31,
    name: ['Kettlehold', 'Fort-Bouilloire'],
    about: ['Built on a volcano, for the hot water.', 'Bâti sur un volcan, pour l’eau chaude.'],
    parent: 11,
    standings: townStandings(2, HORDE),
  },
  croakmire: {
    id: 32,
    name: ['Croakmire', 'Coassemare'],
    about: ['Home of the loudest choir in the valley.', 'Patrie de la plus bruyante chorale de la vallée.'],
    parent: 11,
    standings: townStandings(5, HORDE),
  },
  highBleat: {
    id: 33,
    name: ['High Bleat', 'Haut-Bêlement'],
    about: ['Every debate here is settled head-on.', 'Ici, tout débat se règle de front.'],
    parent: 11,
    standings: townStandings(6, HORDE),
  },
  ladleGuard: { id: 34, name: ['Ladle Guard', 'Garde de la louche'], parent: 31 },

  market: {
    id: 41,
    name: ['Tuppenny Market', 'Marché des Deux-Sous'],
    about: ['All are welcome.\nNo brawling, no refunds.', 'Bienvenue à tous.\nNi bagarre ni remboursement.'],
    parent: 12,
    standings: forEveryone(500, VISIBLE),
  },
  ferrymen: {
    id: 42,
    name: ["Ferrymen's Guild", 'Guilde des passeurs'],
    about: ['They take no side, only fares.', 'Ils ne prennent pas parti, seulement des passagers.'],
    parent: 12,
    standings: [{ races: maskOf(3, 5), base: 3000, flags: VISIBLE }, ...forEveryone(0, VISIBLE)],
  },
  quietQuill: {
    id: 43,
    name: ['Order of the Quiet Quill', 'Ordre de la Plume muette'],
    about: ['Librarians. Their motto is "Shh".', 'Des bibliothécaires. Leur devise : « Chut ».'],
    // A slot for a class of any race, then one for the rest.
    standings: [{ races: 0, classes: maskOf(5), base: 21_000, flags: VISIBLE }, ...forEveryone(-1500, 0)],
  },
  leftBank: {
    id: 44,
    name: ['Left Bank Cheesemakers', 'Fromagers de la rive gauche'],
    about: ['They hold that cheese must have holes.', 'Selon eux, un fromage doit avoir des trous.'],
    parent: 12,
    standings: forEveryone(0, VISIBLE | RIVAL),
  },
  rightBank: {
    id: 45,
    name: ['Right Bank Cheesemakers', 'Fromagers de la rive droite'],
    about: ['They hold that holes are theft.', 'Selon eux, les trous, c’est du vol.'],
    parent: 12,
    standings: forEveryone(0, VISIBLE | RIVAL),
  },
  lighthouse: {
    id: 46,
    name: ['Lighthouse Keepers', 'Gardiens du phare'],
    about: ['Ninety miles inland, and not one wreck.', 'À trente lieues de la mer, et pas un naufrage.'],
    standings: [
      { races: maskOf(4), classes: maskOf(1), base: 42_000, flags: VISIBLE },
      ...forEveryone(0, VISIBLE | INACTIVE),
    ],
  },
  // A slot with both masks 0, which fits everyone in one core and no one in another.
  mushrooms: {
    id: 47,
    name: ['Mushroom Circle', 'Cercle des champignons'],
    standings: [{ races: 0, base: 3000, flags: 0 }],
  },
  pirates: {
    id: 48,
    name: ['Millpond Pirates', 'Pirates de l’étang'],
    about: ['The terror of the shallows.', 'La terreur des eaux peu profondes.'],
    standings: forEveryone(-4500, VISIBLE | AT_WAR),
  },

  wolves: { id: 61, name: ['Drizzlewood Wolves', 'Loups de Boisbruine'] },
  bandits: { id: 62, name: ['Turnip Bandits', 'Bandits du navet'] },
  sockThieves: { id: 63, name: ['Sock Thieves', 'Voleurs de chaussettes'] },
  scarecrows: { id: 64, name: ['Restless Scarecrows', 'Épouvantails agités'] },
  sentries: { id: 65, name: ['Wind-up Sentries', 'Sentinelles à ressort'] },
  mirrorImps: { id: 66, name: ['Mirror Imps', 'Diablotins du miroir'] },
  geese: { id: 67, name: ['Village Geese', 'Oies du village'] },
  dragon: { id: 68, name: ['Old Grumblescale', 'Vieux Grognécaille'] },

  rabbits: { id: 81, name: ['Meadow Rabbits', 'Lapins des prés'] },
  foxes: { id: 82, name: ['Orchard Foxes', 'Renards du verger'] },
  sheep: { id: 83, name: ['Sheep', 'Moutons'] },
  sheepdogs: { id: 84, name: ['Sheepdogs', 'Chiens de berger'] },
  bees: { id: 85, name: ['Honeybees', 'Abeilles'] },
  ghosts: { id: 86, name: ['Polite Ghosts', 'Fantômes polis'] },
} satisfies Record<string, SampleFaction>;

export type FactionKey = keyof typeof FACTIONS;
