import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { randomId } from '../../common/random-id';
import { href, parseRoute, type Route, type RouteParams } from './route';

export interface RouterState {
  readonly route: Route;
  /** Names the history entry, so that Back can restore what the URL does not hold, such as scrolling. */
  readonly entry: string;
  /** Counts arrivals by link, Back, Forward or address bar, as against a view editing its own URL. */
  readonly arrival: number;
}

// Browsers refuse more than about 100 history writes in 10 seconds, which a held arrow key would exceed.
const WRITE_INTERVAL_MS = 120;

let writeTimer: ReturnType<typeof setTimeout> | undefined;
let unwrittenHash: string | undefined;

/** What the browser keeps with a history entry, also through a reload. */
interface EntryState {
  readonly name: string;
  readonly isEdited: boolean;
}

function newEntry(isEdited = false): EntryState {
  return { name: randomId(), isEdited };
}

function currentEntry(): EntryState {
  if (!(history.state instanceof Object)) history.replaceState(newEntry(), '');
  return history.state as EntryState;
}

/** Whether the address is as a link gave it. One that a view has edited stands for what the user saw. */
export function isAsLinked(): boolean {
  return !currentEntry().isEdited;
}

export const useRouter = create<RouterState>(() => ({
  route: parseRoute(location.hash),
  entry: currentEntry().name,
  arrival: 0,
}));

export function useRoute(): Route {
  return useRouter((state) => state.route);
}

/** For what need not render again when only a parameter changes. */
export function usePath(): Route['path'] {
  return useRouter(useShallow((state) => state.route.path));
}

function flushHash(): void {
  if (unwrittenHash !== undefined)
    history.replaceState({ ...currentEntry(), isEdited: true }, '', unwrittenHash);
  unwrittenHash = undefined;
}

function replaceHash(hash: string): void {
  unwrittenHash = hash;
  if (writeTimer !== undefined) return;
  flushHash();
  writeTimer = setTimeout(() => {
    writeTimer = undefined;
    if (unwrittenHash !== undefined) replaceHash(unwrittenHash);
  }, WRITE_INTERVAL_MS);
}

function pushHash(hash: string, isEdited = false): void {
  flushHash();
  history.pushState(newEntry(isEdited), '', hash);
}

function arrive(): void {
  unwrittenHash = undefined;
  useRouter.setState(({ arrival }) => ({
    route: parseRoute(location.hash),
    entry: currentEntry().name,
    arrival: arrival + 1,
  }));
}

/** Goes to another view, as a link would. */
export function navigate(hash: string, mode: 'push' | 'replace' = 'push'): void {
  if (mode === 'push') pushHash(hash);
  else history.replaceState(newEntry(), '', hash);
  arrive();
}

/** Edits the current view's parameters. `push` makes it a step that Back undoes. */
export function setParams(patch: RouteParams, mode: 'push' | 'replace' = 'replace'): void {
  const { path, params } = useRouter.getState().route;
  const hash = href(path, { ...params, ...patch });
  if (hash === href(path, params)) return;
  if (mode === 'push') pushHash(hash, true);
  else replaceHash(hash);
  useRouter.setState({ route: parseRoute(hash), entry: currentEntry().name });
}

/** The result, or undefined if the user has gone elsewhere in the meantime, whose URL it must not change. */
export async function unlessLeft<Result>(work: Promise<Result>): Promise<Result | undefined> {
  const { arrival } = useRouter.getState();
  const result = await work;
  return useRouter.getState().arrival === arrival ? result : undefined;
}

export function startRouter(): void {
  window.addEventListener('popstate', arrive);
  // A click may be on a link, and the entry that it leaves must be up to date first.
  window.addEventListener('click', flushHash);
}
