import { type ReactNode, useCallback, useState } from 'react';
import { Notice } from '../../../ui/portal/notice';
import classes from './preview.module.css';

export function ImageView({ bytes, name }: { bytes: Blob; name: string }): ReactNode {
  const [failed, setFailed] = useState(false);
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = (image.src = URL.createObjectURL(bytes));
      return () => URL.revokeObjectURL(url);
    },
    [bytes],
  );
  if (failed) return <Notice tone="neutral">This browser cannot show this image. Download it to open it.</Notice>;
  return (
    <div className={classes.desk}>
      <img ref={show} alt={name} onError={() => setFailed(true)} />
    </div>
  );
}
