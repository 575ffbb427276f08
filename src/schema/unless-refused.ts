import { FileError } from '../formats/file-error';

/** The result of `read`, or undefined if the file cannot be read that way. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}
