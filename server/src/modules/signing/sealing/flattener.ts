import { buffer } from 'node:stream/consumers';
import { MIB } from '#common/limits';
import { signingLimits } from '#common/signing';
import { KeyedMutex } from '../../../platform/keyed-mutex';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import { askReader, type ClientFile, type DocumentsServices, type Flat, type FlatProblem } from '../../documents';
import type { Seal } from './seal';

const PRINT_IT = 'Print it to a new PDF, and use that.';

const CAUSES: Record<FlatProblem, string> = {
  PASSWORD: 'It has a password. Use a copy without one.',
  DAMAGED: 'It is damaged, or was cut short. Make it again.',
  TOO_LARGE: `It has over 300 pages or ${signingLimits.fileBytes / MIB}MB.`,
  DYNAMIC_FORM: `It is a form that only Adobe Reader can draw. ${PRINT_IT}`,
  OTHER_KIND: 'It is not a PDF.',
  NO_SUCH_PAGE: 'It does not have all of the chosen pages.',
};

/** Makes the copy that signers see, and proves that it can be stamped and sealed. */
export class Flattener {
  /** One at a time, since each holds a whole file in memory and starts a process. */
  private readonly turns = new KeyedMutex();

  constructor(
    private readonly platform: Platform,
    private readonly use: Pick<DocumentsServices, 'downloads'> & { seal: Seal },
  ) {}

  /** Refuses with the cause. Call it before any transaction. */
  async flatten(
    file: ClientFile,
    { pages, orPicture = false }: { pages?: number[]; orPicture?: boolean } = {},
  ): Promise<Flat> {
    const refusal = (cause: string, code = 'FILE_NOT_SIGNABLE'): Refusal =>
      new Refusal({ code, field: 'fileId', message: `"${file.name}" cannot be used. ${cause}` });
    const { downloads, seal } = this.use;
    // An attachment was scanned as it arrived.
    const held = file.state === 'received' && downloads.whyHeld(file);
    if (held) throw refusal(held, downloads.scanState(file) === 'PENDING' ? 'FILE_BEING_SCANNED' : undefined);
    const mediaType = file.mediaType ?? '';
    if (mediaType !== 'application/pdf' && !(orPicture && mediaType.startsWith('image/'))) {
      throw refusal(orPicture ? 'It is not a PDF or a photo.' : CAUSES.OTHER_KIND);
    }
    if (file.size > signingLimits.fileBytes) throw refusal(CAUSES.TOO_LARGE);
    const flat = await this.turns.run('', async () => {
      const source = { bytes: await buffer(this.platform.blobs.read(file.id)), mediaType };
      return askReader({ do: 'flatten', source, pages, trial: await seal.details() });
    });
    if (!flat) throw refusal(`A signature could not be put on it. ${PRINT_IT}`);
    if (typeof flat === 'string') throw refusal(CAUSES[flat]);
    return flat;
  }
}
