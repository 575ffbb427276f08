import { fileNameOf } from '../../common/paths';
import type { FileId } from '../../worker/contract';
import { joinPresent, nameSome } from '../../common/wording';
import { ask } from '../controls/ask';
import { downloadTable, isDownloaded } from './downloads';
import { useWorkspace } from './workspace-store';

export function nameFiles(files: readonly FileId[]): string {
  return nameSome([...new Set(files.map(fileNameOf))]);
}

/** Whether the user lets the edits to these files go. `verb` is what would remove them, such as `Close`. */
export async function confirmLoss(verb: string, files: readonly FileId[]): Promise<boolean> {
  const atRisk = files.filter((file) => !isDownloaded(file));
  const shown = (useWorkspace.getState().summary?.main.tables ?? []).filter(
    ({ active, edits }) => edits && !edits.failure && atRisk.includes(active.id),
  );
  const hidden = atRisk.filter((file) => !shown.some(({ active }) => active.id === file));
  const saveFirst = `Download, then ${verb.toLowerCase()}`;
  const discard = `${verb} and discard edits`;
  const answer = await ask({
    title: 'Discard edits?',
    text: joinPresent(
      ' ',
      `This removes the edits to ${nameFiles(files)} from the browser, with their undo history.`,
      atRisk.length === 0 && 'You have downloaded them.',
      shown.length > 0 && `Not downloaded yet: ${nameSome(shown.map(({ name }) => name))}.`,
      hidden.length > 0 &&
        `The edited ${nameFiles(hidden)} is not on show in this tab, and cannot be downloaded from here.`,
    ),
    answers: shown.length > 0 && hidden.length === 0 ? [saveFirst, discard] : [discard],
  });
  if (answer !== saveFirst) return answer !== undefined;
  for (const { name } of shown) if (!(await downloadTable(name))) return false;
  return true;
}
