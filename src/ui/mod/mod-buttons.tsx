import { Package } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { countOf } from '../../common/wording';
import { worker } from '../client/worker-client';
import { runJob } from '../controls/messages';
import { NoticeBar } from '../controls/notice-bar';
import { onDemand } from '../controls/on-demand';
import { useProblems } from '../problems/problem-store';
import { useQuery } from '../work/use-query';
import { downloadMod, type ModSpec } from './download-mod';

const ModDialog = onDemand(async () => (await import('./mod-dialog')).ModDialog);

/** `Download mod` gives the zip at once, unless the changes introduce a fault or its SQL would fail. The dialog has the rest. */
export function ModButtons({ spec, disabled }: { spec: ModSpec; disabled: boolean }): ReactElement {
  const [isOpen, setOpen] = useState(false);

  async function checkAndDownload(): Promise<void> {
    const hasFault = await runJob('Checking the mod', async (options) => {
      const problems = await worker.call('mod.problems', spec, options);
      if (problems.some(({ level }) => level === 'fault')) return true;
      return (await worker.call('mod.outline', spec, options)).isSqlRefused;
    });
    if (hasFault) setOpen(true);
    else if (hasFault === false) await downloadMod(spec);
  }

  return (
    <>
      <button
        type="button"
        className="button"
        data-tip="What the mod holds, and each part alone"
        disabled={disabled}
        onClick={() => setOpen(true)}
      >
        Mod parts
      </button>
      <button
        type="button"
        className="button primary"
        disabled={disabled}
        onClick={() => void checkAndDownload()}
      >
        <Package /> Download mod
      </button>
      {isOpen && <ModDialog spec={spec} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Tells of the problems that the changes introduce, before a download is asked for. */
export function IntroducedNotice({ spec }: { spec: ModSpec }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  // The checks that run in the background do the work, and this takes their results.
  const isChecked = useProblems(({ checked, total }) => total > 0 && checked === total);
  const count = useQuery('mod.problems', isChecked ? spec : undefined).data?.length ?? 0;
  const review = (
    <button type="button" className="button compact" onClick={() => setOpen(true)}>
      Review
    </button>
  );
  return (
    <>
      {count > 0 && (
        <NoticeBar severity="warning" actions={review}>
          The changes introduce {countOf(count, 'problem')}.
        </NoticeBar>
      )}
      {isOpen && <ModDialog spec={spec} onClose={() => setOpen(false)} />}
    </>
  );
}
