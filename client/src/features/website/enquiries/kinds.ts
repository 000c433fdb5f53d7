import type { EnquiryKind } from '../../../gql/graphql';

export const kindLabels: Record<EnquiryKind, string> = {
  CONTACT: 'Contact form',
  CHAT: 'Chat',
  CALCULATOR: 'Calculator request',
};
