import type { Slip } from '#common/files/slips';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { loadClient, scope } from '../../clients';
import type { ClientFile } from '../files/file.entity';
import { type Reading, readingOf } from './reading';
import { type FileDoubt, ReadState } from './reading.types';
import { othersWith, returnYearOf } from './slip-filer';
import { memberNamed } from './whose-slip';

/** It has only what is printed on the slip, so it tells its reader nothing that they could not see there. */
function inWords({ doubt, expectedYear }: ClientFile, slip: Slip): string {
  const kind = slip.kind.replace(/^\p{Lu}\p{Ll}/u, (start) => start.toLowerCase());
  if (doubt === 'PERSON') return `This ${kind} seems to be made out to ${slip.recipient}.`;
  const wanted = Number(expectedYear) - returnYearOf(slip) + Number(slip.taxYear);
  return `This ${kind} seems to be for ${slip.taxYear}, and not for ${wanted}.`;
}

/** Gives out what the reader has found. */
export class FindingsService {
  constructor(private readonly platform: Platform) {}

  /** A reading that was sealed under a lost key is as good as none, and must not take its list down with it. */
  of(file: Pick<ClientFile, 'id' | 'reading'>): Reading | null {
    const { keyring, config } = this.platform;
    return config.lostKeyIds.some((id) => file.reading?.startsWith(`v1.${id}.`)) ? null : readingOf(keyring, file);
  }

  stateOf(file: ClientFile): ReadState {
    const reading = this.of(file);
    if (reading) return reading.failed ? ReadState.FAILED : reading.partial ? ReadState.PARTLY_READ : ReadState.READ;
    if (file.reading || file.scanVerdict === 'infected') return ReadState.FAILED;
    return this.platform.config.readsDocuments ? ReadState.WAITING : ReadState.OFF;
  }

  async doubtOf(viewer: Viewer, file: ClientFile): Promise<FileDoubt | null> {
    const slip = this.of(file)?.slips[0];
    // The firm's own mistake is for the firm to answer.
    if (!slip || (file.fromFirm && !viewer.isAdmin)) return null;
    const em = this.platform.db.em();
    const member = file.doubt === 'PERSON' && memberNamed(slip, await othersWith(em, await loadClient(file.owner)));
    const belongsTo = member && (await scope(viewer).covers(em, [member.id])) ? member : null;
    return { message: inWords(file, slip), isAboutYear: file.doubt === 'YEAR', belongsTo };
  }
}
