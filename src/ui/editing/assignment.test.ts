import { expect, it } from 'vitest';
import { assignment } from './assignment';

it('quotes the names and values that would not be read as one word', () => {
  expect([
    assignment('Cost', '*=', '-1.5'),
    assignment('Flags', '&=~', '0x400'),
    assignment('Flags', '|=', 'Duels allowed'),
    assignment('Name_lang', '=', ''),
    assignment('Name_lang', '+=', '/a "b"/ Cost=0'),
    assignment('My column', '=', 'Даларан'),
  ]).toEqual([
    'Cost*=-1.5',
    'Flags&=~0x400',
    'Flags|="Duels allowed"',
    'Name_lang=""',
    'Name_lang+="/a ""b""/ Cost=0"',
    '"My column"=Даларан',
  ]);
});
