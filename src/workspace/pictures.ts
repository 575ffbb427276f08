import { archiveOf, compareLoadOrder } from '../archives/load-order';
import type { ByteSource } from '../common/byte-source';
import { groupBy, memoize } from '../common/collections';
import { FileError } from '../common/errors';
import { ICON_COLUMNS } from '../common/icon-columns';
import { decodeBlp, type Picture } from '../formats/blp';
import type { RowLink } from '../query/cell-value';
import { addressOf, followKey, rowAt } from '../query/keys';
import { MAX_KEY_DEPTH } from '../query/row-label';
import { storedText } from '../query/table';
import type { NamedSource, ScannedDrop } from './scan-drop';
import type { Session } from './session';
import type { Workspace } from './workspace';

/** A row that has an icon, or a path as tables write it. */
export type PictureRef = RowLink | { readonly path: string };

/** The largest picture that is allowed, with all its levels and unpacked, is under this. */
const MAX_FILE_BYTES = 2 ** 27;

const byName = memoize((pictures: readonly NamedSource[]) => groupBy(pictures, ({ path }) => nameOf(path)));

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).toLowerCase();
}

/** Files in an archive must have the whole path; loose ones only the name. */
function copiesIn({ scan }: ScannedDrop, wanted: string): NamedSource[] {
  const listed = (byName(scan.pictures).get(nameOf(wanted)) ?? []).filter(
    ({ path }) => !archiveOf(path) || path.toLowerCase().endsWith(`/${wanted.toLowerCase()}`),
  );
  return [...listed, ...scan.unlisted.flatMap((find) => find(wanted) ?? [])];
}

/** As for tables: the latest loose file, and else the archive that the client loads last. */
function winner({ scanned, workspace }: Session, wanted: string): ByteSource | undefined {
  const { main, choices } = workspace.parts;
  const order = choices.archiveOrder ?? [];
  const copies = scanned
    .filter(({ drop }) => drop.side === 'main')
    .flatMap((drop) => copiesIn(drop, wanted))
    .map(({ path, source }) => ({ source, archive: archiveOf(path) }));
  const archived = copies
    .flatMap(({ source, archive }) => (archive ? { ...archive, source } : []))
    .filter(({ locale }) => !locale || !main.localeFolder || locale === main.localeFolder)
    .toSorted((a, b) => {
      const [first, second] = [order.indexOf(a.path), order.indexOf(b.path)];
      return Math.min(first, second) >= 0 ? first - second : compareLoadOrder(a.path, b.path);
    });
  return (copies.findLast(({ archive }) => !archive) ?? archived.at(-1))?.source;
}

/** Stock paths are untidy: some end with a space, a dot or `.tga`. Items give only a name. */
function spellings(written: string): string[] {
  const path = (/[\\/]/.test(written) ? written : `Interface/Icons/${written}`).replaceAll('\\', '/');
  return [path, path.trim().replace(/\.(tga|blp)?$/i, '')].map((stem) => `${stem}.blp`);
}

async function iconPath(workspace: Workspace, link: RowLink, depth = 0): Promise<string | undefined> {
  const name = ICON_COLUMNS.get(link.table);
  if (!name || depth > MAX_KEY_DEPTH || !workspace.entry(link.table)) return undefined;
  const { table, links } = await workspace.linked(link.table, { lender: 'main' });
  const [[column], row] = [table.find(name), rowAt(table, link.address)];
  if (!column || row === undefined) return undefined;
  if (column.type === 'string') return storedText(table, column, row);
  const reading = column.readingAt(row);
  if (reading?.kind !== 'key') return undefined;
  const target = followKey(reading, column.cell.read(row), column.field.bits, links);
  if (target.state !== 'found') return undefined;
  const address = addressOf(target.table, target.row);
  return iconPath(workspace, { table: target.table.name, address }, depth + 1);
}

/** Undefined where there is none. Rejects with a `FileError` for one that cannot be read. */
export async function readPicture(session: Session, ref: PictureRef): Promise<Picture | undefined> {
  const written = 'path' in ref ? ref.path : await iconPath(session.workspace, ref);
  const [source] = written ? spellings(written).flatMap((path) => winner(session, path) ?? []) : [];
  if (!source) return undefined;
  if (source.size > MAX_FILE_BYTES) throw new FileError('limit', 'The file is too large for a picture.');
  return decodeBlp(await source.read(0, source.size));
}
