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
