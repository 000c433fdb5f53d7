import { addTypenameToDocument } from '@apollo/client/utilities';
import { type DocumentNode, print } from 'graphql';
import {
  BoardDocument,
  ClientsDocument,
  DashboardDocument,
  InboxDocument,
  ReturnsTableDocument,
  TodayDocument,
} from '../../client/src/gql/graphql';

const sent = (document: DocumentNode, variables: object = {}) => ({
  query: print(addTypenameToDocument(document)),
  variables,
});

/** The operations of the busiest screens, as the portal itself sends them. */
export const screenQueries = {
  dashboard: () => sent(DashboardDocument),
  clients: () => sent(ClientsDocument, { first: 50 }),
  today: () => sent(TodayDocument),
  inbox: (filter: object = {}) => sent(InboxDocument, { filter, first: 50, countTo: 1001 }),
  returns: (filter: object = {}) => sent(ReturnsTableDocument, { filter: { view: 'OPEN', ...filter }, first: 50 }),
  board: (filter: object = {}) => sent(BoardDocument, { filter: { view: 'ACTIVE', ...filter }, first: 50 }),
};
