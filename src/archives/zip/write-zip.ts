import { Zip, ZipDeflate, type DeflateOptions } from 'fflate';
import { createBlobBuilder } from '../../common/blob-builder';
import { FileError } from '../../common/errors';

/** Sizes in a zip without the Zip64 extension are 32 bits wide. */
const MAX_ZIP_BYTES: number = 2 ** 32 - 1;

function checkSize(what: string, bytes: number): void {
  if (bytes <= MAX_ZIP_BYTES) return;
  throw new FileError(
    'limit',
    `${what} passes the 4 GiB that a zip can hold. Export the largest tables one by one.`,
  );
}

/** Writes a zip a chunk at a time, so that whoever supplies the chunks can report progress and stop. */
export class ZipWriter {
  readonly #builder = createBlobBuilder();
  #size = 0;
  readonly #zip = new Zip((error, bytes) => {
    if (error) throw error;
    this.#size += bytes.length;
    checkSize('The export', this.#size);
    this.#builder.add(bytes);
  });

  async add(
    name: string,
    chunks: AsyncIterable<Uint8Array> | Uint8Array[],
    level: DeflateOptions['level'],
  ): Promise<void> {
    const file = new ZipDeflate(name, { level });
    this.#zip.add(file);
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      checkSize(name, size);
      file.push(chunk);
    }
    file.push(new Uint8Array(0), true);
  }

  finish(): Blob {
    this.#zip.end();
    return this.#builder.finish('application/zip');
  }
}
