import { GitCompareArrows, Link2, Lock, Pencil, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { browseFor } from '../work/file-picker';
import { openSample } from '../work/open-files';
import './welcome.css';

const FEATURES = [
  {
    icon: Link2,
    title: 'Names, not numbers',
    text: 'Flags are badges and keys are links, in the layout of your files’ build.',
  },
  {
    icon: Pencil,
    title: 'Edit without harm',
    text: 'Change cells and rows, see what follows, and download a patch with its server SQL.',
  },
  {
    icon: Swords,
    title: 'Who fights whom',
    text: 'Every faction template against every other, with the reason for each reaction.',
  },
  {
    icon: GitCompareArrows,
    title: 'What a mod changed',
    text: 'Compare a patch with the stock client, and find what it broke.',
  },
] as const;

export function Welcome(): ReactElement {
  return (
    <div className="welcome">
      <section className="welcome-drop">
        <h1>Explore and edit World of Warcraft’s client tables</h1>
        <p className="muted">
          Drop <b>.dbc</b> or <b>.db2</b> files, an <b>MPQ</b>, a zip, a whole client folder or your server’s{' '}
          <b>.sql</b> dump anywhere on this page. The build and the language are found for you.
        </p>
        <div className="inline-group">
          <button type="button" className="button large primary" onClick={() => browseFor('files')}>
            Choose files
          </button>
          <button type="button" className="button large" onClick={() => browseFor('folder')}>
            Choose a folder
          </button>
          <button type="button" className="button large" onClick={() => void openSample()}>
            Try sample data
          </button>
        </div>
        <p className="inline-group muted">
          <Lock /> Your files stay in this tab. Nothing is uploaded.
        </p>
      </section>
      <ul className="welcome-features">
        {FEATURES.map(({ icon: Icon, title, text }) => (
          <li key={title}>
            <h2 className="inline-group">
              <Icon /> {title}
            </h2>
            <p className="muted">{text}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
