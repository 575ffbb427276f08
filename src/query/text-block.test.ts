import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ascendingReader, createTextBlock } from './text-block';

it('reads in chunks what it reads one string at a time, from any offset', () => {
  const strings = fc.array(fc.constantFrom('Stormwind', 'Épée', 'Орда', '', 'x'.repeat(3000)), {
    maxLength: 12,
  });
  const property = fc.property(strings, fc.array(fc.integer({ min: -1, max: 9000 })), (texts, offsets) => {
    const block = createTextBlock(new TextEncoder().encode(texts.join('\0')), 'utf-8');
    const read = ascendingReader(block);
    const ascending = offsets.toSorted((a, b) => a - b);
    expect(ascending.map(read)).toEqual(ascending.map((offset) => block.at(offset)));
  });
  fc.assert(property, { seed: 1 });
});
