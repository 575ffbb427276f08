// Kept, so that the floor's memory includes them.
let buffers: ArrayBuffer[] = [];

async function read(files: readonly File[]): Promise<void> {
  buffers = await Promise.all(files.map((file) => file.arrayBuffer()));
  postMessage(buffers.reduce((sum, { byteLength }) => sum + byteLength, 0));
}

addEventListener('message', ({ data }: MessageEvent<File[]>) => void read(data));
