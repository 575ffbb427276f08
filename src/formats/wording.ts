import type { Notice } from './notice';

export function figure(value: number): string {
  return value.toLocaleString('en-US');
}

/** `1 byte`, `1,024 bytes`. */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function hexWord(value: number): string {
  return (value >>> 0).toString(16).toUpperCase().padStart(8, '0');
}

export function damageNotice(message: string): Notice {
  return { kind: 'damage', severity: 'warning', message };
}

export function trailingBytesNotice(expected: number, actual: number): Notice {
  return damageNotice(
    `The file has ${counted(actual - expected, 'extra byte')} at its end: its header accounts for ` +
      `${counted(expected, 'byte')}, and it has ${figure(actual)}. The extra bytes are ignored.`,
  );
}
