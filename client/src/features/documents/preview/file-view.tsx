import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { shownAs } from '#common/file-types';
import { type ScanState, whyHeld } from '#common/files/scan-states';
import type { FileSummaryFragment } from '../../../gql/graphql';
import { useOnline } from '../../../lib/connection';
import { canDownload } from '../../../lib/pwa/platform';
import { ShareButton } from '../../../ui/portal/download-guard';
import { Notice } from '../../../ui/portal/notice';
import { ConvertedView } from './converted-view';
import { HeldNotice } from './held-notice';
import { ImageView } from './image-view';
import { PdfPages } from '../../../ui/portal/pdf/viewer';
import { useFileBytes } from '../../../lib/use-file-bytes';

const NO_PREVIEW = <Notice tone="neutral">This kind of file has no preview. Download it to open it.</Notice>;

function Shown({ file, bytes }: { file: FileSummaryFragment; bytes?: Blob }): ReactNode {
  const how = shownAs(file.mediaType);
  if (how === 'converted') return <ConvertedView file={file} />;
  if (!how || !bytes) return NO_PREVIEW;
  return how === 'pdf' ? <PdfPages bytes={bytes} /> : <ImageView bytes={bytes} name={file.name} />;
}

function Fetched({ file }: { file: FileSummaryFragment }): ReactNode {
  const fetched = useFileBytes(`/files/${file.id}?preview`);
  if ('failure' in fetched) return <Notice tone="waiting">{fetched.failure}</Notice>;
  if ('loadedBytes' in fetched) {
    return <Progress my={48} value={(100 * fetched.loadedBytes) / file.size} aria-label="Loading the file" />;
  }
  return (
    <>
      {!canDownload() && <ShareButton file={new File([fetched.bytes], file.name, { type: file.mediaType })} />}
      <Shown file={file} bytes={fetched.bytes} />
    </>
  );
}

/** A file's contents, or why they cannot be shown. Its bytes are fetched only to be drawn, or to be shared on iOS. */
export function FileView({ file, scanState }: { file: FileSummaryFragment; scanState: ScanState }): ReactNode {
  const downloads = useOnline() && canDownload();
  if (whyHeld(scanState)) return <HeldNotice id={file.id} state={scanState} />;
  const how = shownAs(file.mediaType);
  return how === 'pdf' || how === 'image' || !downloads ? (
    <Fetched key={file.id} file={file} />
  ) : (
    <Shown key={file.id} file={file} />
  );
}
