import './styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { worker } from './client/worker';
import { startInstalling } from './install/start';
import { startRouter } from './routing/router';
import { App } from './shell/app';
import { startRemembering } from './storage/start';

startRouter();
startRemembering();
startInstalling();
// Starts the worker while the user is still looking for files.
worker.call('workspace.prepare', {}).catch(console.error);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
