import type { CDPSession } from 'playwright-core';

/** The DevTools protocol of one JavaScript thread. */
type Send = CDPSession['send'];

export interface Thread {
  readonly kind: 'page' | 'worker';
  readonly send: Send;
}

interface Reply {
  readonly id?: number;
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

/** Follows the page's workers. Playwright has no sessions for them, so their messages go through the page's. */
export async function watchThreads(page: CDPSession): Promise<() => Thread[]> {
  const workers = new Map<string, Thread>();
  const waiting = new Map<number | undefined, (reply: Reply) => void>();
  let lastId = 0;

  async function sendTo(sessionId: string, method: string, params: unknown): Promise<unknown> {
    const id = ++lastId;
    const reply = new Promise<Reply>((resolve) => waiting.set(id, resolve));
    await page.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id, method, params }),
    });
    const { result, error } = await reply;
    waiting.delete(id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  page.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
    const send = ((method, params) => sendTo(sessionId, method, params)) as Send;
    if (targetInfo.type === 'worker') workers.set(sessionId, { kind: 'worker', send });
  });
  page.on('Target.detachedFromTarget', ({ sessionId }) => workers.delete(sessionId));
  page.on('Target.receivedMessageFromTarget', ({ message }) => {
    const reply = JSON.parse(message) as Reply;
    waiting.get(reply.id)?.(reply);
  });
  await page.send('Target.setAutoAttach', {
    autoAttach: true,
    waitForDebuggerOnStart: false,
    flatten: false,
  });
  return () => [{ kind: 'page', send: page.send.bind(page) }, ...workers.values()];
}

/** JavaScript objects, the browser's own objects such as the DOM, and buffers, after garbage collection. */
export async function heldBytes({ send }: Thread): Promise<number> {
  // The second pass frees what the first one's finalizers let go.
  await send('HeapProfiler.collectGarbage');
  await send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return usedSize + embedderHeapUsedSize + backingStorageSize;
}
