/** A sound input, and what the app does with inputs like it. */
export interface Seed {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** May throw its target's refusal. Anything else that it throws is a fault. */
  readonly exercise: (bytes: Uint8Array) => unknown;
}

/** One parser, as the fuzzer sees it. */
export interface Target {
  readonly name: string;
  /** Its part of a run's inputs, against the other targets'. A larger parser gets more. */
  readonly share: number;
  readonly seeds: () => Seed[] | Promise<Seed[]>;
  /** The typed error by which it turns an input down; undefined when it must take every input. */
  readonly refusal?: new (...details: never[]) => Error;
  /** For a text format, the pieces of its grammar. Without them, inputs are mutated as binary data. */
  readonly words?: readonly string[];
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function textSeeds(texts: readonly string[], exercise: (text: string) => unknown): Seed[] {
  return texts.map((text) => ({
    name: text,
    bytes: encoder.encode(text),
    exercise: (bytes) => exercise(decoder.decode(bytes)),
  }));
}
