import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import { type Page, PageArgs } from '../../graphql/pagination';
import { IdInput, Payload } from '../../graphql/payload';
import { idOrNone } from '../../platform/database';
import { loadAccount } from '../accounts/account.entity';
import { AccountType } from '../accounts/account.types';
import type { BoardService } from './board.service';
import type { RequestNoticeService } from './request-notice.service';
import type { DocumentRequest } from './request.entity';
import {
  RequestCloseInput,
  RequestFilter,
  RequestFollowUpInput,
  RequestSendInput,
  RequestUpdateInput,
} from './request.inputs';
import type { RequestService } from './request.service';
import {
  DocumentRequestConnection,
  DocumentRequestType,
  RequestFollowUpPayload,
  RequestSendPayload,
} from './request.types';

@Resolver(() => DocumentRequestType)
export class RequestResolver {
  constructor(
    private readonly services: { requests: RequestService; board: BoardService; requestNotices: RequestNoticeService },
  ) {}

  @FieldResolver(() => AccountType)
  client(@Root() { client }: DocumentRequest): Promise<AccountType> {
    return loadAccount(client);
  }

  @SignedIn()
  @Query(() => DocumentRequestConnection, {
    description: "A client's own requests, or every client's for an admin. Unfinished views put the soonest due first.",
  })
  requests(
    @Ctx() { viewer }: SignedInContext,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => RequestFilter, { nullable: true }) filter?: RequestFilter | null,
  ): Promise<Page<DocumentRequestType>> {
    return this.services.board.list(viewer, filter ?? {}, page);
  }

  @SignedIn()
  @Query(() => DocumentRequestType, { nullable: true })
  request(
    @Ctx() { viewer }: SignedInContext,
    @Arg('id', () => ID) id: string,
  ): Promise<DocumentRequestType | undefined> {
    return this.services.board.find(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => RequestSendPayload, {
    description: 'Skips a client who has this title and due date, so it is safe to repeat.',
  })
  async requestSend(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => RequestSendInput) input: RequestSendInput,
  ): Promise<RequestSendPayload> {
    return { ...(await this.services.requests.send(viewer, input)), userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'An item that is left out is removed, and its files stay.' })
  async requestUpdate(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => RequestUpdateInput) input: RequestUpdateInput,
  ): Promise<Payload> {
    await this.services.requests.update(viewer, input);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload)
  async requestClose(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => RequestCloseInput) { id, closed }: RequestCloseInput,
  ): Promise<Payload> {
    await this.services.requests.close(viewer, id, closed);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Its files stay.' })
  async requestDelete(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => IdInput) { id }: IdInput,
  ): Promise<Payload> {
    await this.services.requests.delete(viewer, id);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => RequestFollowUpPayload, { description: 'Follows up now, at most once a day for each request.' })
  async requestFollowUp(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => RequestFollowUpInput) { ids, ...filter }: RequestFollowUpInput,
  ): Promise<RequestFollowUpPayload> {
    const { board, requestNotices } = this.services;
    const where = [...board.matching(viewer, filter), ...(ids ? [{ id: ids.map(idOrNone) }] : [])];
    return { ...(await requestNotices.chase(where)), userErrors: [] };
  }
}
