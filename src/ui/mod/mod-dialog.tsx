import { Package } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf, nameSome } from '../../common/wording';
import type { Result } from '../../worker/contract';
import { DialogActions, DialogPopup } from '../controls/popups';
import { BlankTextNotice } from '../import/blank-text-notice';
import { Notes } from '../editing/cell-sample';
import { groupProblems, ProblemCard } from '../problems/problem-card';
import { useQuery } from '../work/use-query';
import { downloadMod, type ModPart, type ModSpec } from './download-mod';
import { FolderWriter } from './folder-writer';
import '../problems/problems.css';
import './mod.css';

const TABLES_NAMED = 8;

function Parts({ spec, outline }: { spec: ModSpec; outline: Result<'mod.outline'> }): ReactElement {
  const { patchPath, hasSql } = outline;
  const parts: readonly { part: ModPart; label: string; about: string }[] = [
    { part: 'patch', label: 'Patch MPQ', about: `For the client, as ${patchPath}` },
    { part: 'dbc', label: 'Loose tables', about: 'For the server’s dbc folder' },
    {
      part: 'sql',
      label: 'SQL',
      about: hasSql
        ? 'The changed rows for AzerothCore, with scripts that take them back'
        : 'Only for the 3.3.5a tables that AzerothCore reads',
    },
    { part: 'changes', label: 'Change file', about: 'The changed cells, to apply to another copy' },
  ];
  return (
    <ul className="mod-parts" aria-label="Parts">
      {parts.map(({ part, label, about }) => (
        <li key={part}>
          <button
            type="button"
            className="button"
            disabled={part === 'sql' && !hasSql}
            onClick={() => void downloadMod(spec, part)}
          >
            {label}
          </button>
          <span className="muted">{about}</span>
        </li>
      ))}
    </ul>
  );
}

export function ModDialog({ spec, onClose }: { spec: ModSpec; onClose: () => void }): ReactElement {
  const outline = useQuery('mod.outline', spec);
  const problems = useQuery('mod.problems', spec);
  const failure = outline.failure ?? problems.failure;
  const mod = outline.failure ? undefined : outline.data;

  function downloadAll(): void {
    onClose();
    void downloadMod(spec);
  }

  return (
    <DialogPopup title="The mod" onClose={onClose}>
      <div className="popup-section mod-outline">
        {failure && (
          <p role="alert" className="refusal">
            {failure.message}
          </p>
        )}
        {groupProblems(problems.data ?? [], '', spec.before === 'baseline').map((group) => (
          <ProblemCard key={group.title} group={group} isSearched />
        ))}
        {mod && (
          <>
            <p role="status">
              {countOf(mod.tables.length, 'table')}: {nameSome(mod.tables, TABLES_NAMED)}
            </p>
            <Notes notes={mod.notes} />
            <BlankTextNotice before={spec.before} />
            <Parts spec={spec} outline={mod} />
            <FolderWriter spec={spec} />
          </>
        )}
      </div>
      <DialogActions
        busy={(outline.isPending || problems.isPending) && { label: 'Checking', progress: outline.progress }}
        onCancel={onClose}
      >
        <button type="button" className="button primary" disabled={!mod} onClick={downloadAll}>
          <Package /> Download mod
        </button>
      </DialogActions>
    </DialogPopup>
  );
}
