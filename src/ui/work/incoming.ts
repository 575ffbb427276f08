import { create } from 'zustand';
import { randomId } from '../../common/random-id';
import type { DroppedFile, Params } from '../../worker/contract';
import { nameSome } from '../../common/wording';
import { worker } from '../client/worker-client';
import { runJob, showMessage } from '../controls/messages';
import { href } from '../routing/route';
import { navigate, useRouter } from '../routing/router';
import { closeDrops } from './close-files';
import { mayHoldChanges, withDistinctPaths, type GatheredFiles } from './dropped-files';
import { useWorkspace } from './workspace-store';

type MergeSpec = Params<'merge.plan'>;
type WithoutId<Item> = Item extends unknown ? Omit<Item, 'id'> : never;

export const MERGE_HREF: string = href(['changes', 'merge']);
const OFFERED_FILES = 4;

/** What waits to be merged into the open tables, and how its conflicts are settled so far. */
export const useIncoming = create<Partial<Pick<MergeSpec, 'incoming'>> & Pick<MergeSpec, 'settlements'>>(
  () => ({
    settlements: {},
  }),
);

/** Shows what these changes would do to the open tables. */
export function review(content: WithoutId<MergeSpec['incoming']>): void {
  useIncoming.setState({
    incoming: { ...content, id: randomId() },
    settlements: {},
  });
  if (href(useRouter.getState().route.path) !== MERGE_HREF) navigate(MERGE_HREF);
}

export function endReview(): void {
  useIncoming.setState({ incoming: undefined, settlements: {} });
  void runJob('Closing', () => worker.call('merge.forget', {}));
}

async function changeFilesIn(files: readonly DroppedFile[]): Promise<DroppedFile[]> {
  const likely = files.filter(mayHoldChanges);
  if (likely.length === 0) return [];
  return (await runJob('Opening files', () => worker.call('merge.changeFiles', { files: likely }))) ?? [];
}

function reviewFile(changeFile: DroppedFile): void {
  review({ title: changeFile.path, changeFile });
}

/** With no baseline to tell what a mod started from, its change file does, if it has one. */
export async function bringIn({ files: given, unreadable }: GatheredFiles): Promise<void> {
  if (unreadable.length > 0) {
    return showMessage({
      severity: 'error',
      text: `The browser could not read ${nameSome(unreadable)}, so nothing is brought in.`,
    });
  }
  const files = withDistinctPaths(given);
  const hasBaseline = Boolean(useWorkspace.getState().summary?.baseline.tables.length);
  const usesTables = hasBaseline && files.some(({ path }) => /\.(dbc|db2|mpq|zip)$/i.test(path));
  const [changeFile, ...others] = usesTables ? [] : await changeFilesIn(files);
  if (changeFile && others.length === 0) return reviewFile(changeFile);
  if (changeFile && others.length + 1 === files.length) {
    return showMessage({ severity: 'warning', text: 'Bring in one change file at a time.' });
  }
  review({ title: nameSome([...new Set(files.map(({ path }) => path.split('/')[0] ?? ''))]), mod: files });
}

/** Opens a drop's other files with `open`. A loose change file is then previewed, and one in a mod is offered. */
export async function openWithChangeFiles(
  files: readonly DroppedFile[],
  open: (files: readonly DroppedFile[]) => Promise<void>,
): Promise<void> {
  const found = await changeFilesIn(files);
  const rest = files.filter(({ path }) => !found.some((file) => file.path === path));
  const earlier = useWorkspace.getState();
  if (rest.length > 0) await open(rest);
  const drop = useWorkspace.getState().drops.find(({ id }) => !earlier.drops.some((old) => old.id === id));

  const previewed = found.find(({ path }) => rest.length === 0 || !path.includes('/'));
  if (previewed) reviewFile(previewed);
  for (const file of found.filter((other) => other !== previewed).slice(0, OFFERED_FILES)) {
    const mayReplace = !previewed && drop && earlier.summary?.main.tables.length;
    const applyInstead = async (): Promise<void> => {
      if (await closeDrops(({ id }) => id === drop?.id)) reviewFile(file);
    };
    showMessage({
      severity: 'info',
      isLasting: true,
      text: `${file.path} is a change file.`,
      action: mayReplace
        ? { label: 'Apply it to the earlier tables instead', run: (): void => void applyInstead() }
        : { label: 'Preview it', run: (): void => reviewFile(file) },
    });
  }
}
