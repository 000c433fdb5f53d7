import { Button } from '@mantine/core';
import { Camera, FilePlus2 } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { addedExtensions } from '#common/file-types';
import { MIB, uploadLimits } from '#common/limits';
import { listed } from '#common/text';
import classes from './files.module.css';
import { ScanButton } from './scanner/scan-button';

const KINDS = ['PDF', 'Word', 'Excel', 'CSV', 'text', 'photos', 'bank downloads'];

/** Takes files dropped anywhere on the page, where a near miss would otherwise open the file and leave the portal. */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  const handle = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => handle(event), stop);
    return () => stop.abort();
  }, []);
  return over;
}

interface FilePickerProps {
  onPick: (files: File[]) => void;
  onPhoto: (files: File[]) => void;
  onScan: () => void;
  preparing: boolean;
}

/** The chooser has no `accept`, which cannot name a file with no extension and would grey it out. */
export function FilePicker({ onPick, onPhoto, onScan, preparing }: FilePickerProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const camera = useRef<HTMLInputElement>(null);
  const over = useDrop(onPick);

  function picked({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    (currentTarget === camera.current ? onPhoto : onPick)([...(currentTarget.files ?? [])]);
    // Or picking the same file again would do nothing.
    currentTarget.value = '';
  }

  return (
    <div className={classes.picker} data-over={over || undefined}>
      <input ref={chooser} hidden type="file" multiple aria-label="Files to upload" onChange={picked} />
      <input
        ref={camera}
        hidden
        type="file"
        accept="image/*"
        capture="environment"
        aria-label="Photo to upload"
        onChange={picked}
      />
      <div>
        <ScanButton className={classes.scan} onClick={onScan}>
          Scan paper
        </ScanButton>
        <Button
          variant="outline"
          loading={preparing}
          leftSection={<FilePlus2 size={18} />}
          onClick={() => chooser.current?.click()}
        >
          Choose files
        </Button>
        <Button
          variant="outline"
          className={classes.touchOnly}
          leftSection={<Camera size={18} />}
          onClick={() => camera.current?.click()}
        >
          Take a photo
        </Button>
      </div>
      <p>
        <span className={classes.pointerOnly}>Or drop them here. </span>
        {listed([...KINDS, ...addedExtensions().map((extension) => `${extension} files`)])}, up to{' '}
        {uploadLimits.fileBytes / MIB}MB each, or a ZIP of them.
      </p>
    </div>
  );
}
