/** Paths have forward slashes, and go on into the archive for a member of one. */

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** For sorting. By code unit, so that the order is the same in every locale. */
export function byPath(a: { readonly path: string }, b: { readonly path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}

/** Names a file among all that are open. */
export function fileIdOf(drop: { readonly id: string }, file: { readonly path: string }): string {
  return `${drop.id}/${file.path}`;
}

export function isInDrop(fileId: string, dropId: string): boolean {
  return fileId.startsWith(`${dropId}/`);
}

export function splitFileId(fileId: string): { dropId: string; path: string } {
  const slash = fileId.indexOf('/');
  return { dropId: fileId.slice(0, slash), path: fileId.slice(slash + 1) };
}
