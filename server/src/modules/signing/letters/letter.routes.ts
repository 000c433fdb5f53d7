import { Readable } from 'node:stream';
import { Router } from 'express';
import { adminRoute, refuse } from '../../../routes/guards';
import { sendDownload } from '../../../routes/send-download';
import type { LetterService } from './letter.service';

const wholeNumber = (value: unknown): number | null => (/^\d{1,11}$/.test(String(value)) ? Number(value) : null);

export const letterRoutes = (letters: LetterService): Router =>
  Router().get(
    '/files/letters/preview',
    adminRoute(async (viewer, { query }, response) => {
      const year = wholeNumber(query.year);
      const pdf =
        year &&
        (await letters.preview(viewer, String(query.template), String(query.client), year, wholeNumber(query.fee)));
      if (!pdf) return refuse(response, 404, 'There is no such template, client or year.');
      await sendDownload(response, { name: 'Letter.pdf', mediaType: 'application/pdf' }, async () =>
        Readable.from([pdf]),
      );
    }),
  );
