/** Whether stored data has the form that the code expects. */
export type Shape = (value: unknown) => boolean;

export const text: Shape = (value) => typeof value === 'string';
export const number: Shape = (value) => Number.isFinite(value);
export const boolean: Shape = (value) => typeof value === 'boolean';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function oneOf(...allowed: readonly unknown[]): Shape {
  return (value) => allowed.includes(value);
}

export function optional(shape: Shape): Shape {
  return (value) => value === undefined || shape(value);
}

export function listOf(shape: Shape): Shape {
  return (value) => Array.isArray(value) && value.every(shape);
}

export function recordOf(shape: Shape): Shape {
  return (value) => isRecord(value) && Object.values(value).every(shape);
}

/** Naming `Value` makes a field that is added to it, but not checked here, a type error. */
export function fields<Value>(shapes: Readonly<Record<keyof Value, Shape>>): Shape {
  return (value) => isRecord(value) && Object.entries<Shape>(shapes).every(([key, fits]) => fits(value[key]));
}
