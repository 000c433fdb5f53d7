import { Readable } from 'node:stream';
import { type Request, type Response, Router } from 'express';
import { shownAs } from '#common/file-types';
import { binderLimits, MIB } from '#common/limits';
import { displayName } from '#common/text';
import { dayOf } from '#common/time';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { adminRoute, refuse, signedInRoute } from '../../../routes/guards';
import { sendDownload } from '../../../routes/send-download';
import type { ClientFile } from '../files/file.entity';
import { safeSegment } from './archive-names';
import type { DownloadService, Selection } from './download.service';
import type { NewFilesService } from './new-files.service';

// What fits in a URL under Node's 16 kB limit on a request's head.
const MAX_SELECTED = 300;

const ZIP = 'application/zip';

function readSelection({ query: { client, ids, year } }: Request): Selection | null {
  if (typeof client === 'string')
    return { clientId: client, taxYear: /^\d{4}$/.test(String(year)) ? Number(year) : undefined };
  const list = typeof ids === 'string' ? ids.split(',') : [];
  return list.length > 0 && list.length <= MAX_SELECTED ? { ids: list } : null;
}

const whole = async (bytes: Uint8Array | string): Promise<Readable> => Readable.from([Buffer.from(bytes)]);

export function downloadRoutes({ clock }: Platform, downloads: DownloadService, newFiles: NewFilesService): Router {
  /** The files that the address names, and a name for them together. Without them, it has answered. */
  async function several(
    viewer: Viewer,
    request: Request,
    response: Response,
  ): Promise<{ files: ClientFile[]; name: string } | void> {
    const selection = readSelection(request);
    if (!selection) return refuse(response, 400, `Give ?client=ID, or ?ids= with 1 to ${MAX_SELECTED} file ids.`);
    const files = await downloads.select(viewer, selection);
    if (!files[0]) return refuse(response, 404, 'Files not found. One may have been withdrawn since you chose it.');
    if (files.every((file) => downloads.whyHeld(file))) {
      return refuse(response, 423, 'The virus scanner is holding all of these files. The list of files says why.');
    }
    if ('ids' in selection) return { files, name: 'Documents' };
    return { files, name: [safeSegment(displayName(files[0].owner)), selection.taxYear].filter(Boolean).join(' ') };
  }

  async function single(viewer: Viewer, { params }: Request, response: Response): Promise<ClientFile | void> {
    const [file] = await downloads.select(viewer, { ids: [String(params.id)] });
    if (!file) return refuse(response, 404, 'File not found');
    const held = downloads.whyHeld(file);
    return held ? refuse(response, 423, held) : file;
  }

  const archive = signedInRoute(async (viewer, request, response) => {
    const chosen = await several(viewer, request, response);
    if (!chosen) return;
    const download = { name: `${chosen.name}.zip`, mediaType: ZIP };
    await sendDownload(response, download, () => downloads.openArchive(viewer, chosen.files));
  });

  const binder = adminRoute(async (viewer, request, response) => {
    const chosen = await several(viewer, request, response);
    if (!chosen) return;
    const { files, name } = chosen;
    if (files.length > binderLimits.files || files.reduce((sum, { size }) => sum + size, 0) > binderLimits.bytes) {
      const most = `${binderLimits.files} files and ${binderLimits.bytes / MIB}MB`;
      return refuse(response, 413, `One PDF can hold up to ${most}. Choose one year, or fewer files.`);
    }
    const pdf = request.method === 'HEAD' ? '' : await downloads.bind(viewer, files);
    if (pdf === null)
      return refuse(response, 422, 'These files could not be made into one PDF. Choose fewer, or download a ZIP.');
    await sendDownload(response, { name: `${name}.pdf`, mediaType: 'application/pdf' }, () => whole(pdf));
  });

  const fresh = adminRoute(async (viewer, request, response) => {
    const again = 'again' in request.query;
    const files = await downloads.matching(viewer, again ? newFiles.lastTaken(viewer) : await newFiles.untaken(viewer));
    // The page asks by HEAD beside the download, which may by then have taken everything.
    if (files.length === 0 && request.method !== 'HEAD')
      return refuse(response, 404, 'Nothing is new since your last download.');
    const given = files.filter((file) => !downloads.whyHeld(file));
    const download = { name: `New documents ${dayOf(clock.now())}.zip`, mediaType: ZIP };
    await sendDownload(response, download, () => downloads.openArchive(viewer, files));
    if (request.method === 'GET' && response.writableFinished) await newFiles.markTaken(viewer, given);
  });

  const one = signedInRoute(async (viewer, request, response) => {
    const file = await single(viewer, request, response);
    if (file) await sendDownload(response, file, () => downloads.open(viewer, file, 'preview' in request.query));
  });

  const view = signedInRoute(async (viewer, request, response) => {
    const file = await single(viewer, request, response);
    if (!file) return;
    const page = Math.trunc(Number(request.query.page)) || 1;
    const shown = shownAs(file.mediaType ?? '') === 'converted' && (await downloads.view(viewer, file, page));
    if (!shown) return refuse(response, 422, 'This file cannot be shown here. Download it to open it.');
    const { content, pageCount } = shown;
    const mediaType = typeof content === 'string' ? 'text/plain; charset=utf-8' : 'image/webp';
    await sendDownload(response.set('page-count', String(pageCount)), { name: 'preview', mediaType }, () =>
      whole(content),
    );
  });

  return Router()
    .get('/files/archive.zip', archive)
    .get('/files/binder.pdf', binder)
    .get('/files/new.zip', fresh)
    .get('/files/:id', one)
    .get('/files/:id/view', view);
}
