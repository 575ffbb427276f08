import { create } from 'zustand';
import { failureOf, type CallOptions } from '../client/worker-client';
import type { Severity } from './notice-bar';

interface Action {
  readonly label: string;
  readonly run: () => void;
}

export interface Message {
  readonly severity: Severity;
  readonly text: string;
  readonly action?: Action;
  readonly secondAction?: Action;
  /** Keeps an `info` until it is dismissed, as warnings and errors always are. */
  readonly isLasting?: boolean;
}

interface Job {
  readonly label: string;
  readonly progress?: number;
  readonly cancel: () => void;
}

interface MessageState {
  readonly messages: readonly (Message & { readonly id: number })[];
  readonly jobs: readonly (Job & { readonly id: number })[];
}

const INFO_MS = 6000;

let nextId = 0;

export const useMessages = create<MessageState>(() => ({ messages: [], jobs: [] }));

export function dismissMessage(id: number): void {
  useMessages.setState(({ messages }) => ({ messages: messages.filter((message) => message.id !== id) }));
}

/** Takes away a message that no longer holds. */
export function withdrawMessage(text: string): void {
  useMessages.setState(({ messages }) => ({ messages: messages.filter((message) => message.text !== text) }));
}

/** A repeated message keeps its id and its place, so that its button is not rebuilt or moved under a click. */
export function showMessage(message: Message): void {
  const { messages } = useMessages.getState();
  const twin = messages.find(({ text }) => text === message.text);
  const shown = { ...message, id: twin?.id ?? nextId++ };
  useMessages.setState({
    messages: twin ? messages.with(messages.indexOf(twin), shown) : [...messages, shown],
  });
  if (message.severity !== 'info' || message.isLasting) return;
  setTimeout(() => {
    if (useMessages.getState().messages.includes(shown)) dismissMessage(shown.id);
  }, INFO_MS);
}

/**
 * Runs work with progress and Cancel, unless it `isHidden`, as is work that the user did not start. Gives undefined
 * if it failed or was cancelled.
 */
export async function runJob<Result>(
  label: string,
  work: (options: CallOptions) => Promise<Result>,
  { isHidden = false }: { isHidden?: boolean } = {},
): Promise<Result | undefined> {
  const id = nextId++;
  const controller = new AbortController();
  const onProgress = (progress: number): void =>
    useMessages.setState(({ jobs }) => ({
      jobs: jobs.map((job) => (job.id === id ? { ...job, progress } : job)),
    }));
  const started = { id, label, cancel: (): void => controller.abort() };
  if (!isHidden) useMessages.setState(({ jobs }) => ({ jobs: [...jobs, started] }));
  try {
    return await work({ signal: controller.signal, onProgress });
  } catch (error) {
    const { kind, message } = failureOf(error);
    if (kind !== 'cancelled') showMessage({ severity: 'error', text: `${label} failed. ${message}` });
    return undefined;
  } finally {
    useMessages.setState(({ jobs }) => ({ jobs: jobs.filter((job) => job.id !== id) }));
  }
}
