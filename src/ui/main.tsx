import './styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startInstalling } from './install/start';
import { keepPlaces } from './routing/places';
import { startRouter } from './routing/router';
import { App } from './shell/app';
import { warmUp } from './shell/warm-up';
import { startRemembering } from './storage/start';

startRouter();
keepPlaces();
startRemembering();
startInstalling();
warmUp();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
