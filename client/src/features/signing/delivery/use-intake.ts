import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { signingLimits } from '#common/signing';
import { DeliveryMatchesDocument, type DeliveryMatchesQuery, type PreviewFragment } from '../../../gql/graphql';
import { describeFailure } from '../../../lib/apollo/failure';
import { uuid } from '../../../lib/uuid';
import { useUpload } from '../staff/upload';
import { type Item, matchedItem, unreadItem } from './batch';

interface Intake {
  /** How many files have yet to be read. */
  left: number;
  add: (files: File[]) => Promise<void>;
  /** Looks again for where these are signed. One that cannot be read now keeps what it had. */
  reread: (items: Item[], onFound: (fileId: string, preview: PreviewFragment) => void) => Promise<void>;
}

/** Uploads files a few at a time, and hands on each with its match or with why it has none. */
export function useIntake(onItems: (items: Item[]) => void): Intake {
  const [apollo, upload] = [useApolloClient(), useUpload()];
  const [left, setLeft] = useState(0);

  const matchesOf = (fileIds: string[]): Promise<DeliveryMatchesQuery['deliveryMatches'] | string> =>
    apollo
      .query({ query: DeliveryMatchesDocument, variables: { fileIds }, fetchPolicy: 'no-cache' })
      .then(({ data }) => data?.deliveryMatches ?? [], describeFailure);

  async function read(files: File[]): Promise<Item[]> {
    const items: Item[] = [];
    for (const file of files) {
      const sent = await upload(file, { asAttachment: true });
      items.push(
        sent.ok ? unreadItem(sent.payload.fileId ?? '', file.name, '') : unreadItem(uuid(), file.name, sent.message),
      );
    }
    const fileIds = items.filter(({ problem }) => !problem).map(({ fileId }) => fileId);
    const found = await matchesOf(fileIds);
    return items.map((item) => {
      const match = typeof found === 'string' ? undefined : found.find(({ fileId }) => fileId === item.fileId);
      return match
        ? matchedItem(item.name, match)
        : {
            ...item,
            problem: item.problem || `It could not be read, so add it again. ${typeof found === 'string' ? found : ''}`,
          };
    });
  }

  async function add(files: File[]): Promise<void> {
    setLeft((count) => count + files.length);
    for (let at = 0; at < files.length; at += signingLimits.matchedAtOnce) {
      const some = files.slice(at, at + signingLimits.matchedAtOnce);
      onItems(await read(some));
      setLeft((count) => count - some.length);
    }
  }

  const reread: Intake['reread'] = async (items, onFound) => {
    setLeft((count) => count + items.length);
    for (let at = 0; at < items.length; at += signingLimits.matchedAtOnce) {
      const some = items.slice(at, at + signingLimits.matchedAtOnce);
      const found = await matchesOf(some.map(({ fileId }) => fileId));
      for (const { fileId, preview } of typeof found === 'string' ? [] : found) {
        if (!preview.problem) onFound(fileId, preview);
      }
      setLeft((count) => count - some.length);
    }
  };

  return { left, add, reread };
}
