import { type Request, Router } from 'express';
import { displayName } from '#common/text';
import { refuse, signedInRoute } from '../../../routes/guards';
import { sendDownload } from '../../../routes/send-download';
import { safeSegment } from './archive-names';
import type { DownloadService, Selection } from './download.service';

// What fits in a URL under Node's 16 kB limit on a request's head.
const MAX_SELECTED = 300;

function readSelection({ query: { client, ids } }: Request): Selection | null {
  if (typeof client === 'string') return { clientId: client };
  const list = typeof ids === 'string' ? ids.split(',') : [];
  return list.length > 0 && list.length <= MAX_SELECTED ? { ids: list } : null;
}

export function fileRoutes(downloads: DownloadService): Router {
  const archive = signedInRoute(async (viewer, request, response) => {
    const selection = readSelection(request);
    if (!selection) return refuse(response, 400, `Give ?client=ID, or ?ids= with 1 to ${MAX_SELECTED} file ids.`);
    const files = await downloads.select(viewer, selection);
    if (!files[0]) return refuse(response, 404, 'Files not found. One may have been withdrawn since you chose it.');
    if (files.every((file) => downloads.whyHeld(file))) {
      return refuse(response, 423, 'The virus scanner is holding all of these files. The list of files says why.');
    }
    const name = 'clientId' in selection ? safeSegment(displayName(files[0].owner)) : 'Documents';
    const download = { name: `${name}.zip`, mediaType: 'application/zip' };
    await sendDownload(response, download, () => downloads.openArchive(viewer, files));
  });

  const one = signedInRoute(async (viewer, { params, query }, response) => {
    const [file] = await downloads.select(viewer, { ids: [String(params.id)] });
    if (!file) return refuse(response, 404, 'File not found');
    const held = downloads.whyHeld(file);
    if (held) return refuse(response, 423, held);
    await sendDownload(response, file, () => downloads.open(viewer, file, 'preview' in query));
  });

  return Router().get('/files/archive.zip', archive).get('/files/:id', one);
}
