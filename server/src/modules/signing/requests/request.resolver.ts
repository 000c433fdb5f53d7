import { ref } from '@mikro-orm/core';
import { Ctx, Extensions, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Filter, Id, Input, Paging } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
import { OncePer } from '../../../graphql/repeats';
import { loadClient } from '../../clients';
import { type ClientFile, ClientFileType } from '../../documents';
import { AccountType } from '../../identity';
import { type Mail, type MailService, MailStatus, MailType } from '../../mail';
import type { SignerService } from '../signers/signer.service';
import { SignerType } from '../signers/signer.types';
import type { NoticeService } from './notice.service';
import { TO_SIGN } from './request.email';
import { type SignatureRequest, SignatureStatus } from './request.entity';
import type { SignatureRequestService } from './request.service';
import {
  SignatureChasePayload,
  SignatureFilter,
  SignatureRequestConnection,
  SignatureRequestPayload,
  SignatureRequestSendInput,
  SignatureRequestType,
} from './request.types';
import type { SendService } from './send.service';

interface Services {
  mail: MailService;
  signatureRequests: SignatureRequestService;
  signatureSending: SendService;
  signers: SignerService;
  signingNotices: NoticeService;
}

@Resolver(() => SignatureRequestType)
export class SignatureRequestResolver {
  constructor(private readonly services: Services) {}

  @FieldResolver(() => AccountType)
  client(@Root() { client }: SignatureRequest): Promise<AccountType> {
    return loadClient(client);
  }

  /** A cancelled one may have gone to the wrong client. */
  @FieldResolver(() => String)
  title(@Root() { title, state }: SignatureRequest, @Ctx('viewer') viewer: Viewer): string {
    return state === SignatureStatus.CANCELLED && !viewer.isAdmin ? 'A document' : title;
  }

  @FieldResolver(() => SignatureStatus)
  status(@Root() request: SignatureRequest): SignatureStatus {
    return this.services.signatureRequests.statusOf(request);
  }

  @Extensions({ usualRows: 2 })
  @FieldResolver(() => [SignerType], { name: 'signers' })
  signersOf(@Root() { id }: SignatureRequest): Promise<SignerType[]> {
    return this.services.signers.ofRequest.load(id);
  }

  @FieldResolver(() => ID, {
    nullable: true,
    description: 'For staff: the file that was sent, unless the request was cancelled.',
  })
  originalId(@Root() { original }: SignatureRequest, @Ctx('viewer') viewer: Viewer): string | undefined {
    return viewer.isAdmin ? original?.id : undefined;
  }

  @FieldResolver(() => ClientFileType, {
    nullable: true,
    description: 'Set once everyone has signed and it is sealed.',
  })
  signedFile(@Root() { signedFile }: SignatureRequest): Promise<ClientFile> | null {
    return signedFile && ref(signedFile).loadOrFail({ dataloader: true });
  }

  @FieldResolver(() => MailType, {
    nullable: true,
    description: 'For staff: the latest mail that asks for a signature, unless it was cancelled.',
  })
  async mail(@Root() { id }: SignatureRequest, @Ctx('viewer') viewer: Viewer): Promise<Mail | undefined> {
    const mails = viewer.isAdmin ? await this.services.mail.about(id) : [];
    return mails.find(({ kind, status }) => kind === TO_SIGN.name && status !== MailStatus.CANCELLED);
  }

  @SignedIn()
  @Query(() => SignatureRequestType, { nullable: true })
  signatureRequest(@Ctx('viewer') viewer: Viewer, @Id() id: string): Promise<SignatureRequestType | null> {
    return this.services.signatureRequests.find(viewer, id);
  }

  @SignedIn()
  @Query(() => SignatureRequestConnection, { description: 'Those of every client that the viewer sees. Newest first.' })
  signatureRequests(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(SignatureFilter) filter?: SignatureFilter | null,
  ): Promise<Page<SignatureRequestType>> {
    return this.services.signatureRequests.list(viewer, filter ?? {}, page);
  }

  @SignedIn()
  @Query(() => Int, { description: 'How many documents the viewer can sign now.' })
  toSignCount(@Ctx('viewer') viewer: Viewer): Promise<number> {
    return this.services.signingNotices.owedCount(viewer);
  }

  @AdminOnly()
  @OncePer<SignatureRequestSendInput>(({ requestId, fileId }, viewer) => `${viewer?.id} ${fileId} ${requestId}`)
  @Mutation(() => SignatureRequestPayload, { description: 'Refuses a PDF that could not be stamped and sealed.' })
  async signatureRequestSend(
    @Ctx('viewer') viewer: Viewer,
    @Input(SignatureRequestSendInput) input: SignatureRequestSendInput,
  ): Promise<SignatureRequestPayload> {
    return { signatureRequest: await this.services.signatureSending.send(viewer, input) };
  }

  @AdminOnly()
  @Mutation(() => SignatureChasePayload, {
    description: 'Reminds those who have yet to sign. It opens an expired request again.',
  })
  async signatureRequestChase(
    @Ctx('viewer') viewer: Viewer,
    @Input(IdInput) { id }: IdInput,
  ): Promise<SignatureChasePayload> {
    return { remindedCount: await this.services.signatureRequests.chase(viewer, id) };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Refused once everyone has signed.' })
  signatureRequestCancel(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.signatureRequests.cancel(viewer, id);
  }
}
