// What reads a file on its way from the device to the server.
import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { judgeContent } from '#common/file-types';
import { SAMPLE_BYTES } from '#common/files/signatures';
import { KIB, MIB } from '#common/limits';
import { openZip } from '../../../client/src/features/documents/sending/open-zip';
import { withoutPosition } from '../../../client/src/features/documents/sending/remove-position';
import { drain, readMultipart } from '../../../server/src/http/multipart';
import { zipped } from '../workbook';
import { refusedIf, type Target } from './mutator';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const hex = (digits: string) => Buffer.from(digits.replaceAll(' ', ''), 'hex').toString('latin1');
const counted = (body: string, width: number, more: number) =>
  hex((body.length + more).toString(16).padStart(2 * width, '0')) + body;

/** One directory, which points to a GPS directory with a latitude, and then names `next` as the next page. */
const tiff = (next = '00') =>
  `II*\0${hex(`08000000 0100 2588 0400 01000000 1a000000 ${next}000000 0100 0200 0500 01000000 2c000000 00000000`)}position`;
const XMP = `<rdf:RDF><a exif:GPSLatitude="52,7N"/><exif:GPSLongitude>106,4W</exif:GPSLongitude></rdf:RDF>`;
const chunk = (body: string) => `${counted(body, 4, -4)}crc.`;
export const PHOTOS = [
  tiff(),
  tiff('08'),
  `\xff\xd8\xff\xe1${counted(`Exif\0\0${tiff()}`, 2, 2)}${XMP}\xff\xd9${counted('\xa9xyz\0\x12\x15\xc7+52.1-106.6/', 4, 4)}`,
  `\x89PNG\r\n\x1a\n${chunk(`eXIf${tiff()}`)}${chunk(`iTXt${XMP}`)}${chunk('zTXtXML:com.adobe.xmp\0\0')}${chunk('IEND')}`,
];
const PHOTO_WORDS = [tiff('08'), 'II*\0\x08\0\0\0', 'MM\0*', '\xff', '<rdf:RDF', '</rdf:RDF>', '<a:GPSa>', 'a:GPSa="'];

export const photo: Target = {
  largest: 10 * MIB,
  async prepare(mutator) {
    const bytes = mutator.bytes(latin1(mutator.random.pick(PHOTOS)), PHOTO_WORDS);
    return async () => {
      const { size } = await withoutPosition(new File([bytes], 'photo.jpg'));
      assert.ok(bytes[0] === 0x89 ? size <= bytes.length : size === bytes.length, 'Offsets in the photo have moved.');
      return 'read';
    };
  },
};

const LONGEST_PATH = 60_000;

export const zip: Target = {
  largest: 30 * MIB,
  async prepare(mutator) {
    const { random, size } = mutator;
    const part = random.pick(['bytes', 'bytes', 'paths', 'content']);
    const folders =
      part === 'paths' ? random.pick(['a/', 'é/', 'a ', '.a']).repeat(Math.min(size, LONGEST_PATH) / 3) : '';
    const content = part === 'content' ? '\0'.repeat(size + 1) : 'A sample slip';
    mutator.steps.push(part);
    const whole = await zipped({ [`Ann/${folders}T4.txt`]: content, [`Bo/${folders}T4.txt`]: content });
    // A bomb declares less than it holds.
    if (part === 'content') whole.writeUInt32LE(1, whole.lastIndexOf('PK\x01\x02') + 24);
    const bytes =
      part === 'bytes' ? mutator.bytes(whole, ['PK\x01\x02', 'PK\x05\x06', 'PK\x06\x07'], /PK[^P]*/g) : whole;
    return async () => {
      const files = (await openZip(new File([bytes], 'slips.zip')))!.filter(({ problem }) => !problem);
      for (const { file } of files) assert.ok((await file.text()) === content, 'A damaged file was let through.');
      return files.length > 0 ? 'read' : 'refused';
    };
  },
};

const OPENINGS = ['%PDF-1.7\n', 'PK\x03\x04[Content_Types].xml xl/workbook', 'MZ\0', 'OFXHEADER:100', 'RIFF....WEBP'];

export const fileType: Target = {
  largest: MIB,
  async prepare(mutator) {
    const { random } = mutator;
    const bytes = mutator.bytes(latin1(random.pick([...OPENINGS, ...PHOTOS])), OPENINGS);
    const name = random.pick(['a.pdf', 'a.xlsx', 'a.csv', 'a.jpg', 'a', '.', 'a.constructor', 'a.exe\u200b']);
    return async () => {
      const judged = judgeContent(name, { head: bytes.subarray(0, SAMPLE_BYTES), tail: bytes.subarray(-SAMPLE_BYTES) });
      if ('problem' in judged) return 'refused';
      assert.doesNotMatch(judged.name, /\.exe/);
      return 'read';
    };
  },
};

const part = (name: string, value: string) =>
  `--b\r\ncontent-disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`;
const FIELD_BYTES = 100 * KIB;
const PATH_WORDS = ['.', '.0', '.4294967294', '.length', '__proto__.', 'constructor.', '","', '[', '{"a":'];

export const multipart: Target = {
  largest: 8 * MIB,
  async prepare(mutator) {
    const spoiled = mutator.random.pick(['operations', 'map', 'map', 'body']);
    const made = (name: string, text: string, words = PATH_WORDS) =>
      name === spoiled ? mutator.text(text, words) : text;
    const operations = part('operations', made('operations', '{"variables":{"file":null,"ids":[null]}}'));
    const map = part('map', made('map', '{"0":["variables.file","variables.ids.0"]}'));
    const whole = `${operations}${map}${part('0"; filename="chunk', 'bytes')}--b--\r\n`;
    const body = Buffer.from(made('body', whole, ['--b\r\n', '\r\n--b', '--b--', 'a: b\r\n', '; a="b"']));
    const headers = { 'apollo-require-preflight': 'true', 'content-type': 'multipart/form-data; boundary=b' };
    const step = Math.max(mutator.random.pick([7, 64 * KIB]), Math.ceil(body.length / 1000));
    const pieces = Array.from({ length: Math.ceil(body.length / step) }, (_, at) =>
      body.subarray(at * step, (at + 1) * step),
    );

    async function read(request: any) {
      const uploads = new Set<any>();
      const waiting: any[] = [await readMultipart(request, FIELD_BYTES)];
      for (const value of waiting) {
        assert.ok(!Array.isArray(value) || value.length < body.length, 'A list is longer than the request.');
        if (value?.promise instanceof Promise) uploads.add(value);
        else if (value && typeof value === 'object') for (const inner of Object.values(value)) waiting.push(inner);
      }
      for (const upload of uploads) await buffer(await upload.promise);
      assert.deepEqual(Object.keys(Object.prototype), []);
      return 'read' as const;
    }
    return async () => {
      const request: any = Object.assign(Readable.from(pieces), {
        headers,
        get: (name) => headers[name],
        is: () => true,
      });
      const verdict = await read(request).catch(refusedIf(({ status }) => status >= 400 && status < 500));
      await drain(request);
      return verdict;
    };
  },
};
