import { expose } from 'comlink';
import * as fakeIndexedDb from 'fake-indexeddb';
import { vi } from 'vitest';
import type { WorkerEndpoint } from '../worker/protocol';

/** As in a browser, it cannot be read once it has changed on disk. */
export class DiskFile extends File {
  hasChanged = false;

  override slice(start?: number, end?: number): Blob {
    const part = super.slice(start, end);
    const read = part.arrayBuffer.bind(part);
    return Object.assign(part, { arrayBuffer: () => this.#unlessChanged(read) });
  }

  override arrayBuffer(): Promise<ArrayBuffer> {
    return this.#unlessChanged(() => super.arrayBuffer());
  }

  #unlessChanged(read: () => Promise<ArrayBuffer>): Promise<ArrayBuffer> {
    return this.hasChanged ? Promise.reject(new DOMException('', 'NotReadableError')) : read();
  }
}

/** Passes messages by reference, so that a `DiskFile` stays one. */
class Port extends EventTarget {
  other: Port | undefined;

  postMessage(data: unknown): void {
    queueMicrotask(() => this.other?.dispatchEvent(new MessageEvent('message', { data })));
  }

  terminate(): void {
    if (this.other) this.other.other = undefined;
  }
}

export interface FakeBrowser {
  /** A private window stores a `File` as a reference to the disk. */
  isPrivate: boolean;
  /** Makes every write of a file fail. */
  isFull: boolean;
  persistRequests: number;
  crashWorker(): void;
}

/** Stubs the globals that the page's stores and its storage use. */
export function stubBrowser(createEndpoint: () => WorkerEndpoint): FakeBrowser {
  let current: Port | undefined;
  const browser: FakeBrowser = {
    isPrivate: false,
    isFull: false,
    persistRequests: 0,
    crashWorker: () => void current?.dispatchEvent(new Event('error')),
  };
  const clone = structuredClone;
  const items = new Map<string, string>();
  const globals = {
    ...Object.fromEntries(Object.entries(fakeIndexedDb).filter(([name]) => name.startsWith('IDB'))),
    indexedDB: new fakeIndexedDb.IDBFactory(),
    structuredClone(value: unknown): unknown {
      if (value instanceof Blob && browser.isFull) throw new DOMException('', 'QuotaExceededError');
      return value instanceof DiskFile && browser.isPrivate ? value : clone(value);
    },
    Worker: function (): Port {
      const [page, worker] = [new Port(), new Port()];
      [page.other, worker.other] = [worker, page];
      expose(createEndpoint(), worker);
      return (current = page);
    },
    window: { addEventListener: (): void => undefined, removeEventListener: (): void => undefined },
    document: { baseURI: 'http://localhost/' },
    location: { hash: '#/files' },
    history: { state: { name: 'entry' } },
    navigator: { storage: { persist: () => Promise.resolve(++browser.persistRequests > 0) } },
    localStorage: {
      getItem: (key: string) => items.get(key),
      setItem: (key: string, value: string) => items.set(key, value),
      removeItem: (key: string) => items.delete(key),
    },
    fetch: () => Promise.resolve(Response.json({ url: null })),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return browser;
}
