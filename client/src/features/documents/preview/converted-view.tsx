import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import type { FileSummaryFragment } from '../../../gql/graphql';
import { Loading } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { ImageView } from './image-view';
import classes from './preview.module.css';
import { useFileBytes } from '../../../lib/use-file-bytes';

function TextView({ bytes, name }: { bytes: Blob; name: string }): ReactNode {
  const [text, setText] = useState('');
  useEffect(() => void bytes.text().then(setText), [bytes]);
  return (
    <pre className={classes.text} role="document" aria-label={name}>
      {text}
    </pre>
  );
}

/** What the server makes of a text, or of a picture that browsers cannot show. Each further page is asked for in turn. */
export function ConvertedView({ file, page = 1 }: { file: FileSummaryFragment; page?: number }): ReactNode {
  const fetched = useFileBytes(`/files/${file.id}/view?page=${page}`);
  const [wantsNext, setWantsNext] = useState(false);
  if ('failure' in fetched) return <Notice tone="waiting">{fetched.failure}</Notice>;
  if ('loadedBytes' in fetched) return <Loading what="the preview" />;
  const { bytes, pageCount } = fetched;
  if (bytes.type.startsWith('text/')) return <TextView bytes={bytes} name={file.name} />;
  return (
    <>
      <ImageView bytes={bytes} name={pageCount > 1 ? `${file.name}, page ${page}` : file.name} />
      {wantsNext && <ConvertedView file={file} page={page + 1} />}
      {!wantsNext && page < pageCount && (
        <Button variant="outline" onClick={() => setWantsNext(true)}>
          Show page {page + 1} of {pageCount}
        </Button>
      )}
    </>
  );
}
