// The least that any viewer must do: read the files' bytes in a worker, and paint something.
const worker = new Worker(new URL('./floor-worker.ts', import.meta.url), { type: 'module' });
const input = document.querySelector('input');

input?.addEventListener('change', () => worker.postMessage([...(input.files ?? [])]));
worker.addEventListener('message', ({ data: byteCount }: MessageEvent<number>) => {
  document.querySelector('output')?.replaceChildren(String(byteCount));
});
