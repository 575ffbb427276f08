/** A text in English and in French. */
export type Words = readonly [english: string, french: string];

/** The bits of the three faction masks. */
export const PLAYER = 0x1;
export const ALLIANCE = 0x2;
export const HORDE = 0x4;
export const MONSTER = 0x8;
/** A group of this world's own, as servers add them. */
export const WILDLIFE = 0x10;

interface SampleGroup {
  readonly id: number;
  readonly mask: number;
  readonly name: Words;
}

export const GROUPS: readonly SampleGroup[] = [
  { id: 1, mask: PLAYER, name: ['Player', 'Joueur'] },
  { id: 2, mask: ALLIANCE, name: ['Alliance', 'Alliance'] },
  { id: 3, mask: HORDE, name: ['Horde', 'Horde'] },
  { id: 4, mask: MONSTER, name: ['Monster', 'Monstre'] },
  { id: 5, mask: WILDLIFE, name: ['Wildlife', 'Faune'] },
];

interface SampleRace {
  readonly id: number;
  readonly name: Words;
  readonly template: number;
  /** A race with no side is not playable. */
  readonly side?: typeof ALLIANCE | typeof HORDE;
}

export const RACES: readonly SampleRace[] = [
  { id: 1, name: ['Hedgefolk', 'Gens des haies'], template: 1, side: ALLIANCE },
  { id: 2, name: ['Cinderkin', 'Cendrelin'], template: 2, side: HORDE },
  { id: 3, name: ['Otterling', 'Loutrin'], template: 3, side: ALLIANCE },
  { id: 4, name: ['Mothling', 'Phalénin'], template: 4, side: ALLIANCE },
  { id: 5, name: ['Toadkin', 'Crapoussin'], template: 5, side: HORDE },
  { id: 6, name: ['Ramhorn', 'Cornebélier'], template: 6, side: HORDE },
  { id: 7, name: ['Scarecrow', 'Épouvantail'], template: 66 },
];

interface SampleClass {
  readonly id: number;
  readonly name: Words;
  /** 0 mana, 1 rage, 3 energy. */
  readonly power: number;
}

export const CLASSES: readonly SampleClass[] = [
  { id: 1, name: ['Lamplighter', 'Falotier'], power: 1 },
  { id: 2, name: ['Beekeeper', 'Apiculteur'], power: 0 },
  { id: 3, name: ['Forager', 'Cueilleur'], power: 3 },
  { id: 4, name: ['Kitewright', 'Cerf-voliste'], power: 3 },
  { id: 5, name: ['Stargazer', 'Astronome'], power: 0 },
];

/** The mask of the races, or the classes, that have these IDs. */
export function maskOf(...ids: number[]): number {
  return ids.reduce((mask, id) => mask | (1 << (id - 1)), 0);
}

export function racesOf(side: number): number {
  return maskOf(...RACES.filter((race) => race.side === side).map((race) => race.id));
}
