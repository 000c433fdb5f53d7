import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ArticleFields } from '#common/articles/fields';
import { formatDateTime } from '#common/time';
import { ArticleVersionDocument, ArticleVersionsDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { Dialog } from '../../../ui/portal/dialog';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Preview } from './preview';

interface Props {
  id: string;
  replacesTyping: boolean;
  /** The words alone: bringing them back must not also move, hide or publish the article. */
  onUse: (words: Pick<ArticleFields, 'title' | 'excerpt' | 'body'>) => void;
  onClose: () => void;
}

function Version({ id, replacesTyping, onUse, onClose }: Props): ReactNode {
  const query = useLiveQuery(ArticleVersionDocument, { id });
  return (
    <Loaded query={query} what="that version">
      {({ articleVersion: version }) =>
        version && (
          <>
            <Group justify="space-between">
              <Text size="sm" flex="1 1 280px">
                Its title, summary and text go into the editor{replacesTyping && ', in place of your unsaved changes'}.
                The site changes only when you save.
              </Text>
              <Button
                onClick={() => {
                  onUse({ title: version.title, excerpt: version.excerpt, body: version.body });
                  onClose();
                }}
              >
                Use This Version
              </Button>
            </Group>
            <h3>{version.title}</h3>
            <Preview label="Its text" markdown={version.body} />
          </>
        )
      }
    </Loaded>
  );
}

export function VersionsDialog(props: Props): ReactNode {
  const query = useLiveQuery(ArticleVersionsDocument, { id: props.id });
  const [picked, setPicked] = useState<string>();
  return (
    <Dialog title="Earlier Versions" large onClose={props.onClose}>
      <Loaded query={query} what="earlier versions">
        {({ articleVersions }) => {
          const chosen = picked ?? articleVersions[0]?.id;
          if (!chosen)
            return <EmptyState title="No earlier versions">Each save keeps the one that it replaces.</EmptyState>;
          const choices = articleVersions.map(({ id, savedAt, savedBy }) => ({
            value: id,
            label: savedBy ? `${formatDateTime(savedAt)}, by ${savedBy}` : 'The original',
          }));
          return (
            <>
              <NativeSelect
                label="Version"
                data={choices}
                value={chosen}
                onChange={(event) => setPicked(event.currentTarget.value)}
              />
              <Version key={chosen} {...props} id={chosen} />
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
