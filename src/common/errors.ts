export type FileErrorKind =
  /** Some other kind of file. */
  | 'not-a-table'
  /** Recognized, but a form that the viewer does not read. */
  | 'unsupported'
  | 'damaged'
  | 'limit'
  /** Changed, moved or deleted on disk since it was opened. */
  | 'unreadable';

/** Why a file cannot be read. The message gives the cause; whoever shows it adds the file's name. */
export class FileError extends Error {
  override readonly name = 'FileError';
  readonly kind: FileErrorKind;

  constructor(kind: FileErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Why an edit is refused, in whole sentences. */
export class EditError extends Error {
  override readonly name = 'EditError';
  /** A value that would do in place of the one given. */
  readonly suggestion: string | undefined;

  constructor(message: string, suggestion?: string) {
    super(message);
    this.suggestion = suggestion;
  }
}

/** The result of `read`, or undefined if the file cannot be read that way. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}
