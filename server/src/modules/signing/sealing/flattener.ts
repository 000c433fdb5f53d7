import { buffer } from 'node:stream/consumers';
import { MIB } from '#common/limits';
import { signingLimits } from '#common/signing';
import { KeyedMutex } from '../../../platform/keyed-mutex';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import {
  askReader,
  type ClientFile,
  type DocumentsServices,
  type Flat,
  type FlatProblem,
  type Source,
} from '../../documents';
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

const TOGETHER_BYTES = 10 * MIB;

interface Wanted {
  file: ClientFile;
  pages?: number[];
  orPicture?: boolean;
}

const refusal = ({ name }: ClientFile, cause: string, code = 'FILE_NOT_SIGNABLE'): Refusal =>
  new Refusal({ code, field: 'fileId', message: `"${name}" cannot be used. ${cause}` });

/** Makes the copy that signers see, and proves that it can be stamped and sealed. */
export class Flattener {
  /** One at a time, since each holds a whole file in memory and starts a process. */
  private readonly turns = new KeyedMutex();

  constructor(
    private readonly platform: Platform,
    private readonly use: Pick<DocumentsServices, 'downloads'> & { seal: Seal },
  ) {}

  /** Refuses with the cause. Call it before any transaction. */
  async flatten(file: ClientFile, { orPicture = false } = {}): Promise<Flat> {
    const [flat] = await this.flattenAll([{ file, orPicture }]);
    if (!flat || flat instanceof Refusal) throw flat;
    return flat;
  }

  /** In their order. Several share a process, whose start takes far longer than a tax return does. */
  async flattenAll(wanted: Wanted[]): Promise<(Flat | Refusal)[]> {
    const outcomes = new Map<Wanted, Flat | Refusal | undefined>(wanted.map((each) => [each, this.objectionTo(each)]));
    const groups: Wanted[][] = [];
    for (const each of wanted.filter((one) => !outcomes.get(one))) {
      const last = groups.at(-1);
      const fits = last && [...last, each].reduce((sum, { file }) => sum + file.size, 0) <= TOGETHER_BYTES;
      if (fits) last.push(each);
      else groups.push([each]);
    }
    for (const group of groups) {
      const flats = await this.ask(group);
      // One of them defeated the reader, and the rest must not be blamed.
      if (!flats && group.length > 1) groups.push(...group.map((each) => [each]));
      for (const [at, each] of group.entries()) {
        const flat = flats?.[at];
        outcomes.set(each, typeof flat === 'string' ? refusal(each.file, CAUSES[flat]) : flat);
      }
    }
    return wanted.map(
      (each) => outcomes.get(each) ?? refusal(each.file, `A signature could not be put on it. ${PRINT_IT}`),
    );
  }

  private objectionTo({ file, orPicture }: Wanted): Refusal | undefined {
    const { downloads } = this.use;
    // An attachment was scanned as it arrived.
    const held = file.state === 'received' && downloads.whyHeld(file);
    if (held) return refusal(file, held, downloads.scanState(file) === 'PENDING' ? 'FILE_BEING_SCANNED' : undefined);
    if (file.mediaType !== 'application/pdf' && !(orPicture && file.mediaType?.startsWith('image/'))) {
      return refusal(file, orPicture ? 'It is not a PDF or a photo.' : CAUSES.OTHER_KIND);
    }
    return file.size > signingLimits.fileBytes ? refusal(file, CAUSES.TOO_LARGE) : undefined;
  }

  private ask(group: Wanted[]): Promise<(Flat | FlatProblem)[] | null> {
    return this.turns.run('', async () => {
      const sources: Source[] = [];
      for (const { file, pages } of group) {
        sources.push({
          bytes: await buffer(this.platform.blobs.read(file.id)),
          mediaType: file.mediaType ?? '',
          pages,
        });
      }
      return askReader({ do: 'flatten', sources, trial: await this.use.seal.details() });
    });
  }
}
