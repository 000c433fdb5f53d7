import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Filter, Id, Input, Paging } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
import { idOrNone } from '../../../platform/database';
import { loadClient } from '../../clients';
import { AccountType } from '../../identity';
import type { BoardService } from './board.service';
import type { RequestNoticeService } from './request-notice.service';
import type { DocumentRequest } from './request.entity';
import {
  RequestCloseInput,
  RequestFilter,
  RequestFollowUpInput,
  RequestLinkInput,
  RequestSendInput,
  RequestUpdateInput,
} from './request.inputs';
import type { RequestService } from './request.service';
import {
  DocumentRequestConnection,
  DocumentRequestType,
  RequestFollowUpPayload,
  RequestItemType,
  RequestSendPayload,
} from './request.types';
import type { SendService } from './send.service';

@Resolver(() => DocumentRequestType)
export class RequestResolver {
  constructor(
    private readonly services: {
      requests: RequestService;
      requestSends: SendService;
      board: BoardService;
      requestNotices: RequestNoticeService;
    },
  ) {}

  @FieldResolver(() => AccountType)
  client(@Root() { client }: DocumentRequest): Promise<AccountType> {
    return loadClient(client);
  }

  @FieldResolver(() => ID)
  clientId(@Root() { client }: DocumentRequest): string {
    return client.id;
  }

  @FieldResolver(() => ID, { nullable: true })
  returnId(@Root() { taxReturn }: DocumentRequest): string | undefined {
    return taxReturn?.id;
  }

  @FieldResolver(() => [RequestItemType])
  items(
    @Root() { everyItem }: DocumentRequestType,
    @Arg('withHidden', () => Boolean, { nullable: true, description: 'Also those that another answer would reveal.' })
    withHidden?: boolean | null,
  ): RequestItemType[] {
    return withHidden ? everyItem : everyItem.filter(({ hidden }) => !hidden);
  }

  @SignedIn()
  @Query(() => [DocumentRequestType], {
    description: 'Every active one of the clients that the viewer acts for, soonest due first.',
  })
  myRequests(@Ctx('viewer') viewer: Viewer): Promise<DocumentRequestType[]> {
    return this.services.board.activeOf(viewer);
  }

  @SignedIn()
  @Query(() => DocumentRequestConnection, {
    description: 'Those of every client that the viewer sees. Unfinished views put the soonest due first.',
  })
  requests(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(RequestFilter) filter?: RequestFilter | null,
  ): Promise<Page<DocumentRequestType>> {
    return this.services.board.list(viewer, filter ?? {}, page);
  }

  @SignedIn()
  @Query(() => DocumentRequestType, { nullable: true })
  request(@Ctx('viewer') viewer: Viewer, @Id() id: string): Promise<DocumentRequestType | undefined> {
    return this.services.board.find(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => RequestSendPayload, {
    description: 'Skips a client who has this title and due date, so it is safe to repeat.',
  })
  async requestSend(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestSendInput) input: RequestSendInput,
  ): Promise<RequestSendPayload> {
    return this.services.requestSends.send(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'An item that is left out is removed, and its files stay.' })
  requestUpdate(@Ctx('viewer') viewer: Viewer, @Input(RequestUpdateInput) input: RequestUpdateInput): Promise<void> {
    return this.services.requests.update(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => Payload)
  requestClose(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestCloseInput) { id, closed }: RequestCloseInput,
  ): Promise<void> {
    return this.services.requests.close(viewer, id, closed);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Says which return it is for.' })
  requestLink(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestLinkInput) { id, returnId }: RequestLinkInput,
  ): Promise<void> {
    return this.services.requests.link(viewer, id, returnId ?? null);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Its files stay.' })
  requestDelete(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.requests.delete(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => RequestFollowUpPayload, { description: 'Follows up now, at most once a day for each request.' })
  async requestFollowUp(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestFollowUpInput) { ids, ...filter }: RequestFollowUpInput,
  ): Promise<RequestFollowUpPayload> {
    const { board, requestNotices } = this.services;
    const where = [...board.matching(viewer, filter), ...(ids ? [{ id: ids.map(idOrNone) }] : [])];
    return requestNotices.chase(where);
  }
}
