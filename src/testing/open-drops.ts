import { createTask } from '../common/task';
import type { Choices, Drop, Side } from '../workspace/input';
import { Session } from '../workspace/session';
import type { Workspace } from '../workspace/workspace';

/** Files by path. */
export function dropOf(files: Readonly<Record<string, Uint8Array>>, side: Side = 'main'): Omit<Drop, 'id'> {
  const dropped = Object.entries(files).map(([path, bytes]) => ({ path, blob: new Blob([bytes.slice()]) }));
  return { side, files: dropped };
}

/** Gives a session these drops, whose ids are `0`, `1` … */
export async function syncSession(
  session: Session,
  drops: readonly Omit<Drop, 'id'>[],
  choices: Partial<Choices> = {},
): Promise<Workspace> {
  const input = {
    drops: drops.map((drop, place) => ({ ...drop, id: String(place) })),
    choices: { files: {}, shown: {}, closed: [], ...choices },
  };
  await session.sync(
    input,
    createTask(() => undefined),
  );
  return session.workspace;
}

export async function openSession(
  drops: readonly Omit<Drop, 'id'>[],
  choices?: Partial<Choices>,
): Promise<Session> {
  const session = new Session();
  await syncSession(session, drops, choices);
  return session;
}

export async function openDrops(...input: Parameters<typeof openSession>): Promise<Workspace> {
  return (await openSession(...input)).workspace;
}
