import { BLP_ENCODING, BLP_HEADER_BYTES } from '../../formats/blp';
import { viewOf } from '../../formats/bytes';
import type { SampleFile } from './sample-files';

const SIDE = 32;

interface Emblem {
  readonly rgb: readonly [number, number, number];
  /** How far its outline is from the middle at an angle from the top, where 1 is the icon's edge. */
  readonly reach: (angle: number) => number;
}

const EMBLEMS: Readonly<Record<string, Emblem>> = {
  Lantern: { rgb: [255, 130, 40], reach: (angle) => 0.5 + 0.4 * Math.exp(-2.5 * Math.abs(angle)) },
  Spark: { rgb: [130, 205, 255], reach: (angle) => 0.2 + 0.65 * Math.cos(3 * angle) ** 6 },
  Bee: { rgb: [235, 225, 90], reach: (angle) => 0.9 - 0.55 * Math.abs(Math.sin(angle - 0.7)) ** 0.7 },
  Kite: {
    rgb: [205, 165, 255],
    reach: (angle) => 1 / (1.15 * Math.abs(Math.cos(angle)) + 1.7 * Math.abs(Math.sin(angle))),
  },
  Shield: { rgb: [195, 205, 220], reach: (angle) => 0.66 - 0.1 * Math.cos(3 * angle) },
  Honey: { rgb: [255, 205, 60], reach: (angle) => 0.7 + 0.04 * Math.cos(6 * angle) },
};

function paint({ rgb: [red, green, blue], reach }: Emblem): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(BLP_HEADER_BYTES + SIDE * SIDE * 4);
  bytes.set([...new TextEncoder().encode('BLP2'), 1, 0, 0, 0, BLP_ENCODING.plain, 8]);
  [SIDE, SIDE, BLP_HEADER_BYTES].forEach((value, index) =>
    viewOf(bytes).setUint32(12 + index * 4, value, true),
  );
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const [x, y] = [((pixel % SIDE) * 2 + 1) / SIDE - 1, (Math.floor(pixel / SIDE) * 2 + 1) / SIDE - 1];
    const inside = (reach(Math.atan2(x, -y)) - Math.hypot(x, y)) * SIDE * 0.5;
    const light = 0.25 + 0.75 * Math.min(1, Math.max(0, inside));
    bytes.set([blue * light, green * light, red * light, 255], BLP_HEADER_BYTES + pixel * 4);
  }
  return bytes;
}

export function sampleIcons(): SampleFile[] {
  return Object.entries(EMBLEMS).map(([name, emblem]) => ({
    name: `Interface/Icons/Sample_${name}.blp`,
    bytes: paint(emblem),
  }));
}
