import { describe, expect, it } from 'vitest';
import { parseBuildRanges } from '../build';
import { decodeDefinition, MAX_DEFINITION_BYTES } from './definition-text';
import { parseDbd } from './parse-dbd';

const TEXT = `COLUMNS
int ID
locstring Name_lang // Déjà vu
int<Map::ID> MapID?
int<SpellIcon::Slot> Icon
float Position
int Padding_4_0_0_11792_004

BUILD 1.12.1.5875, 3.0.1.8303-3.3.5.12340
COMMENT see https://example.org
$id$ID<32>
Name_lang
Icon<u8> // a byte
Padding_4_0_0_11792_004<8>[3]

LAYOUT 0A1B2C3D, 00000001
BUILD 9.0.1.100, 9.0.1.150, 9.0.1.200
$noninline,id$ID<32>
Position[3]
$noninline,relation$MapID<u16>
`;

describe('parseDbd', () => {
  const table = parseDbd('Camp', TEXT);

  it('reads builds, widths, signs and padding', () => {
    expect(table.layouts[0]).toMatchObject({
      builds: parseBuildRanges('1.12.1.5875, 3.0.1.8303-3.3.5.12340'),
      hashes: [],
      fields: [
        { name: 'ID', isId: true, place: 'record', signed: true },
        { name: 'Name_lang', type: 'locstring' },
        { name: 'Icon', bits: 8, signed: false },
        { type: 'padding', count: 3 },
      ],
    });
  });

  it('reads hashes, arrays and columns outside the record', () => {
    expect(table.layouts[1]).toMatchObject({
      builds: parseBuildRanges('9.0.1.100-9.0.1.200'),
      hashes: ['0A1B2C3D', '00000001'],
      fields: [
        { place: 'id-list' },
        { type: 'float', count: 3, isArray: true },
        { place: 'relation-map', isUnverified: true },
      ],
    });
  });

  it('keeps comments, and the column of a key that is not an ID', () => {
    expect(table.meanings.get('name_lang')).toEqual([{ about: 'Déjà vu' }]);
    expect(table.meanings.get('mapid')).toEqual([{ reading: { kind: 'key', table: 'Map' } }]);
    expect(table.meanings.get('icon')).toEqual([
      { reading: { kind: 'key', table: 'SpellIcon', column: 'Slot' } },
    ]);
  });

  it.each([
    ['a byte order mark and CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
    ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
    ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
    ['no blank lines', Buffer.from(TEXT.replaceAll('\n\n', '\n'))],
    ['stray spaces and blank lines', Buffer.from(TEXT.replaceAll('\n', ' \n\n\t'))],
  ])('reads a file saved with %s', (_, bytes) => {
    expect(parseDbd('Camp', decodeDefinition(bytes))).toEqual(table);
  });

  it.each([
    ['Windows-1252', Buffer.from(TEXT.replaceAll('\n', '\r\n'), 'latin1')],
    ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le')],
    ['big-endian UTF-16 without a mark', Buffer.from(TEXT, 'utf16le').swap16()],
  ])("loses only its comments' accents when saved as %s", (_, bytes) => {
    expect(TEXT).toMatch(/[à-ÿ]/);
    expect(parseDbd('Camp', decodeDefinition(bytes))).toEqual(
      parseDbd('Camp', TEXT.replaceAll(/[à-ÿ]/g, '\uFFFD')),
    );
  });

  it.each([
    ['COLUMNS', '<html>', /Line 1 .*should be COLUMNS/],
    ['float Position', 'double Position', /Line 6 .*types/],
    ['Icon<u8>', 'Ikon<u8>', /Line 13 .*Ikon, which is not listed/],
    ['Icon<u8>', 'Icon<u12>', /Line 13 .*8, 16, 32 or 64/],
    ['Position[3]', 'Position[99999]', /Line 19 .*array length/],
    ['1.12.1.5875', '1.12', /Line 9 .*four-part/],
    ['0A1B2C3D', 'XYZ', /Line 16 .*eight hex digits/],
  ])('names the line when %s becomes %s', (from, to, message) => {
    expect(() => parseDbd('Camp', TEXT.replace(from, to))).toThrow(message);
  });

  it('refuses a file past the limit', () => {
    expect(() => decodeDefinition(new Uint8Array(MAX_DEFINITION_BYTES + 1))).toThrow(
      /4,194,305 bytes.*4 MiB/,
    );
  });
});
