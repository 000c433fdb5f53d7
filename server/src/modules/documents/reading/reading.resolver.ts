import { Ctx, Extensions, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { FileProblem } from '#common/files/slips';
import { SignedIn } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import type { ClientFile } from '../files/file.entity';
import { ClientFileType, FilePayload } from '../files/file.types';
import type { FilingService } from '../files/filing.service';
import type { FindingsService } from './findings.service';
import {
  FileDoubt,
  FileDoubtAnswerInput,
  FileProblemEnum,
  FileUnlockInput,
  ReadState,
  SlipType,
} from './reading.types';
import type { UnlockService } from './unlock.service';

@Resolver(() => ClientFileType)
export class ReadingResolver {
  constructor(
    private readonly services: { filing: FilingService; findings: FindingsService; unlocks: UnlockService },
  ) {}

  @Extensions({ usualRows: 1 })
  @FieldResolver(() => [SlipType], {
    nullable: true,
    description: 'Those that the reader is sure of. Null until it is read.',
  })
  slips(@Root() file: ClientFile): SlipType[] | undefined {
    return this.services.findings.of(file)?.slips;
  }

  @Extensions({ usualRows: 1 })
  @FieldResolver(() => [SlipType], { description: 'Slips that the reader is unsure of. They change nothing.' })
  guesses(@Root() file: ClientFile): SlipType[] {
    return this.services.findings.of(file)?.guesses ?? [];
  }

  @FieldResolver(() => ReadState)
  readState(@Root() file: ClientFile): ReadState {
    return this.services.findings.stateOf(file);
  }

  @FieldResolver(() => Boolean, {
    description: 'The reader gave it its name, year and category, and staff have yet to check.',
  })
  isGuessed(@Root() { filedBy }: ClientFile): boolean {
    return filedBy === 'reader';
  }

  @FieldResolver(() => FileProblemEnum, { nullable: true, description: 'Why it cannot be opened.' })
  problem(@Root() { problem }: ClientFile): FileProblem | null {
    return problem;
  }

  @FieldResolver(() => Boolean, { description: 'It has a password, with which an open copy has been made.' })
  hasOpenCopy(@Root() { openCopyId }: ClientFile): boolean {
    return openCopyId !== null;
  }

  @FieldResolver(() => FileDoubt, { nullable: true })
  doubt(@Root() file: ClientFile, @Ctx('viewer') viewer: Viewer): Promise<FileDoubt | null> | null {
    return file.doubt && this.services.findings.doubtOf(viewer, file);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Ends a file's `doubt`." })
  fileDoubtAnswer(
    @Ctx('viewer') viewer: Viewer,
    @Input(FileDoubtAnswerInput) input: FileDoubtAnswerInput,
  ): Promise<void> {
    return this.services.filing.answerDoubt(viewer, input.id, input.clientId);
  }

  @SignedIn()
  @Mutation(() => FilePayload, {
    description: 'Adds an open copy of a PDF whose `problem` is PASSWORD, and returns that.',
  })
  async fileUnlock(
    @Ctx('viewer') viewer: Viewer,
    @Input(FileUnlockInput) input: FileUnlockInput,
  ): Promise<FilePayload> {
    return { file: await this.services.unlocks.unlock(viewer, input.id, input.password) };
  }
}
