export const MANIFEST_PATH = 'manifest.json';
export const MAPPING_PATH = 'meta/mapping.dbdm';

const DEFINITION_PATH = /\.dbd[efm]?$|(^|[\\/])manifest\.json$/i;

/** Whether a dropped file or an archive's member belongs to the definitions loader. */
export function isDefinitionPath(path: string): boolean {
  return DEFINITION_PATH.test(path);
}

export function tablePath(name: string): string {
  return `definitions/${name}.dbd`;
}
