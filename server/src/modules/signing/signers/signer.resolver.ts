import { Arg, Ctx, Extensions, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, Public, SignedIn } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Context, Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import { SignatureStatus } from '../requests/request.entity';
import type { SignatureRequestService } from '../requests/request.service';
import { SignatureSignPayload } from '../requests/request.types';
import { consentOf, type SignService } from './sign.service';
import { type Signer, SigningMethod } from './signer.entity';
import { personOf, type SignerService } from './signer.service';
import {
  HandOverPayload,
  IdentityCheckType,
  InPersonDeclineInput,
  InPersonSigningType,
  InPersonSignInput,
  SignatureDeclineInput,
  SignatureOnPaperInput,
  SignatureSignInput,
  SignerChoiceType,
  SignerType,
  SignerVerifyInput,
} from './signer.types';

const FOR_STAFF = { nullable: true, description: 'For staff.' };

@Resolver(() => SignerType)
export class SignerResolver {
  constructor(
    private readonly services: {
      signatureRequests: SignatureRequestService;
      signatures: SignService;
      signers: SignerService;
    },
  ) {}

  @FieldResolver(() => Boolean)
  isViewer(@Root() { account }: Signer, @Ctx('viewer') viewer: Viewer): boolean {
    return account?.id === viewer.id;
  }

  @FieldResolver(() => Boolean, { description: 'Without one, they sign in person or on paper.' })
  hasLogin(@Root() { account }: Signer): boolean {
    return account !== null;
  }

  @FieldResolver(() => String, { description: 'What they agree to by signing.' })
  consent(@Root() signer: Signer): string {
    return signer.evidence?.consent ?? consentOf(signer);
  }

  @FieldResolver(() => SigningMethod, { nullable: true })
  method(@Root() { evidence }: Signer): SigningMethod | undefined {
    return evidence?.method;
  }

  @FieldResolver(() => String, { nullable: true })
  typedName(@Root() { evidence }: Signer): string | undefined {
    return evidence?.typedName;
  }

  @FieldResolver(() => String, { nullable: true, description: 'For staff, and the signer.' })
  declineReason(@Root() { declineReason, account }: Signer, @Ctx('viewer') viewer: Viewer): string | null {
    return viewer.isAdmin || account?.id === viewer.id ? declineReason : null;
  }

  @FieldResolver(() => String, FOR_STAFF)
  email(@Root() { account, evidence }: Signer, @Ctx('viewer') viewer: Viewer): string | undefined {
    return viewer.isAdmin ? (evidence?.email ?? account?.email) : undefined;
  }

  @FieldResolver(() => Boolean, {
    nullable: true,
    description: 'For staff: their login no longer has access to the client.',
  })
  async isShutOut(@Root() signer: Signer, @Ctx('viewer') viewer: Viewer): Promise<boolean | null> {
    return viewer.isAdmin ? signer.account !== null && !(await this.services.signers.hasAccess.load(signer)) : null;
  }

  @FieldResolver(() => IdentityCheckType, FOR_STAFF)
  identityCheck(@Root() signer: Signer, @Ctx('viewer') viewer: Viewer): Promise<IdentityCheckType | null> | null {
    return viewer.isAdmin ? this.services.signers.checks.load(personOf(signer)) : null;
  }

  @AdminOnly()
  @Extensions({ usualRows: 3 })
  @Query(() => [SignerChoiceType], { description: 'Who could sign for a client. The first usually does.' })
  async signerChoices(
    @Ctx('viewer') viewer: Viewer,
    @Arg('clientId', () => ID) clientId: string,
  ): Promise<SignerChoiceType[]> {
    return (await this.services.signers.choicesFor(viewer, clientId)).map((choice) => ({
      ...choice,
      email: choice.account?.email,
    }));
  }

  @AdminOnly()
  @Mutation(() => Payload, {
    description: "Records how a signer's identity was verified, once for all that they sign.",
  })
  signerVerify(@Ctx('viewer') viewer: Viewer, @Input(SignerVerifyInput) input: SignerVerifyInput): Promise<void> {
    return this.services.signers.verify(viewer, input);
  }

  @SignedIn()
  @Mutation(() => SignatureSignPayload, { description: 'Only the login that the request names can sign.' })
  async signatureSign(
    @Ctx('viewer') viewer: Viewer,
    @Ctx() { request }: Context,
    @Input(SignatureSignInput) input: SignatureSignInput,
  ): Promise<SignatureSignPayload> {
    const isNew = await this.services.signatures.sign(viewer, input, request);
    return { isNew, signatureRequest: await this.services.signatureRequests.find(viewer, input.id) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Ends the request for all of its signers.' })
  signatureDecline(
    @Ctx('viewer') viewer: Viewer,
    @Input(SignatureDeclineInput) input: SignatureDeclineInput,
  ): Promise<void> {
    return this.services.signatures.decline(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => Payload)
  signatureOnPaper(
    @Ctx('viewer') viewer: Viewer,
    @Input(SignatureOnPaperInput) input: SignatureOnPaperInput,
  ): Promise<void> {
    return this.services.signatures.recordPaper(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => HandOverPayload, {
    description: "Readies this device for a signer to use in person. The id is the signer's.",
  })
  async signerHandOver(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<HandOverPayload> {
    return { token: await this.services.signatures.handOver(viewer, id) };
  }

  @Public()
  @Query(() => InPersonSigningType, { nullable: true, description: 'Null unless the token can sign now.' })
  async inPersonSigning(@Arg('token', () => String) token: string): Promise<InPersonSigningType | null> {
    const { signatures, signatureRequests } = this.services;
    const signer = await signatures.byToken(token);
    if (!signer || signer.signedAt || signatureRequests.statusOf(signer.request) !== SignatureStatus.WAITING)
      return null;
    return { title: signer.request.title, name: signer.name, consent: consentOf(signer), places: signer.places };
  }

  @Public()
  @Mutation(() => Payload)
  async inPersonSign(@Ctx() { request }: Context, @Input(InPersonSignInput) input: InPersonSignInput): Promise<void> {
    await this.services.signatures.signInPerson(input, request);
  }

  @Public()
  @Mutation(() => Payload)
  inPersonDecline(@Input(InPersonDeclineInput) input: InPersonDeclineInput): Promise<void> {
    return this.services.signatures.declineInPerson(input);
  }
}
