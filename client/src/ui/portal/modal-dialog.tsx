import { Modal, Stack } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import { PHONE_WIDTH } from '../../lib/pwa/platform';

interface DialogProps {
  title: string;
  /** A large one fills a phone's screen. */
  large?: boolean;
  /** Without it, only the dialog's own buttons close it. */
  onClose?: () => void;
  children: ReactNode;
}

/** Focus goes back to whatever opened it. */
export function ModalDialog({ title, large = false, onClose, children }: DialogProps): ReactNode {
  const onPhone = useMediaQuery(PHONE_WIDTH, undefined, { getInitialValueInEffect: false });
  const [opener] = useState(document.activeElement);
  useEffect(() => () => void (opener instanceof HTMLElement && opener.focus()), [opener]);
  return (
    <Modal.Root
      opened
      centered
      onClose={() => onClose?.()}
      size={large ? 920 : 500}
      fullScreen={large && onPhone}
      returnFocus={false}
      closeOnClickOutside={false}
    >
      {/* The second half of a double click on what opened it lands here. */}
      <Modal.Overlay onClick={({ detail }) => detail < 2 && onClose?.()} />
      <Modal.Content>
        {/* Mantine's is a header element, which would be a second banner landmark. */}
        <Modal.Header role="presentation">
          <Modal.Title>{title}</Modal.Title>
          {onClose && <Modal.CloseButton aria-label="Close" size={44} />}
        </Modal.Header>
        <Modal.Body>
          <Stack style={{ overflowWrap: 'anywhere' }}>{children}</Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
